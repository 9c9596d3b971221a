import { Database } from "bun:sqlite";
import { closeSync, existsSync, openSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { codeOf, FolderInUse, plainText } from "../save/files/errors";
import type { Lock } from "../save/files/storage";
import { findFlock } from "./libc";

const EXCLUSIVE_WITHOUT_WAITING = 2 | 4;
const UNLOCK = 8;
const LOCKS = "/proc/locks";

const inUse = (): FolderInUse => new FolderInUse("another copy is using the folder");

/** Releases up to 2.0.0 take only this. It needs no file, so it also holds a read-only folder. */
function flockFolder(folder: string): (() => void) | undefined {
  const flock = findFlock();
  if (!flock) return undefined;
  const descriptor = openSync(folder, "r");
  if (flock(descriptor, EXCLUSIVE_WITHOUT_WAITING) === 0) return (): void => closeSync(descriptor);
  // A file system without locks refuses to unlock as well.
  const isHeld = flock(descriptor, UNLOCK) === 0;
  closeSync(descriptor);
  if (isHeld) throw inUse();
  return undefined;
}

/** SQLite knows how to lock a file on every system. The file stays empty. */
function lockFile(path: string): () => void {
  // SQLite would not say why it cannot make the file.
  if (!existsSync(path)) closeSync(openSync(path, "a"));
  const database = new Database(path);
  try {
    database.run("PRAGMA journal_mode = MEMORY");
    database.run("BEGIN EXCLUSIVE");
    return (): void => database.close();
  } catch (error) {
    database.close();
    throw codeOf(error) === "SQLITE_BUSY" ? inUse() : error;
  }
}

/** Both of its locks are the system's, and end with the process, so neither can go stale. */
export class FolderLock implements Lock {
  private held: { readonly identity: string; readonly releases: readonly ((() => void) | undefined)[] } | undefined;
  private readonly file: string;

  constructor(
    private readonly folder: string,
    private readonly makeFolder: () => void,
  ) {
    this.file = join(folder, "lock");
  }

  take(): boolean {
    const [before, now] = [this.held?.identity, this.identity()];
    if (before === now) return false;
    this.release();
    this.makeFolder();
    const unflock = flockFolder(this.folder);
    let unlock: (() => void) | undefined;
    try {
      unlock = lockFile(this.file);
    } catch (error) {
      if (!unflock || error instanceof FolderInUse) {
        unflock?.();
        throw error;
      }
    }
    this.held = { identity: this.identity(), releases: [unlock, unflock] };
    // If only the lock's file was replaced, the folder has been ours all along.
    return before?.split(" ")[0] !== now.split(" ")[0];
  }

  release(): void {
    for (const release of this.held?.releases ?? []) release?.();
    this.held = undefined;
  }

  refusal(): string {
    const pid = this.holder();
    const way = pid
      ? `It is process ${pid}: if it was stopped with Ctrl-Z, type fg in its shell; or "kill ${pid}; kill -CONT ${pid}" ends it with its run saved.`
      : "If it was stopped with Ctrl-Z, type fg in its shell; or give that folder to lsof to find it.";
    return `Another copy of Hollowdeep is already running on ${plainText(this.folder)}. Quit it first, or give another --data-dir.\n${way}`;
  }

  /** Which folder and which file are at those paths. */
  private identity(): string {
    const identify = (path: string): string => {
      const status = statSync(path, { bigint: true, throwIfNoEntry: false });
      return `${status?.dev}:${status?.ino}`;
    };
    return [this.folder, this.file].map(identify).join(" ");
  }

  /** The process that has the lock, where the system tells, as Linux does. */
  private holder(): string | undefined {
    if (!existsSync(LOCKS)) return undefined;
    const { ino } = statSync(this.folder, { bigint: true });
    const line = new RegExp(`FLOCK +\\w+ +WRITE +([1-9]\\d*) \\w+:\\w+:${ino} `, "g");
    const [only, another] = readFileSync(LOCKS, "utf8").matchAll(line);
    // Folders on two disks can have the same number.
    return another ? undefined : only?.[1];
  }
}
