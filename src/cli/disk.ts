import {
  appendFileSync,
  closeSync,
  fstatSync,
  fsync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { userInfo } from "node:os";
import { dirname, resolve } from "node:path";
import { codeOf, Flaw } from "../save/files/errors";
import type { Archive, Lock, Storage } from "../save/files/storage";
import { type Replay, readReplay } from "../save/replay/decode";
import { type Clock, SystemClock } from "../terminal/device";
import { defaultDataDir } from "./folders";
import { emptyDriveCache } from "./libc";
import { FolderLock } from "./lock";

function unlessMissing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

/** Some systems cannot sync a folder, or anything, and there is nothing better to do on them. */
function cannotSync(error: unknown): boolean {
  return ["EINVAL", "ENOTSUP", "ENOSYS", "EPERM"].includes(codeOf(error) ?? "");
}

/** XDG asks for private folders. One that the player names, perhaps for a server to read, is left to the umask. */
function makeFolder(path: string): void {
  const xdg = defaultDataDir(process.env);
  const isXdg = xdg !== undefined && `${path}/`.startsWith(`${xdg}/`);
  mkdirSync(path, { recursive: true, mode: isXdg ? 0o700 : 0o777 });
}

/** A folder on a disk. An absolute path leads out of it. */
export class Disk implements Storage {
  private readonly root: string;

  constructor(folder: string = ".") {
    this.root = resolve(folder);
  }

  locate(path: string): string {
    return resolve(this.root, path);
  }

  size(path: string): number | undefined {
    const status = unlessMissing(() => statSync(this.locate(path), { throwIfNoEntry: false }));
    // Opening a named pipe would wait for ever.
    if (status && !status.isFile()) throw new Flaw(status.isDirectory() ? "is a folder" : "is not an ordinary file");
    return status?.size;
  }

  read(path: string, from: number = 0): Uint8Array {
    const descriptor = openSync(this.locate(path), "r");
    try {
      const bytes = new Uint8Array(Math.max(0, fstatSync(descriptor).size - from));
      let length = 0;
      for (let count = 1; count > 0 && length < bytes.length; length += count)
        count = readSync(descriptor, bytes, length, bytes.length - length, from + length);
      return bytes.subarray(0, length);
    } finally {
      closeSync(descriptor);
    }
  }

  write(path: string, bytes: Uint8Array): void {
    this.inFolder(path, (file) => writeFileSync(file, bytes));
  }

  append(path: string, bytes: Uint8Array): void {
    this.inFolder(path, (file) => appendFileSync(file, bytes));
  }

  rename(from: string, to: string): void {
    renameSync(this.locate(from), this.locate(to));
  }

  remove(path: string): void {
    unlessMissing(() => unlinkSync(this.locate(path)));
  }

  list(folder: string): string[] {
    return unlessMissing(() => readdirSync(this.locate(folder))) ?? [];
  }

  sync(path: string): void {
    const descriptor = this.openToSync(path);
    if (descriptor === undefined) return;
    try {
      fsyncSync(descriptor);
      emptyDriveCache(descriptor);
    } catch (error) {
      if (!cannotSync(error)) throw error;
    } finally {
      closeSync(descriptor);
    }
  }

  syncInBackground(path: string): Promise<void> {
    return new Promise((done, fail) => {
      const descriptor = this.openToSync(path);
      if (descriptor === undefined) return done();
      fsync(descriptor, (error) => {
        if (!error) emptyDriveCache(descriptor);
        closeSync(descriptor);
        if (error && !cannotSync(error)) fail(error);
        else done();
      });
    });
  }

  lock(folder: string): Lock {
    const path = this.locate(folder);
    return new FolderLock(path, () => makeFolder(path));
  }

  /** Windows syncs only what is open for writing, which a folder never is. */
  private openToSync(path: string): number | undefined {
    const file = this.locate(path);
    return unlessMissing(() => openSync(file, statSync(file).isDirectory() ? "r" : "r+"));
  }

  /** Makes the file's folder only if that turns out to be missing. */
  private inFolder(path: string, action: (file: string) => void): void {
    const file = this.locate(path);
    try {
      action(file);
    } catch (error) {
      if (codeOf(error) !== "ENOENT") throw error;
      makeFolder(dirname(file));
      action(file);
    }
  }
}

function playerName(): string {
  try {
    return process.env.USER || process.env.LOGNAME || userInfo().username;
  } catch {
    // In a container the user may have no entry in the system's list.
    return "unknown";
  }
}

export function archiveIn(dataDir: string, clock: Clock = new SystemClock()): Archive {
  return { storage: new Disk(dataDir), clock, player: playerName() };
}

export function readReplayFile(path: string): Replay {
  return readReplay(new Disk(), path);
}
