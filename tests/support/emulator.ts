import { Terminal } from "@xterm/headless";

export interface ScreenCell {
  char: string;
  /** A palette index, or -1 for the terminal's default. */
  fg: number;
  bg: number;
  bold: boolean;
  inverse: boolean;
  underline: boolean;
}

/** A terminal emulator whose screen and modes can be read. */
export class Emulator {
  protected readonly xterm: Terminal;
  private received = "";

  constructor(cols = 80, rows = 24) {
    this.xterm = new Terminal({ cols, rows, allowProposedApi: true, logLevel: "off" });
  }

  /** Resolves once the text is on the screen. */
  feed(text: string): Promise<void> {
    return new Promise((resolve) =>
      this.xterm.write(text, () => {
        this.received += text;
        resolve();
      }),
    );
  }

  /** Everything received so far, escape codes included. */
  output(): string {
    return this.received;
  }

  /** A row without its trailing blanks. */
  line(y: number): string {
    return this.row(y)?.translateToString(true, 0, this.xterm.cols).trimEnd() ?? "";
  }

  screen(): string {
    return Array.from({ length: this.xterm.rows }, (_, y) => this.line(y)).join("\n");
  }

  cell(x: number, y: number): ScreenCell {
    const cell = this.row(y)?.getCell(x);
    if (!cell) throw new Error(`There is no cell at ${x},${y}.`);
    return {
      char: cell.getChars() || " ",
      fg: cell.isFgDefault() ? -1 : cell.getFgColor(),
      bg: cell.isBgDefault() ? -1 : cell.getBgColor(),
      bold: cell.isBold() !== 0,
      inverse: cell.isInverse() !== 0,
      underline: cell.isUnderline() !== 0,
    };
  }

  cursor(): { x: number; y: number } {
    return { x: this.xterm.buffer.active.cursorX, y: this.xterm.buffer.active.cursorY };
  }

  cursorVisible(): boolean {
    return this.received.lastIndexOf("\x1b[?25h") >= this.received.lastIndexOf("\x1b[?25l");
  }

  /** The modes that differ from those of a fresh terminal. */
  changedModes(): string[] {
    const { modes, buffer } = this.xterm;
    const changed = {
      "alternate screen": buffer.active.type === "alternate",
      "hidden cursor": !this.cursorVisible(),
      "no wrapping": !modes.wraparoundMode,
      "bracketed paste": modes.bracketedPasteMode,
      "application keys": modes.applicationCursorKeysMode || modes.applicationKeypadMode,
      mouse: modes.mouseTrackingMode !== "none",
    };
    return Object.entries(changed).flatMap(([mode, isChanged]) => (isChanged ? [mode] : []));
  }

  private row(y: number) {
    const { active } = this.xterm.buffer;
    return active.getLine(active.baseY + y);
  }
}
