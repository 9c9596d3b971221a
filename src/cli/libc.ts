// The two system calls that Bun has no function for.

import { dlopen } from "bun:ffi";
import { keepingLast } from "../data/cached";

const TWO_INTEGERS = { args: ["i32", "i32"], returns: "i32" } as const;
const F_FULLFSYNC = 51;

type Call = (descriptor: number, operation: number) => number;

const load = keepingLast((library: string): { flock: Call; fcntl: Call } | undefined => {
  try {
    return dlopen(library, { flock: TWO_INTEGERS, fcntl: TWO_INTEGERS }).symbols;
  } catch {
    return undefined;
  }
});

/** Undefined on Windows and with musl. */
export function findFlock(): Call | undefined {
  return load(process.platform === "darwin" ? "libSystem.B.dylib" : "libc.so.6")?.flock;
}

/** On macOS `fsync` leaves data in the drive's own cache. A file system that cannot empty that just says no. */
export function emptyDriveCache(descriptor: number): void {
  if (process.platform === "darwin") load("libSystem.B.dylib")?.fcntl(descriptor, F_FULLFSYNC);
}
