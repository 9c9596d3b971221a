import { writeSync } from "node:fs";
import { readInput, setRawMode } from "./device";
import { type Input, Tokeniser } from "./input";

export type EndReason = "hangup" | "terminate" | "interrupt" | "endOfInput";

export interface Listeners {
  /** Called once for each read, so that a burst of keys costs one frame. */
  onInput(inputs: Input[]): void;
  /** Called before the process stops. It may be killed there, and is then not told. */
  onSuspend?(): void;
  /** Called at most once. The terminal is still open: save, then `close`. */
  onEnd(reason: EndReason): void;
}

interface TtyOptions {
  /** What to send on taking the terminal and on handing it back. */
  enter: string;
  leave: string;
  onResume?(): void;
  onCursorReport?(x: number, y: number): void;
}

/** Holds the terminal in raw mode, and hands it back as it was found however the process stops or ends. */
export class Tty {
  private readonly tokeniser: Tokeniser;
  private readonly stopReading: () => void;
  private timer: Timer | undefined;
  private state: "held" | "released" | "closed" = "released";
  private ended = false;

  // A signal left to its default would skip the exit hook, and with it the terminal's restoration.
  private readonly hooks: Readonly<Record<string, () => void>> = {
    SIGHUP: () => this.end("hangup"),
    SIGTERM: () => this.end("terminate"),
    SIGINT: () => this.end("interrupt"),
    SIGQUIT: () => this.end("interrupt"),
    SIGTSTP: () => this.suspend(),
    SIGCONT: () => this.resume(),
    exit: () => this.close(),
  };

  constructor(
    private readonly listeners: Listeners,
    private readonly options: TtyOptions,
  ) {
    this.tokeniser = new Tokeniser(options.onCursorReport);
    // This displaces Bun's own handlers, so that the defaults which `hold` goes back to are the system's.
    this.listen("on");
    this.hold();
    this.stopReading = readInput(
      (bytes) => this.deliver(this.tokeniser.read(bytes)),
      (failed) => this.lost(failed ? "hangup" : "endOfInput"),
    );
  }

  /** Writes at once and in full, but only while the terminal is ours. Never throws. */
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

  close(): void {
    if (this.state === "closed") return;
    this.release();
    this.state = "closed";
    clearTimeout(this.timer);
    this.stopReading();
    // A closing terminal ends input and hangs up in either order; the second must not cut a last save short.
    if (!this.ended) this.listen("off");
  }

  private deliver(inputs: Input[]): void {
    clearTimeout(this.timer);
    const { patience } = this.tokeniser;
    if (patience !== undefined) this.awaitRest(patience);
    // Raw mode turns Ctrl-Z into a plain key. As in a shell, what was typed after it is discarded.
    const stop = inputs.findIndex((input) => input.kind === "key" && input.name === "ctrl-z");
    const wanted = stop < 0 ? inputs : inputs.slice(0, stop);
    if (wanted.length > 0) this.listeners.onInput(wanted);
    if (stop >= 0) this.suspend();
  }

  private awaitRest(patience: number): void {
    // After a slow frame the wait may be over while the rest lies unread, so reading gets one more turn first.
    this.timer = setTimeout(() => {
      this.timer = setTimeout(() => this.deliver(this.tokeniser.giveUp()), 1);
    }, patience);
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
    this.write(this.options.enter);
  }

  private release(): void {
    if (this.state !== "held") return;
    this.write(this.options.leave);
    this.state = "released";
    this.setRaw(false);
  }

  private setRaw(raw: boolean): void {
    if (!setRawMode(raw)) this.lost("hangup");
  }

  /** blessed's `sigtstp` hangs. The whole process group is stopped, since under `bun start` the shell waits on a parent. */
  private suspend(): void {
    // Windows has no job control.
    if (this.state !== "held" || process.platform === "win32") return;
    this.release();
    this.listeners.onSuspend?.();
    this.listen("off");
    // Returns after `fg`, or at once where there is no shell with job control to return to.
    process.kill(0, "SIGTSTP");
    this.resume();
  }

  private resume(): void {
    if (this.state === "closed") return;
    // After SIGSTOP, which cannot be caught, the shell has changed modes that still seem to be ours.
    this.release();
    this.hold();
    this.options.onResume?.();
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
    this.listeners.onEnd(reason);
  }
}
