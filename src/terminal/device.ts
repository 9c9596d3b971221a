// All that the game asks of the place where it runs, apart from storage: a tty, a terminal in a web page, or a test.

import { type ColourDepth, TRUE_COLOUR } from "./colour";

export interface Capabilities {
  readonly colours: ColourDepth;
  /** The player asks every program for no colour, as with `NO_COLOR`. A choice made in this one overrides that. */
  readonly avoidsColour: boolean;
  readonly unicode: boolean;
  /** There are fingers, and may be no keys. A tap comes as a click, and a swipe as the wheel. */
  readonly touch?: boolean;
  /** Terminals that need codes or glyphs of their own. All others count as `xterm`. */
  readonly kind: "xterm" | "linux-console" | "gnu-screen" | "vt" | "dumb";
}

export const FULL_CAPABILITIES: Capabilities = {
  colours: TRUE_COLOUR,
  avoidsColour: false,
  unicode: true,
  kind: "xterm",
};

export interface Clock {
  /** Milliseconds since some fixed moment. It never runs backwards. */
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  /** Does the work once, later, and gives the way to call it off. */
  after(ms: number, work: () => void): () => void;
}

/** For any device that lives in real time. */
export class SystemClock implements Clock {
  now(): number {
    return performance.now();
  }

  date(): number {
    return Date.now();
  }

  after(ms: number, work: () => void): () => void {
    const timer = setTimeout(work, ms);
    return (): void => clearTimeout(timer);
  }
}

export type EndReason = "hangup" | "terminate" | "interrupt" | "endOfInput";

export interface DeviceListeners {
  /** The terminal is ours, and can be written to: during `open`, and again after each suspension. */
  onTake(): void;
  /** The terminal is about to be handed back, however that came about. This is the last chance to write. */
  onRelease(): void;
  /** Called once for each read. */
  onBytes(bytes: Uint8Array): void;
  /** The size may have changed, and the picture may be gone, as it is after a suspension. */
  onResize(): void;
  /** Called before the program is stopped. It may be killed there, and is then not told. */
  onSuspend(): void;
  /** Called at most once. The device is still open: save, then `close`. */
  onEnd(reason: EndReason): void;
}

export interface Device extends Clock {
  readonly capabilities: Capabilities;
  size(): { readonly columns: number; readonly rows: number };
  /** Of the listeners, only `onTake` is called before this returns. */
  open(listeners: DeviceListeners): void;
  /** Writes at once and in full, but only while the terminal is ours. Never throws. */
  write(text: string): void;
  /** Hands the terminal to the shell until `fg`. Where there is no such thing, it does nothing. */
  suspend(): void;
  /** Safe to call twice, and on a terminal that has gone. */
  close(): void;
}
