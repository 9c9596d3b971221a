import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Emulator } from "./emulator";

export interface LaunchOptions {
  cols?: number;
  rows?: number;
  /** Added to a clean environment; undefined removes a variable. */
  env?: Record<string, string | undefined>;
  cwd?: string;
  /** The program and its first arguments, in place of the game. */
  command?: readonly string[];
  /** Whether the terminal answers questions, such as where its cursor is. */
  replies?: boolean;
}

type Expectation = string | RegExp | ((program: Program) => boolean);

const MAIN = join(import.meta.dir, "../../src/main.ts");
/** Well under the limit in patience.ts, so that a failure shows the screen. */
const WAIT_LIMIT_MS = 20_000;

/** Runs the game in a real pty. Hold the result with `await using`. */
export function launch(args: readonly string[] = [], options: LaunchOptions = {}): Program {
  return new Program(args, options);
}

export class Program extends Emulator {
  /** A temporary home, with the XDG folders `data` and `config` in it. */
  readonly home = mkdtempSync(join(tmpdir(), "hollowdeep-"));
  /** The exit status, once the last output is on the screen. */
  readonly exited: Promise<number>;
  private readonly child: Bun.Subprocess;
  private readonly pty: Bun.Terminal;
  private readonly watchers = new Set<() => void>();
  private readonly flagsAtStart: string;

  constructor(args: readonly string[], options: LaunchOptions) {
    const { cols = 80, rows = 24, command = [process.execPath, MAIN] } = options;
    super(cols, rows);
    const decoder = new TextDecoder();
    const drained = Promise.withResolvers<void>();
    // The terminal is given inline, because one built beforehand misses resizes.
    this.child = Bun.spawn([...command, ...args], {
      cwd: options.cwd,
      env: {
        PATH: process.env.PATH,
        TERM: "xterm-256color",
        LANG: "C.UTF-8",
        HOME: this.home,
        XDG_DATA_HOME: join(this.home, "data"),
        XDG_CONFIG_HOME: join(this.home, "config"),
        ...options.env,
      },
      terminal: {
        cols,
        rows,
        data: (_, bytes) => void this.feed(decoder.decode(bytes, { stream: true })).then(() => this.notify()),
        exit: () => drained.resolve(),
      },
    });
    this.pty = this.child.terminal as Bun.Terminal;
    this.flagsAtStart = this.flags();
    if (options.replies !== false) this.xterm.onData((reply) => this.send(reply));
    this.exited = Promise.all([this.child.exited, drained.promise]).then(async ([status]) => {
      await this.feed("");
      return status;
    });
  }

  get pid(): number {
    return this.child.pid;
  }

  send(text: string | Uint8Array): void {
    if (!this.pty.closed) this.pty.write(text);
  }

  /** Resolves as soon as the screen has the text, matches the pattern or satisfies the predicate. */
  waitFor(expected: Expectation, limitMs = WAIT_LIMIT_MS): Promise<void> {
    const { promise, resolve, reject } = Promise.withResolvers<void>();
    const failure = new Error();
    const timer = setTimeout(() => {
      failure.message = `Gave up waiting for ${expected}. The screen:\n${this.screen()}`;
      reject(failure);
    }, limitMs);
    const check = () => {
      try {
        if (this.meets(expected)) resolve();
      } catch (error) {
        reject(error);
      }
    };
    this.watchers.add(check);
    check();
    return promise.finally(() => {
      clearTimeout(timer);
      this.watchers.delete(check);
    });
  }

  resize(cols: number, rows: number): void {
    this.xterm.resize(cols, rows);
    this.pty.resize(cols, rows);
  }

  kill(signal: NodeJS.Signals = "SIGTERM"): void {
    this.child.kill(signal);
  }

  /** Closes the terminal, as closing its window would. */
  hangUp(): void {
    this.pty.close();
  }

  /** Whether the emulator's modes and the pty's line settings are as they were at the start. */
  restored(): boolean {
    return this.changedModes().length === 0 && this.flags() === this.flagsAtStart;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.child.kill("SIGKILL");
    await this.child.exited;
    this.pty.close();
    rmSync(this.home, { recursive: true, force: true });
  }

  private flags(): string {
    return [this.pty.inputFlags, this.pty.outputFlags, this.pty.localFlags].join();
  }

  private meets(expected: Expectation): boolean {
    if (typeof expected === "function") return expected(this);
    return typeof expected === "string" ? this.screen().includes(expected) : this.screen().search(expected) >= 0;
  }

  private notify(): void {
    for (const check of this.watchers) check();
  }
}
