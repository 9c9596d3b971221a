import Screen, { type Program } from "blessed/lib/widgets/screen";
import type { ColourDepth } from "./capabilities";
import { CLEAR, HIDE_CURSOR, SHOW_CURSOR } from "./codes";
import { BOLD, backgroundOf, DEFAULT_COLOUR, flagsOf, foregroundOf, type Grid, PLAIN, type Style, style } from "./grid";
import { paintRuns, type Run, visibleStyle } from "./pen";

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
    const runs: Run[] = [];
    for (let y = 0; y < grid.height; y++) this.takeLine(grid, y, previous, runs);
    this.previous = previous ? previous.copyFrom(grid) : grid.clone();

    const pen = paintRuns(runs, cols, this.penStyle);
    this.penStyle = pen.style;
    const wanted = this.previous.cursor;
    const cursor = wanted && wanted.x >= 0 && wanted.y >= 0 && wanted.x < cols && wanted.y < rows ? wanted : "hidden";
    const before = this.cursor;
    this.cursor = cursor;
    const start = previous ? "" : CLEAR;
    if (cursor === "hidden") return (before === "hidden" ? "" : HIDE_CURSOR) + start + pen.output;
    if (runs.length > 0 || !Bun.deepEquals(cursor, before)) pen.moveTo(cursor.x, cursor.y);
    return start + pen.output + (typeof before === "object" ? "" : SHOW_CURSOR);
  }

  /** Writes a row's new cells into the screen, and adds those that then look different to the runs to paint. */
  private takeLine(grid: Grid, y: number, previous: Grid | undefined, runs: Run[]): void {
    const line = this.screen.lines[y];
    if (!line || previous?.sameLine(grid, y)) return;
    const { glyphs, styles } = grid;
    const [oldGlyphs, oldStyles] = [previous?.glyphs, previous?.styles];
    const width = Math.min(grid.width, line.length);
    let run: Run | undefined;
    let [lastCode, lastLook, glyph, visible] = [-1, -1, "", PLAIN];
    for (let x = 0, index = y * grid.width; x < width; x++, index++) {
      const code = glyphs[index] ?? 0x20;
      const look = styles[index] ?? PLAIN;
      if (oldGlyphs && oldStyles && oldGlyphs[index] === code && oldStyles[index] === look) continue;
      // Most cells are like the one before, and the first frame is drawn before the JIT has warmed up.
      if (code !== lastCode || look !== lastLook) {
        lastCode = code;
        lastLook = look;
        glyph = String.fromCodePoint(code);
        visible = visibleStyle(glyph, this.withinDepth(look));
      }
      const cell = line[x];
      if (!cell || (cell[0] === visible && cell[1] === glyph)) continue;
      cell[0] = visible;
      cell[1] = glyph;
      if (run && run.x + run.width === x && run.style === visible && (glyph === " ") === (run.text[0] === " ")) {
        run.text += glyph;
        run.width++;
      } else {
        run = { x, y, style: visible, text: glyph, width: 1 };
        runs.push(run);
      }
    }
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
