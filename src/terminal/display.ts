import BlessedProgram from "blessed/lib/program";
import Screen, { type Line, type Program, type Tput } from "blessed/lib/widgets/screen";
import { cached } from "../data/cached";
import { isWide } from "./cells";
import { CLEAR, HIDE_CURSOR, moveRight, moveTo, SHOW_CURSOR } from "./codes";
import { type ColourDepth, TRUE_COLOUR } from "./colour";
import type { Grid, Layer } from "./grid";
import { Pane } from "./pane";
import { recolour } from "./recolour";
import { PLAIN } from "./style";

/**
 * Stands in for blessed's `Program`, which misreads today's terminfo files, starts a process when inside tmux, and
 * takes over standard input. `isAlt` and `cursorHidden` keep the screen from switching modes itself.
 */
function ansiProgram(colours: ColourDepth, write: (text: string) => void): Program {
  const nothing = (): string => "";
  const tput: Tput = {
    // With this many, blessed passes on the colours that are lent to it.
    colors: colours === TRUE_COLOUR ? 512 : colours,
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

/** Blanks a half that a layer or the screen's edge has parted from its other, and has each whole letter drawn afresh. */
function mendWideLetters(line: Line, drawn: Line | undefined): void {
  for (let x = 0; x < line.length; x++) {
    const cell = line[x];
    if (!cell || (cell[1] !== "" && !isWide(cell[1].codePointAt(0) ?? 0))) continue;
    const tail = line[x + 1];
    if (cell[1] === "" || tail?.[1] !== "") {
      cell[1] = " ";
      continue;
    }
    tail[0] = cell[0];
    // blessed would skip a half that has not changed, and lose count of the cursor's column.
    for (const half of drawn?.slice(x, x + 2) ?? []) half[0] = -1;
    x++;
  }
}

/** The second cell of a wide letter is empty. blessed's own `fullUnicode` goes by widths that are ten years old. */
class WideLetterScreen extends Screen {
  override draw(firstRow: number, lastRow: number): void {
    for (const [y, line] of this.lines.entries()) if (line.dirty) mendWideLetters(line, this.olines[y]);
    super.draw(firstRow, lastRow);
  }
}

/** A blessed screen with an element for each layer of a frame. It gives what blessed writes, for a terminal or a cast. */
export class Display {
  readonly screen: Screen;
  private readonly panes = new Map<string, Pane>();
  private output = "";
  private arrangement = "";
  /** Undefined when it is not known whether the cursor shows. */
  private cursor: string | undefined;

  constructor(private readonly colours: ColourDepth) {
    // Otherwise blessed answers SIGTERM and uncaught exceptions by exiting, before anything can be saved.
    Screen._bound = true;
    const write = (text: string): void => {
      this.output += text;
    };
    this.screen = new WideLetterScreen({ program: ansiProgram(colours, write) });
  }

  /** Forgets what the terminal shows, so that the next frame is painted in full. */
  reset(columns: number, rows: number): void {
    Object.assign(this.screen.program, { cols: columns, rows });
    this.output = "";
    this.cursor = undefined;
    this.arrangement = "";
    this.screen.alloc();
  }

  /** The output that makes the terminal show a frame, clipped to its size; empty if it does already. */
  frame(grid: Grid, layers: readonly Layer[] = [{ name: "frame", x: 0, y: 0, grid }]): string {
    this.arrange(layers);
    this.screen.render();
    // With fewer colours each style is sent whole: on the Linux console, nothing else ends a bright colour's bold.
    const cells = this.colours >= 256 ? recolour(this.output) : this.output;
    this.output = "";

    const { cols, rows } = this.screen.program;
    const { x, y } = grid.cursor ?? { x: -1, y: -1 };
    const [before, cursor] = [this.cursor, x >= 0 && y >= 0 && x < cols && y < rows ? moveTo(x, y) : ""];
    this.cursor = cursor;
    if (!cursor) return (before === "" ? "" : HIDE_CURSOR) + cells;
    return cells + (cells || cursor !== before ? cursor : "") + (before ? "" : SHOW_CURSOR);
  }

  private arrange(layers: readonly Layer[]): void {
    const places = layers.map(({ name, x, y, grid }) => `${name} ${x} ${y} ${grid.width} ${grid.height}`).join();
    const hasMoved = places !== this.arrangement;
    this.arrangement = this.screen.children.length > this.panes.size ? "" : places;
    if (hasMoved) this.restack(layers);
    for (const layer of layers) this.panes.get(layer.name)?.setLayer(layer, hasMoved || !layer.isStill);
  }

  /** The panes come first among the screen's children, so any other widget lies over them. */
  private restack(layers: readonly Layer[]): void {
    for (const [name, pane] of this.panes) {
      if (layers.some((layer) => layer.name === name)) continue;
      pane.detach();
      this.panes.delete(name);
    }
    const forced = this.colours === 0 ? PLAIN : 0;
    for (const [index, { name }] of layers.entries())
      cached(this.panes, name, () => new Pane(this.screen, name, forced)).setIndex(index);
  }
}
