// Where the player's files are: a folder on a disk, or a store in a browser. Nothing else in `save/` knows which.

import { utf8ToBytes } from "@noble/hashes/utils.js";
import { Flaw } from "./errors";
import { stamp } from "./paths";

export const MB = 1024 * 1024;

/** Keeps other copies of the game out of a folder. It ends with its program, however that ends. */
export interface Lock {
  /** True if the folder was not ours until now: it is new, or has been replaced. Throws `FolderInUse`. */
  take(): boolean;
  release(): void;
  /** For a player who was refused: who has the folder, and what to do. */
  refusal(): string;
}

/**
 * Paths are relative, with `/` between their parts, and "" is the whole. Writing makes the folders that it needs.
 * A failure is thrown, with a POSIX `code` such as `ENOSPC` if one fits.
 */
export interface Storage {
  /** A few words on why what is written will not be kept, from a storage that learns of that only afterwards. */
  readonly problem?: string;
  /** Undefined if there is no such file. */
  size(path: string): number | undefined;
  /** From an offset to the end. */
  read(path: string, from?: number): Uint8Array;
  write(path: string, bytes: Uint8Array): void;
  append(path: string, bytes: Uint8Array): void;
  rename(from: string, to: string): void;
  /** Does nothing if it is not there. */
  remove(path: string): void;
  /** The names in a folder, and none if it is not there. */
  list(folder: string): string[];
  /** Returns once a file, or a folder's list of names, would outlast a power cut. */
  sync(path: string): void;
  /** The same, while keys are still answered. */
  syncInBackground(path: string): Promise<void>;
  lock(folder: string): Lock;
  /** The path as the player would know it. */
  locate(path: string): string;
}

/** A storage, and what its files say of when and by whom they were made. */
export interface Archive {
  readonly storage: Storage;
  readonly clock: {
    /** In milliseconds since 1970. */
    date(): number;
    after(ms: number, work: () => void): () => void;
  };
  /** For the scores. */
  readonly player: string;
}

export function exists(storage: Storage, path: string): boolean {
  try {
    return storage.size(path) !== undefined;
  } catch (error) {
    // Something other than a file is there.
    if (error instanceof Flaw) return true;
    throw error;
  }
}

/** Undefined if there is no such file. */
export function readBounded(storage: Storage, path: string, limit: number): Uint8Array | undefined {
  const size = storage.size(path);
  if (size === undefined) return undefined;
  if (size > limit) throw new Flaw(`is larger than the limit of ${limit / MB} MB`);
  return storage.read(path);
}

/** After a power cut the file is whole, in either its old form or its new. */
export function writeDurably(storage: Storage, path: string, content: Uint8Array | string): void {
  const draft = `${path}.tmp`;
  storage.write(draft, typeof content === "string" ? utf8ToBytes(content) : content);
  storage.sync(draft);
  storage.rename(draft, path);
  storage.sync(path.replace(/\/?[^/]*$/, ""));
}

/** An unused name under which to set aside a file that is in the way. */
export function spareName({ storage, clock }: Archive, path: string): string {
  const name = `${path}.kept-${stamp(clock.date())}`;
  let free = name;
  for (let count = 2; exists(storage, free); count++) free = `${name}-${count}`;
  return free;
}
