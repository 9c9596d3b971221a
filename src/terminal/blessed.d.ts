// The internals of blessed that this folder relies on, which its published types leave out.

declare module "blessed/lib/widgets/screen" {
  /** A row of `[attribute, character]` cells. */
  export type Line = [number, string][];

  /** What a `Screen` asks of its `Program` in order to be built and to allocate its buffers. */
  export interface Program {
    cols: number;
    rows: number;
    isAlt: boolean;
    options: object;
    tput: { colors: number; unicode: boolean };
    setupTput(): void;
    on(): void;
    clear(): void;
  }

  export default class Screen {
    /** Set once blessed has installed its handlers for signals, exit and uncaught exceptions. */
    static _bound?: boolean;
    constructor(options: { program: Program });
    program: Program;
    /** The cells that the terminal shows. */
    lines: Line[];
    /** Makes the cells anew, blank, in the program's size. */
    alloc(): void;
    /** The nearest colour that `tput.colors` allows. */
    _reduceColor(colour: number): number;
  }
}
