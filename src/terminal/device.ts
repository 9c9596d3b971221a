// Standard input and output as a terminal.

import { WriteStream } from "node:tty";

/** False if the terminal has gone. */
export function setRawMode(raw: boolean): boolean {
  try {
    return process.stdin.setRawMode(raw).isRaw === raw;
  } catch {
    return false;
  }
}

/** A serial line, a pty that nobody has sized and a terminal that has gone all count as 80x24. */
export function terminalSize(): { columns: number; rows: number } {
  // `process.stdout` keeps the size that it last heard of, and a stopped process hears of no change.
  const { columns, rows } = new WriteStream(1);
  return { columns: columns || 80, rows: rows || 24 };
}

/** Hands over each read until input ends, and gives the way to stop early. */
export function readInput(onBytes: (bytes: Buffer) => void, onEnd: (failed: boolean) => void): () => void {
  process.stdin.on("data", onBytes);
  process.stdin.on("end", () => onEnd(false));
  process.stdin.on("error", () => onEnd(true));
  return (): void => void process.stdin.off("data", onBytes).pause();
}
