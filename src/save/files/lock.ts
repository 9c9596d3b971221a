import { dlopen } from "bun:ffi";
import { closeSync, existsSync, fstatSync, openSync, readFileSync, type Stats, statSync } from "node:fs";
import { makeFolder } from "./disk";
import { SaveError } from "./errors";

const EXCLUSIVE_WITHOUT_WAITING = 2 | 4;
const UNLOCK = 8;
const LOCKS = "/proc/locks";

type Flock = (descriptor: number, operation: number) => number;
let flock: Flock | undefined;

function findFlock(): Flock {
  const library = process.platform === "darwin" ? "libSystem.B.dylib" : "libc.so.6";
  try {
    return dlopen(library, { flock: { args: ["i32", "i32"], returns: "i32" } }).symbols.flock;
  } catch {
    // Playing unlocked is better than not playing.
    return () => 0;
  }
}

export class FolderInUse extends SaveError {}

/**
 * The kernel's lock on the data folder itself. It ends with the process, however that dies, so there is no lock file
 * to go stale and no pid to mistake, and it works on a read-only folder.
 */
export class FolderLock {
  private held: { readonly descriptor: number; readonly folder: Stats } | undefined;

  constructor(private readonly path: string) {}

  /** Makes and locks the folder if need be. True if it was not ours until now: it is new, or has been replaced. */
  take(): boolean {
    const folder = statSync(this.path, { throwIfNoEntry: false });
    if (this.held && folder?.ino === this.held.folder.ino && folder.dev === this.held.folder.dev) return false;
    if (!folder?.isDirectory()) makeFolder(this.path);
    const descriptor = openSync(this.path, "r");
    flock ??= findFlock();
    // A file system without locks refuses to unlock as well.
    if (flock(descriptor, EXCLUSIVE_WITHOUT_WAITING) !== 0 && flock(descriptor, UNLOCK) === 0) {
      closeSync(descriptor);
      throw new FolderInUse("another copy is using the folder");
    }
    this.release();
    this.held = { descriptor, folder: fstatSync(descriptor) };
    return true;
  }

  /** The process that has the lock, where the system tells, as Linux does. */
  holder(): string | undefined {
    if (!existsSync(LOCKS)) return undefined;
    const line = new RegExp(
      `FLOCK +\\w+ +WRITE +([1-9]\\d*) \\w+:\\w+:${statSync(this.path, { bigint: true }).ino} `,
      "g",
    );
    const [only, another] = readFileSync(LOCKS, "utf8").matchAll(line);
    // Folders on two disks can have the same number.
    return another ? undefined : only?.[1];
  }

  release(): void {
    if (this.held) closeSync(this.held.descriptor);
    this.held = undefined;
  }
}
