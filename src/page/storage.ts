import { concatBytes } from "@noble/hashes/utils.js";
import { FolderInUse } from "../save/files/errors";
import type { Lock, Storage } from "../save/files/storage";
import { commit, type Database, openDatabase, readFiles, takeLock } from "./database";

const RETRY_MS = 2000;
const IN_USE =
  "Hollowdeep is open in another tab, and the two would overwrite each other's run. Close that one to play here.";

/**
 * The files are in memory, so play, scores and export work even where the browser keeps nothing. All that one key
 * changes follows in one transaction.
 */
export class PageStorage implements Storage {
  problem: string | undefined;
  /** Called when `problem` or `isInUse` has changed. */
  onChange: (() => void) | undefined;
  /** By another tab. This one may read meanwhile. */
  isInUse = false;
  private files = new Map<string, Uint8Array>();
  /** For each file that differs from the database's, the first byte that does. */
  private unsaved = new Map<string, number>();
  private database: Database | undefined;
  private committing: Promise<void> | undefined;
  private wantsSync = false;
  /** The lock lasts as long as this does. */
  private held: unknown;

  /** Never fails: without a database there is a `problem`. */
  async open(): Promise<void> {
    try {
      const database = await this.connect();
      await new Promise<void>((resolve, reject) => {
        const load = async (isInUse: boolean): Promise<void> => {
          const files = await readFiles(database);
          if (isInUse && this.held) return;
          [this.files, this.isInUse] = [files, isInUse];
          resolve();
          this.onChange?.();
        };
        takeLock(() => void load(true).catch(reject))
          .then((held) => {
            this.held = held;
            return load(false);
          })
          .catch(reject);
      });
    } catch {
      this.held = undefined;
      this.problem = "this browser gives the page no storage";
    }
  }

  /** While there is something that has been written and is not yet kept. It never fails. */
  get pending(): Promise<void> | undefined {
    return this.committing;
  }

  size(path: string): number | undefined {
    return this.files.get(path)?.length;
  }

  read(path: string, from: number = 0): Uint8Array {
    const bytes = this.files.get(path);
    if (!bytes) throw Object.assign(new Error(`There is no ${path}.`), { code: "ENOENT" });
    return bytes.slice(from);
  }

  write(path: string, bytes: Uint8Array): void {
    this.change(path, 0, bytes.slice());
  }

  append(path: string, bytes: Uint8Array): void {
    const before = this.files.get(path) ?? new Uint8Array();
    this.change(path, before.length, concatBytes(before, bytes));
  }

  rename(from: string, to: string): void {
    this.change(to, 0, this.read(from));
    this.remove(from);
  }

  remove(path: string): void {
    if (this.files.has(path)) this.change(path, 0, undefined);
  }

  list(folder: string): string[] {
    const start = folder && `${folder}/`;
    const inside = [...this.files.keys()].filter((path) => path.startsWith(start));
    return [...new Set(inside.map((path) => path.slice(start.length).replace(/\/.*/s, "")))];
  }

  /** A page cannot wait here. Its device waits instead, and shows nothing more while a commit is `pending`. */
  sync(): void {
    this.wantsSync = true;
  }

  async syncInBackground(): Promise<void> {
    this.sync();
    await this.committing;
  }

  /** One tab has all the folders, from its opening to its closing. */
  lock(): Lock {
    return {
      take: (): boolean => {
        if (this.isInUse) throw new FolderInUse("another tab has the game");
        return false;
      },
      release(): void {},
      refusal: (): string => IN_USE,
    };
  }

  locate(path: string): string {
    return path;
  }

  private async connect(): Promise<Database> {
    this.database ??= await openDatabase(() => {
      this.database = undefined;
      for (const [path, bytes] of this.files) if (!this.isInUse) this.change(path, 0, bytes);
    });
    return this.database;
  }

  private change(path: string, offset: number, bytes: Uint8Array | undefined): void {
    if (this.isInUse) throw new FolderInUse(IN_USE);
    if (bytes) this.files.set(path, bytes);
    else this.files.delete(path);
    this.noteUnsaved(path, offset);
    this.commitSoon();
  }

  private noteUnsaved(path: string, offset: number): void {
    this.unsaved.set(path, Math.min(offset, this.unsaved.get(path) ?? offset));
  }

  private commitSoon(): void {
    if (this.held && this.unsaved.size > 0) this.committing ??= this.commitUnsaved();
  }

  private async commitUnsaved(): Promise<void> {
    // The rest of this key's writes are made first.
    await undefined;
    const changes = [...this.unsaved].map(([path, offset]) => ({
      path,
      offset,
      bytes: this.files.get(path)?.slice(offset),
    }));
    const durability = this.wantsSync ? "strict" : "relaxed";
    [this.unsaved, this.wantsSync] = [new Map(), false];
    let problem: string | undefined;
    try {
      await commit(await this.connect(), changes, durability);
    } catch (error) {
      for (const { path, offset } of changes) this.noteUnsaved(path, offset);
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      problem = isFull ? "the browser's storage is full" : "the browser's storage has failed";
    }
    this.committing = undefined;
    if (problem) setTimeout(() => this.commitSoon(), RETRY_MS);
    else this.commitSoon();
    if (problem === this.problem) return;
    this.problem = problem;
    this.onChange?.();
  }
}
