import { writeSync } from "node:fs";
import { isatty, ReadStream, WriteStream } from "node:tty";
import { type Capabilities, type Device, type DeviceListeners, type EndReason, SystemClock } from "../terminal/device";
import { detectCapabilities } from "./capabilities";

/**
 * Why the game cannot be played here, as a sentence for the player. Ask before opening a terminal.
 * Plain `lines` of text need no cursor movement, so a dumb terminal will do for them.
 */
export function terminalProblem(output: "screen" | "lines" = "screen", keys: number = 0): string | undefined {
  if (!isatty(keys)) {
    return "Standard input is not a terminal, so no keys can be read. Run this in a terminal, without piping into it.";
  }
  if (!isatty(1)) {
    return "Standard output is not a terminal, so nothing can be drawn. Run this in a terminal, without redirecting it.";
  }
  if (output === "screen" && detectCapabilities(process.env).kind === "dumb") {
    return "This terminal cannot move its cursor (TERM=dumb). Use another, or set TERM to its real type, such as xterm.";
  }
  return undefined;
}

/** Standard input and output. Once open it holds them in raw mode, and hands them back however the process stops or ends. */
export class Tty extends SystemClock implements Device {
  readonly capabilities: Capabilities = detectCapabilities(process.env);
  private listeners: DeviceListeners | undefined;
  private state: "held" | "released" | "closed" = "closed";
  private ended = false;

  // A signal left to its default would skip the exit hook, and with it the terminal's restoration.
  private readonly hooks: Readonly<Record<string, () => void>> = {
    SIGHUP: () => this.end("hangup"),
    SIGTERM: () => this.end("terminate"),
    SIGINT: () => this.end("interrupt"),
    SIGQUIT: () => this.end("interrupt"),
    SIGTSTP: () => this.suspend(),
    SIGCONT: () => this.resume(),
    SIGWINCH: () => this.state === "held" && this.listeners?.onResize(),
    exit: () => this.close(),
  };

  private readonly read = (bytes: Uint8Array): void => this.listeners?.onBytes(bytes);

  private readonly keys: ReadStream;

  /** `keys` is the descriptor to read them from. */
  constructor(keys: number = 0) {
    super();
    this.keys = keys === 0 ? process.stdin : new ReadStream(keys);
  }

  /** A serial line, a pty that nobody has sized and a terminal that has gone all count as 80x24. */
  size(): { columns: number; rows: number } {
    // `process.stdout` keeps the size that it last heard of, and a stopped process hears of no change.
    const { columns, rows } = new WriteStream(1);
    return { columns: columns || 80, rows: rows || 24 };
  }

  /** The shortest timer is a millisecond, which work that is done in slices would spend idle after each. */
  override after(ms: number, work: () => void): () => void {
    if (ms > 0) return super.after(ms, work);
    const soon = setImmediate(work);
    return (): void => clearImmediate(soon);
  }

  open(listeners: DeviceListeners): void {
    this.listeners = listeners;
    // This displaces Bun's own handlers, so that the defaults which `hold` goes back to are the system's.
    this.listen("on");
    this.hold();
    this.keys.on("data", this.read);
    this.keys.on("end", () => this.lost("endOfInput"));
    this.keys.on("error", () => this.lost("hangup"));
  }

  write(text: string): void {
    if (this.state !== "held" || text === "") return;
    const bytes = Buffer.from(text);
    for (let sent = 0; sent < bytes.length; ) {
      try {
        sent += writeSync(1, bytes, sent);
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code !== "EAGAIN" && code !== "EINTR") {
          this.lost("hangup");
          return;
        }
        Bun.sleepSync(1);
      }
    }
  }

  /** blessed's `sigtstp` hangs. The whole process group is stopped, since under `bun start` the shell waits on a parent. */
  suspend(): void {
    // Windows has no job control.
    if (this.state !== "held" || process.platform === "win32") return;
    this.release();
    this.listeners?.onSuspend();
    this.listen("off");
    // Returns after `fg`, or at once where there is no shell with job control to return to.
    process.kill(0, "SIGTSTP");
    this.resume();
  }

  close(): void {
    if (this.state === "closed") return;
    this.release();
    this.state = "closed";
    this.stopReading();
    // A closing terminal ends input and hangs up in either order; the second must not cut a last save short.
    if (!this.ended) this.listen("off");
  }

  /**
   * Going raw stops a job that is in the background, as one woken by `kill %1` or a closing shell is, before any hook
   * could run. So until the terminal is ours, signals do what they do by default.
   */
  private hold(): void {
    this.listen("off");
    this.setRaw(true);
    this.listen("on");
    this.state = "held";
    this.listeners?.onTake();
  }

  private release(): void {
    if (this.state !== "held") return;
    this.listeners?.onRelease();
    this.state = "released";
    this.setRaw(false);
  }

  private resume(): void {
    if (this.state === "closed") return;
    // After SIGSTOP, which cannot be caught, the shell has changed modes that still seem to be ours.
    this.release();
    this.hold();
    this.listeners?.onResize();
  }

  private setRaw(raw: boolean): void {
    try {
      if (this.keys.setRawMode(raw).isRaw !== raw) this.lost("hangup");
    } catch {
      this.lost("hangup");
    }
  }

  private stopReading(): void {
    this.keys.off("data", this.read).pause();
  }

  private listen(change: "on" | "off"): void {
    const emitter: NodeJS.EventEmitter = process;
    for (const [event, hook] of Object.entries(this.hooks)) emitter[change](event, hook);
  }

  /** Deferred, so that the owner is never told in the middle of its own drawing. */
  private lost(reason: EndReason): void {
    queueMicrotask(() => this.end(reason));
  }

  private end(reason: EndReason): void {
    if (this.ended || this.state === "closed") return;
    this.ended = true;
    this.stopReading();
    this.listeners?.onEnd(reason);
  }
}
