import { readFileSync } from "node:fs";
import { dirname } from "node:path";

/** A frame is over when nothing has come for this long. */
const QUIET_MS = 10;
/** A key has changed nothing if no frame has begun by then. */
const PATIENCE_MS = 60;
/** The same steps for every game: three east and back, then two south and back. */
export const PACING = "lllhhhjjkk";

export interface Frame {
  /** From the key to the frame's last byte. */
  readonly ms: number;
  readonly bytes: number;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export interface Launch {
  readonly env?: Readonly<Record<string, string>>;
  readonly cwd?: string;
  readonly columns?: number;
  readonly rows?: number;
}

/** Any program in a pty, with a stopwatch on its output. */
export class Probe {
  text = "";
  private bytes = 0;
  private lastByteAt = 0;
  private onOutput = () => {};
  private readonly startedAt = performance.now();
  private readonly child: Bun.Subprocess;

  constructor(command: readonly string[], home: string, { env, cwd = home, columns = 80, rows = 24 }: Launch = {}) {
    const decoder = new TextDecoder();
    this.child = Bun.spawn([...command], {
      cwd,
      env: {
        PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
        TERM: "xterm-256color",
        LANG: "C.UTF-8",
        HOME: home,
        ...env,
      },
      terminal: {
        cols: columns,
        rows,
        data: (_, chunk) => {
          this.lastByteAt = performance.now();
          this.bytes += chunk.length;
          this.text += decoder.decode(chunk, { stream: true });
          this.onOutput();
        },
      },
    });
  }

  /** The output since the last call. */
  takeText(): string {
    const { text } = this;
    this.text = "";
    return text;
  }

  send(keys: string): void {
    this.child.terminal?.write(keys);
  }

  /** Milliseconds from launch until the output has this text. */
  until(text: string, limitMs = 60_000): Promise<number> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No "${text}" in:\n${this.text.slice(-2000)}`)), limitMs);
      this.onOutput = () => {
        if (!this.text.includes(text)) return;
        clearTimeout(timer);
        resolve(this.lastByteAt - this.startedAt);
      };
      this.onOutput();
    });
  }

  /** Sends keys and waits for the output to end. No bytes means that they changed nothing. */
  press(keys: string, { quietMs = QUIET_MS, patienceMs = PATIENCE_MS } = {}): Promise<Frame> {
    return new Promise((resolve) => {
      const before = this.bytes;
      const done = () => {
        this.onOutput = () => {};
        resolve({ ms: this.lastByteAt - sentAt, bytes: this.bytes - before });
      };
      let timer = setTimeout(done, Math.max(patienceMs, quietMs));
      this.onOutput = () => {
        clearTimeout(timer);
        timer = setTimeout(done, quietMs);
      };
      const sentAt = performance.now();
      this.send(keys);
    });
  }

  /** Waits until nothing has come for so long. */
  rest(quietMs: number): Promise<Frame> {
    return this.press("", { quietMs });
  }

  get residentMegabytes(): number {
    return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${this.child.pid}/status`, "utf8"))?.[1]) / 1024;
  }

  signal(name: NodeJS.Signals): void {
    this.child.kill(name);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    // The whole group, since `bun start` runs the game as a child.
    if (this.child.exitCode === null) process.kill(-this.child.pid, "SIGKILL");
    await this.child.exited;
    this.child.terminal?.close();
  }
}

export async function pace(probe: Probe, steps: number): Promise<Frame[]> {
  const frames: Frame[] = [];
  for (let step = 0; step < steps; step++) {
    const frame = await probe.press(PACING.charAt(step % PACING.length));
    if (frame.bytes > 0) frames.push(frame);
  }
  return frames;
}
