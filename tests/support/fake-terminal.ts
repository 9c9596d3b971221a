import { jest, spyOn } from "bun:test";
import type { Stream } from "../../src/random/stream";
import type { Capabilities } from "../../src/terminal/device";
import { Display } from "../../src/terminal/display";
import type { Grid } from "../../src/terminal/grid";
import { FakeDevice } from "./fake-device";

/**
 * Stands in for the terminal, the clock and chance, so that the whole program runs in this process
 * and the same seed gives the same sitting. Hold it with `using`.
 */
export class FakeTerminal extends FakeDevice {
  /** The last frame, and the characters that blessed holds for it. */
  drawn: { grid: Grid; rows: string[] } | undefined;
  private readonly spies;

  constructor(chance: Stream, capabilities: Capabilities) {
    super(capabilities);
    const terminal = this;
    const { frame } = Display.prototype;
    jest.useFakeTimers({ now: Date.UTC(2027, 0, 1) });
    this.spies = [
      spyOn(Math, "random").mockImplementation(() => chance.between(0, 999_999) / 1_000_000),
      spyOn(Display.prototype, "frame").mockImplementation(function (grid, layers) {
        const text = frame.call(this, grid, layers);
        const rows = this.screen.lines.map((line) => line.map(([, glyph]) => glyph).join(""));
        terminal.drawn = { grid: grid.clone(), rows };
        return text;
      }),
    ];
  }

  pass(ms: number): void {
    super.pass(ms);
    jest.advanceTimersByTime(ms);
    // A spy keeps every call's arguments.
    for (const spy of this.spies) spy.mockClear();
  }

  reset(): void {
    super.reset();
    jest.clearAllTimers();
    this.drawn = undefined;
  }

  [Symbol.dispose](): void {
    this.reset();
    for (const spy of this.spies) spy.mockRestore();
    jest.useRealTimers();
  }
}
