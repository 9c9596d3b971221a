import Screen, { type Program } from "blessed/lib/widgets/screen";
import type { ColourDepth } from "./capabilities";
import { CLEAR, HIDE_CURSOR, SHOW_CURSOR } from "./codes";
import { BOLD, backgroundOf, DEFAULT_COLOUR, flagsOf, foregroundOf, type Grid, PLAIN, type Style, style } from "./grid";
import { type Cell, paintCells, visibleStyle } from "./pen";

/**
 * Stands in for blessed's `Program`, which misreads today's terminfo files, looks for files that a bundle does not
 * have, starts a process when inside tmux, and takes over standard input. `isAlt` keeps the screen from switching modes.
 */
function detachedProgram(colours: ColourDepth): Program {
  const nothing = (): void => {};
  const tput = { colors: colours, unicode: true };
  return { cols: 0, rows: 0, isAlt: true, options: {}, tput, setupTput: nothing, on: nothing, clear: nothing };
}

/**
 * Turns grids into output by way of a blessed screen's cell buffers. Cells are written directly, as tags cost
 * milliseconds a frame, and leave through `Pen`, as blessed spells out the whole style at every change of colour.
 */
export class Display {
  private readonly screen: Screen;
  private previous: Grid | undefined;
  private penStyle: Style = PLAIN;
  /** Undefined when it is not known whether the cursor shows. */
  private cursor: { x: number; y: number } | "hidden" | undefined;

  constructor(private readonly colours: ColourDepth) {
    // Otherwise blessed answers SIGTERM and uncaught exceptions by exiting, before anything can be saved.
    Screen._bound = true;
    this.screen = new Screen({ program: detachedProgram(colours) });
  }

  /** Forgets what the terminal shows, so that the next frame is painted in full. */
  reset(columns: number, rows: number): void {
    this.screen.program.cols = columns;
    this.screen.program.rows = rows;
    this.previous = undefined;
  }

  /** The output that makes the terminal show `grid`, clipped to its size; empty if it does already. */
  frame(grid: Grid): string {
    const { cols, rows } = this.screen.program;
    const previous = this.previous?.sameSize(grid) ? this.previous : undefined;
    if (!previous) {
      this.screen.alloc();
      this.penStyle = PLAIN;
      this.cursor = undefined;
    }
    for (let y = 0; y < grid.height; y++) if (!previous?.sameLine(grid, y)) this.copyLine(grid, y, previous);
    this.previous = grid.clone();

    const cells = this.takeChanges();
    const pen = paintCells(cells, cols, this.penStyle);
    this.penStyle = pen.style;
    const wanted = this.previous.cursor;
    const cursor = wanted && wanted.x >= 0 && wanted.y >= 0 && wanted.x < cols && wanted.y < rows ? wanted : "hidden";
    const before = this.cursor;
    this.cursor = cursor;
    const start = previous ? "" : CLEAR;
    if (cursor === "hidden") return (before === "hidden" ? "" : HIDE_CURSOR) + start + pen.output;
    if (cells.length > 0 || !Bun.deepEquals(cursor, before)) pen.moveTo(cursor.x, cursor.y);
    return start + pen.output + (typeof before === "object" ? "" : SHOW_CURSOR);
  }

  private copyLine(grid: Grid, y: number, previous: Grid | undefined): void {
    const line = this.screen.lines[y];
    if (!line) return;
    const { glyphs, styles } = grid;
    const width = Math.min(grid.width, line.length);
    for (let x = 0, index = y * grid.width; x < width; x++, index++) {
      const code = glyphs[index] ?? 0x20;
      const look = styles[index] ?? PLAIN;
      if (previous && previous.glyphs[index] === code && previous.styles[index] === look) continue;
      const glyph = String.fromCodePoint(code);
      line[x] = [visibleStyle(glyph, this.withinDepth(look)), glyph];
    }
    line.dirty = true;
  }

  private takeChanges(): Cell[] {
    const cells: Cell[] = [];
    for (const [y, line] of this.screen.lines.entries()) {
      const shown = this.screen.olines[y];
      if (!line.dirty || !shown) continue;
      line.dirty = false;
      for (let x = 0; x < line.length; x++) {
        const cell = line[x];
        const old = shown[x];
        if (cell === old || !cell || !old) continue;
        shown[x] = cell;
        if (cell[0] !== old[0] || cell[1] !== old[1]) cells.push({ x, y, style: cell[0], glyph: cell[1] });
      }
    }
    return cells;
  }

  /** A safety net: callers choose a palette for the depth, since the nearest colour to a dark grey is black. */
  private withinDepth(look: Style): Style {
    if (this.colours === 256) return look;
    if (this.colours === 0) return look | PLAIN;
    const fg = foregroundOf(look);
    const brightness = this.colours === 8 && fg >= 8 && fg < 16 ? BOLD : 0;
    return style(this.reduce(fg), this.reduce(backgroundOf(look)), flagsOf(look) | brightness);
  }

  private reduce(colour: number): number {
    return colour === DEFAULT_COLOUR ? colour : this.screen._reduceColor(colour);
  }
}
