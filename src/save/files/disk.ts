import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  fsync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { codeOf, Flaw, isMissing } from "./errors";
import { defaultDataDir, stamp } from "./paths";

export const MB = 1024 * 1024;

/** Undefined if there is no such file. */
export function readBounded(path: string, limit: number): Buffer | undefined {
  let descriptor: number;
  try {
    // Without O_NONBLOCK, opening a named pipe waits for ever.
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
  try {
    const status = fstatSync(descriptor);
    if (!status.isFile()) throw new Flaw(status.isDirectory() ? "is a folder" : "is not an ordinary file");
    if (status.size > limit) throw new Flaw(`is larger than the limit of ${limit / MB} MB`);
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** XDG asks for private folders. One that the player names, perhaps for a server to read, is left to the umask. */
export function makeFolder(path: string): void {
  const isXdg = `${path}/`.startsWith(`${defaultDataDir(process.env)}/`);
  mkdirSync(path, { recursive: true, mode: isXdg ? 0o700 : 0o777 });
}

/** Does something to a file, making its folder only if that turns out to be missing. */
export function inFolder<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    makeFolder(dirname(path));
    return action();
  }
}

export function write(path: string, content: Uint8Array | string): void {
  inFolder(path, () => writeFileSync(path, content));
}

/** After a power cut the file is whole, in either its old form or its new. */
export function writeDurably(path: string, content: Uint8Array | string): void {
  const draft = `${path}.tmp`;
  write(draft, content);
  syncNow(draft);
  renameSync(draft, path);
  syncNow(dirname(path), "folder");
}

export function remove(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if (!isMissing(error)) throw error;
  }
}

/** An unused name under which to keep a file that is in the way. */
export function keptName(path: string): string {
  const name = `${path}.kept-${stamp(Date.now())}`;
  let free = name;
  for (let count = 2; existsSync(free); count++) free = `${name}-${count}`;
  return free;
}

/** Windows syncs only what is open for writing, which a folder never is. */
const OPEN_TO_SYNC = { file: "r+", folder: "r" } as const;

type Synced = keyof typeof OPEN_TO_SYNC;

/** Some systems cannot sync a folder, or anything, and there is nothing better to do on them. */
function cannotSync(error: unknown): boolean {
  return ["EINVAL", "ENOTSUP", "ENOSYS", "EPERM"].includes(codeOf(error) ?? "");
}

export function syncNow(path: string, kind: Synced = "file"): void {
  const descriptor = openSync(path, OPEN_TO_SYNC[kind]);
  try {
    fsyncSync(descriptor);
  } catch (error) {
    if (!cannotSync(error)) throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** Waits for the disk on another thread, so that keys are still answered. */
export function syncInBackground(path: string, kind: Synced = "file"): Promise<void> {
  return new Promise((resolve, reject) => {
    const descriptor = openSync(path, OPEN_TO_SYNC[kind]);
    fsync(descriptor, (error) => {
      closeSync(descriptor);
      if (error && !cannotSync(error)) reject(error);
      else resolve();
    });
  });
}
