import { existsSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { LIMITS } from "../files/blocks";
import { keptName, readBounded, remove, syncInBackground, syncNow, write, writeDurably } from "../files/disk";
import { Flaw, plainText, reasonOf, SaveError } from "../files/errors";
import { decodeSave } from "./decode";
import type { Save } from "./encode";

/**
 * The copies of the run in `save/`. `current` and `previous` are written for every key and never synced, so a power cut
 * can take both. `synced` is a few seconds older, and gets its name only once it is on the disk.
 */
export class SaveRotation {
  private readonly next: string;
  private readonly current: string;
  private readonly previous: string;
  private readonly synced: string;
  /** Files to move before anything is written, so that a folder that is read-only for now loses nothing later. */
  private moves: { readonly from: string; readonly to: string }[] = [];
  /** Raised to call off a sync that is under way. */
  private era = 0;

  constructor(readonly folder: string) {
    this.next = join(folder, "run.next");
    this.current = join(folder, "run.save");
    this.previous = join(folder, "run.previous");
    this.synced = join(folder, "run.synced");
  }

  get present(): boolean {
    return existsSync(this.current);
  }

  /** The newest sound copy. Changes nothing on disk. */
  read(): { save: Save; notice?: string } | undefined {
    const flawed: { path: string; flaw: Flaw }[] = [];
    const newest = this.present ? [this.current] : [this.current, this.next];
    for (const path of [...newest, this.previous, this.synced]) {
      const save = this.readCopy(path);
      if (!save) continue;
      if (save instanceof Flaw) {
        // Being killed while writing `next` is no mishap.
        if (path !== this.next) flawed.push({ path, flaw: save });
        continue;
      }
      this.moves = flawed.map((each) => ({ from: each.path, to: keptName(each.path) }));
      const kept = this.moves[0] && ` The damaged file is kept as save/${basename(this.moves[0].to)}.`;
      if (path === this.next) this.moves.push({ from: path, to: this.current });
      if (newest.includes(path)) return { save };
      const what = kept ? "damaged" : "missing";
      return {
        save,
        notice: `The save was ${what}, so this is the previous copy, of turn ${save.run.turn}.${kept ?? ""}`,
      };
    }
    if (flawed[0]) throw this.refusal(flawed[0].path, `${flawed[0].flaw.message}, and there is no sound copy`);
    return undefined;
  }

  /** For a folder that turned up during play: whatever it holds is not this run's to overwrite. */
  keepStrangers(): void {
    const found = [this.current, this.previous, this.synced].filter((path) => existsSync(path));
    this.moves = found.map((path) => ({ from: path, to: keptName(path) }));
    this.era++;
  }

  write(bytes: Buffer): void {
    this.makeWay();
    write(this.next, bytes);
    // Renaming over a file makes ext4 start writing to the disk at once, so the way is cleared first.
    if (this.present) {
      remove(this.previous);
      renameSync(this.current, this.previous);
    }
    renameSync(this.next, this.current);
  }

  async syncInBackground(bytes: Buffer): Promise<void> {
    const era = ++this.era;
    const draft = `${this.synced}.tmp`;
    write(draft, bytes);
    await syncInBackground(draft);
    if (era !== this.era) return;
    renameSync(draft, this.synced);
    await syncInBackground(this.folder, "folder");
  }

  syncNow(bytes: Buffer): void {
    this.era++;
    writeDurably(this.synced, bytes);
  }

  /** Frees room on a full disk, and leaves the current copy. */
  dropSpares(): void {
    this.era++;
    this.makeWay();
    for (const path of [this.next, `${this.synced}.tmp`, this.synced, this.previous]) remove(path);
  }

  clear(): void {
    this.dropSpares();
    remove(this.current);
    if (existsSync(this.folder)) syncNow(this.folder, "folder");
  }

  private makeWay(): void {
    for (let move = this.moves[0]; move; move = this.moves[0]) {
      if (existsSync(move.from)) renameSync(move.from, move.to);
      this.moves.shift();
    }
  }

  private readCopy(path: string): Save | Flaw | undefined {
    try {
      const bytes = readBounded(path, LIMITS.save.stored);
      return bytes && decodeSave(bytes);
    } catch (error) {
      if (!(error instanceof Flaw)) throw this.refusal(path, `cannot be read (${reasonOf(error)})`);
      if (error.kind === "newer") throw this.refusal(path, error.message, "Upgrade Hollowdeep to carry on with it. ");
      return error;
    }
  }

  private refusal(path: string, trouble: string, remedy: string = ""): SaveError {
    const afresh = `To start afresh, move the folder ${this.folder} elsewhere, or give another --data-dir.`;
    return new SaveError(plainText(`The save ${path} ${trouble}. It has been left as it is. ${remedy}${afresh}`));
  }
}
