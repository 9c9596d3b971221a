// The parts of blessed that this folder uses. Its published types leave out the cell buffer and the single modules,
// which load faster than the whole.

declare module "blessed/lib/widgets/screen" {
  import type Box from "blessed/lib/widgets/box";

  /** A row of `[attribute, character]` cells. `draw` looks only at dirty rows. */
  export type Line = [number, string][] & { dirty: boolean };

  /** What `draw` reads of a terminfo entry. */
  export interface Tput {
    colors: number;
    unicode: boolean;
    strings: { parm_right_cursor: string };
    cup(row: number, column: number): string;
    cuf(columns: number): string;
    sc(): string;
    rc(): string;
  }

  /** What a `Screen` asks of its `Program`. */
  export interface Program {
    cols: number;
    rows: number;
    isAlt: boolean;
    cursorHidden: boolean;
    options: object;
    tput: Tput;
    setupTput(): void;
    on(): void;
    clear(): void;
    _attr(tag: string): string;
    _write(text: string): void;
  }

  export default class Screen {
    /** Set once blessed has installed its handlers for signals, exit and uncaught exceptions. */
    static _bound?: boolean;
    constructor(options: { program: Program });
    program: Program;
    children: Box[];
    lines: Line[];
    /** The cells as they were last drawn. */
    olines: Line[];
    /** Makes the cells anew, blank, in the program's size, and clears the terminal. */
    alloc(): void;
    /** Renders each child in order, then draws the cells that changed. */
    render(): void;
    draw(firstRow: number, lastRow: number): void;
  }
}

declare module "blessed/lib/widgets/box" {
  import type Screen from "blessed/lib/widgets/screen";

  export default class Box {
    constructor(options: { parent: Screen; name: string });
    name: string;
    screen: Screen;
    position: { left: number; top: number; width: number; height: number };
    render(): void;
    setIndex(index: number): void;
    detach(): void;
  }
}

declare module "blessed/lib/program" {
  export default class Program {
    _attr(tag: string): string;
  }
}
