// A slip such as `--cast DATA/xlogfile` must not cost a file, so a command replaces only files of the kind that it writes.

import { closeSync, openSync, readSync, statSync } from "node:fs";
import { reasonOf } from "../save/files/errors";
import { printable } from "../terminal/harmless";
import { Failure } from "./failure";

/** How each kind begins. */
const BEGINNINGS = {
  cast: /^\{\s*"version":\s*[23],\s*"(width|term)":/,
  replay: /^hollowdeep replay \d/,
  export: /^hollowdeep export \d/,
};

/** Empty for a file that is empty or not there, and for a pipe or a device, which has nothing to lose. */
function beginningOf(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return "";
  const descriptor = openSync(path, "r");
  try {
    const start = Buffer.alloc(64);
    return start.toString("latin1", 0, readSync(descriptor, start));
  } finally {
    closeSync(descriptor);
  }
}

export function writeOutput(path: string, kind: keyof typeof BEGINNINGS, remedy: string, write: () => void): void {
  try {
    const found = beginningOf(path);
    if (found && !BEGINNINGS[kind].test(found))
      throw new Error(`it would overwrite a file that is not ${kind === "export" ? "an" : "a"} ${kind}`);
    write();
  } catch (error) {
    throw new Failure(printable(`The ${kind} ${path} cannot be written: ${reasonOf(error)}. ${remedy}`));
  }
}
