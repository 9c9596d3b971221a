import { writeSync } from "node:fs";
import { dirname } from "node:path";
import { engines } from "../../package.json";
import { printable } from "../terminal/harmless";

export function faultText(error: unknown): string {
  const fault = `Hollowdeep stopped on a fault of its own: ${error instanceof Error ? error.message : String(error)}`;
  return [fault, ...upgradeAdvice()].join(" ");
}

/** Why the program could not be loaded. An older Bun fails to fetch packages by itself, but can install them. */
export function startingText(error: unknown): string {
  const [, name] = /(?:Cannot find|while resolving) (?:module|package) ['"]([^./][^'"/]*)/.exec(String(error)) ?? [];
  if (!name) return faultText(error);
  const remedy = `Run "bun install" in ${dirname(dirname(import.meta.dir))} while online, then start again.`;
  return [`Hollowdeep needs the package ${name}, which is missing.`, remedy, ...upgradeAdvice()].join(" ");
}

function upgradeAdvice(): string[] {
  if (Bun.semver.satisfies(Bun.version, engines.bun)) return [];
  return [`This is Bun ${Bun.version}, and the game is made for ${engines.bun}: "bun upgrade" gets that.`];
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
