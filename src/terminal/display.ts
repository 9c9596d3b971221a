import BlessedProgram from "blessed/lib/program";
import Screen, { type Program, type Tput } from "blessed/lib/widgets/screen";
import type { ColourDepth } from "./capabilities";
import { CLEAR, HIDE_CURSOR, moveRight, moveTo, SHOW_CURSOR } from "./codes";
import { DEFAULT_COLOUR, type Grid, INVERSE, type Layer, PLAIN, style, UNDERLINE } from "./grid";
import { Pane } from "./pane";

const SHOWS_ON_A_BLANK = style(0, 0, UNDERLINE | INVERSE);

/**
 * Stands in for blessed's `Program`, which misreads today's terminfo files, starts a process when inside tmux, and
 * takes over standard input. `isAlt` and `cursorHidden` keep the screen from switching modes itself.
 */
function ansiProgram(colours: ColourDepth, write: (text: string) => void): Program {
  const nothing = (): string => "";
  const tput: Tput = {
    colors: colours,
    unicode: true,
    strings: { parm_right_cursor: "yes" },
    cup: (row: number, column: number): string => moveTo(column, row),
    cuf: moveRight,
    // Every frame places the cursor, so it need not be saved and restored.
    sc: nothing,
    rc: nothing,
  };
  const modes = { isAlt: true, cursorHidden: true, options: {}, setupTput: nothing, on: nothing };
  // `_attr` turns the tags in a widget's text into codes.
  const { _attr } = BlessedProgram.prototype;
  return { ...modes, _attr, cols: 0, rows: 0, tput, clear: (): void => write(CLEAR), _write: write };
}

/** A blessed screen with an element for each layer of a frame. It gives what blessed writes, for a terminal or a cast. */
export class Display {
  readonly screen: Screen;
  private readonly panes = new Map<string, Pane>();
  private output = "";
  /** Undefined when it is not known whether the cursor shows. */
  private cursor: string | undefined;

  constructor(private readonly colours: ColourDepth) {
    // Otherwise blessed answers SIGTERM and uncaught exceptions by exiting, before anything can be saved.
    Screen._bound = true;
    const write = (text: string): void => {
      this.output += text;
    };
    this.screen = new Screen({ program: ansiProgram(colours, write) });
  }

  /** Forgets what the terminal shows, so that the next frame is painted in full. */
  reset(columns: number, rows: number): void {
    Object.assign(this.screen.program, { cols: columns, rows });
    this.output = "";
    this.cursor = undefined;
    this.screen.alloc();
  }

  /** The output that makes the terminal show a frame, clipped to its size; empty if it does already. */
  frame(grid: Grid, layers: readonly Layer[] = [{ name: "frame", x: 0, y: 0, grid }]): string {
    this.arrange(layers);
    this.screen.render();
    const cells = this.output;
    this.output = "";

    const { cols, rows } = this.screen.program;
    const { x, y } = grid.cursor ?? { x: -1, y: -1 };
    const [before, cursor] = [this.cursor, x >= 0 && y >= 0 && x < cols && y < rows ? moveTo(x, y) : ""];
    this.cursor = cursor;
    if (!cursor) return (before === "" ? "" : HIDE_CURSOR) + cells;
    return cells + (cells || cursor !== before ? cursor : "") + (before ? "" : SHOW_CURSOR);
  }

  /** The panes come first among the screen's children, so any other widget lies over them. */
  private arrange(layers: readonly Layer[]): void {
    for (const [name, pane] of this.panes) {
      if (layers.some((layer) => layer.name === name)) continue;
      pane.detach();
      this.panes.delete(name);
    }
    for (const [index, layer] of layers.entries()) {
      const pane = this.panes.get(layer.name) ?? new Pane(this.screen, layer.name, this.attributeOf);
      this.panes.set(layer.name, pane);
      pane.setIndex(index);
      pane.setLayer(layer);
    }
  }

  private readonly attributeOf = (grid: Grid, cell: number): number => {
    const look = (grid.styles[cell] ?? PLAIN) | (this.colours === 0 ? PLAIN : 0);
    // A blank shows only its background, so two that differ in ink alone need no repainting.
    return grid.glyphs[cell] === 0x20 && (look & SHOWS_ON_A_BLANK) === 0 ? style(DEFAULT_COLOUR, look & 0x1ff) : look;
  };
}
