import { writeSync } from "node:fs";
import { printable } from "../terminal/harmless";

export function faultText(error: unknown): string {
  return `Hollowdeep stopped on a fault of its own: ${error instanceof Error ? error.message : String(error)}`;
}

/** Ends the process with some last lines, which go to standard error unless all is well. */
export function exitSaying(status: number, lines: readonly string[]): never {
  try {
    for (const line of lines) writeSync(status === 0 ? 1 : 2, `${printable(line)}\n`);
  } catch {
    // The terminal has gone, so there is nobody to tell.
  }
  process.exit(status);
}
