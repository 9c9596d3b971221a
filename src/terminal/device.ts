/**
 * Standard input and output as a terminal, without `process.stdin` and `process.stdout`: those load Node's streams,
 * which takes a fifth of the time from launch to the first frame, and lie between every key and its frame.
 */

interface TtyHandle {
  setRawMode(mode: 0 | 1): number;
  getWindowSize(size: number[]): unknown;
}

interface TtyBinding {
  isTTY(descriptor: number): boolean;
  TTY: new (descriptor: number, context: object) => TtyHandle;
}

// Bun keeps this binding of Node's for the packages that use it, but publishes no type for it.
const binding = (process as unknown as { binding(name: "tty_wrap"): TtyBinding }).binding("tty_wrap");
const handles: TtyHandle[] = [];

function handleOf(descriptor: 0 | 1): TtyHandle {
  handles[descriptor] ??= new binding.TTY(descriptor, {});
  return handles[descriptor];
}

export function isTerminal(descriptor: 0 | 1): boolean {
  return binding.isTTY(descriptor);
}

/** False if the terminal has gone. */
export function setRawMode(raw: boolean): boolean {
  try {
    return handleOf(0).setRawMode(raw ? 1 : 0) === 0;
  } catch {
    return false;
  }
}

/** A serial line, a pty that nobody has sized and a terminal that has gone all count as 80x24. */
export function terminalSize(): { columns: number; rows: number } {
  const size = [0, 0];
  try {
    handleOf(1).getWindowSize(size);
  } catch {
    // The hang-up itself is noticed by the reader.
  }
  return { columns: size[0] || 80, rows: size[1] || 24 };
}

/** Hands over each read until input ends, and gives the way to stop early. */
export function readInput(onBytes: (bytes: Buffer) => void, onEnd: (failed: boolean) => void): () => void {
  const reader = Bun.stdin.stream().getReader();
  let isWanted = true;
  const next = (): void => {
    reader.read().then(
      ({ value }): void => {
        if (!isWanted) return;
        if (!value) onEnd(false);
        else {
          next();
          onBytes(Buffer.from(value.buffer, value.byteOffset, value.length));
        }
      },
      (): void => onEnd(true),
    );
  };
  next();
  return (): void => {
    isWanted = false;
    reader.cancel().catch(() => {});
  };
}
