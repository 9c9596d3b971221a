import { CLEAR, HIDE_CURSOR, SHOW_CURSOR } from "./codes";
import { Grid, PLAIN } from "./grid";
import { paintRuns, type Run, visibleStyle } from "./pen";

/** The output that turns a terminal showing `previous` into one showing `grid`. Without it, the screen is cleared. */
export function toAnsi(grid: Grid, previous?: Grid): string {
  const before = previous?.sameSize(grid) ? previous : undefined;
  const cells = changedCells(grid, before ?? new Grid(grid.width, grid.height));
  const pen = paintRuns(cells, grid.width, PLAIN);
  // Each frame ends in plain colours, so that the next needs to know nothing but the cells.
  pen.restyle(PLAIN);
  const { cursor } = grid;
  if (cursor && (cells.length > 0 || !Bun.deepEquals(cursor, before?.cursor))) pen.moveTo(cursor.x, cursor.y);
  const visibility = cursor ? SHOW_CURSOR : HIDE_CURSOR;
  if (!before) return CLEAR + pen.output + visibility;
  return pen.output + (Boolean(cursor) === Boolean(before.cursor) ? "" : visibility);
}

function changedCells(grid: Grid, before: Grid): Run[] {
  const cells: Run[] = [];
  for (let y = 0; y < grid.height; y++) {
    if (grid.sameLine(before, y)) continue;
    for (let x = 0; x < grid.width; x++) {
      const cell = cellAt(grid, x, y);
      const old = cellAt(before, x, y);
      if (cell.text !== old.text || cell.style !== old.style) cells.push(cell);
    }
  }
  return cells;
}

function cellAt(grid: Grid, x: number, y: number): Run {
  const index = y * grid.width + x;
  const glyph = String.fromCodePoint(grid.glyphs[index] ?? 0x20);
  return { x, y, text: glyph, width: 1, style: visibleStyle(glyph, grid.styles[index] ?? PLAIN) };
}
