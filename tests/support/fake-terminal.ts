import { jest, spyOn } from "bun:test";
import * as exit from "../../src/cli/exit";
import type { Stream } from "../../src/random/stream";
import * as device from "../../src/terminal/device";
import { Display } from "../../src/terminal/display";
import type { Grid } from "../../src/terminal/grid";
import { Tty } from "../../src/terminal/tty";

/** Thrown where the program would end. */
export class Exited extends Error {
  constructor(
    readonly status: number,
    lines: readonly string[],
  ) {
    super(lines.join("\n"));
  }
}

/**
 * Stands in for the terminal, the clock, chance and the process's end, so that the whole program runs in this process
 * and the same seed gives the same sitting. Hold it with `using`.
 */
export class FakeTerminal {
  size = { columns: 80, rows: 24 };
  /** The last frame, and the characters that blessed holds for it. */
  drawn: { grid: Grid; rows: string[] } | undefined;
  /** Emptied by whoever reads it. */
  readonly written: string[] = [];
  private reader: ((bytes: Buffer) => void) | undefined;
  private tty: Tty | undefined;
  private readonly spies;

  constructor(chance: Stream) {
    const terminal = this;
    const { frame } = Display.prototype;
    jest.useFakeTimers({ now: Date.UTC(2027, 0, 1) });
    this.spies = [
      spyOn(Math, "random").mockImplementation(() => chance.between(0, 999_999) / 1_000_000),
      spyOn(process, "kill").mockReturnValue(true),
      spyOn(exit, "exitSaying").mockImplementation((status, lines) => {
        throw new Exited(status, lines);
      }),
      spyOn(device, "setRawMode").mockReturnValue(true),
      spyOn(device, "terminalSize").mockImplementation(() => this.size),
      spyOn(device, "readInput").mockImplementation((reader) => {
        this.reader = reader;
        return () => {
          this.reader = undefined;
        };
      }),
      spyOn(Tty.prototype, "write").mockImplementation(function (text) {
        terminal.tty = this;
        terminal.written.push(text);
      }),
      spyOn(Display.prototype, "frame").mockImplementation(function (grid, layers) {
        const text = frame.call(this, grid, layers);
        const rows = this.screen.lines.map((line) => line.map(([, glyph]) => glyph).join(""));
        terminal.drawn = { grid: grid.clone(), rows };
        return text;
      }),
    ];
  }

  get isOpen(): boolean {
    return this.reader !== undefined;
  }

  send(bytes: string | Buffer): void {
    this.reader?.(Buffer.from(bytes));
  }

  resize(columns: number, rows: number): void {
    this.size = { columns, rows };
    process.emit("SIGWINCH");
  }

  pass(ms: number): void {
    jest.advanceTimersByTime(ms);
    // A spy keeps every call's arguments.
    for (const spy of this.spies) spy.mockClear();
  }

  /** Drops what a process would take with it as it ends. */
  reset(): void {
    this.tty?.close();
    jest.clearAllTimers();
    process.removeAllListeners("SIGWINCH");
    [this.drawn, this.written.length] = [undefined, 0];
  }

  [Symbol.dispose](): void {
    this.reset();
    for (const spy of this.spies) spy.mockRestore();
    jest.useRealTimers();
  }
}
