import { LIMITS } from "../files/blocks";
import { Flaw, plainText, reasonOf, type SaveError, UnusableSave } from "../files/errors";
import { type Archive, exists, readBounded, type Storage, spareName, writeDurably } from "../files/storage";
import { decodeSave } from "./decode";
import type { Save } from "./encode";

export const SAVE_FOLDER = "save";
const [NEXT, CURRENT, PREVIOUS, SYNCED] = ["save/run.next", "save/run.save", "save/run.previous", "save/run.synced"];

interface Copy {
  readonly save: Save;
  readonly bytes: Uint8Array;
}

/**
 * The copies of the run in `save/`. `current` and `previous` are written for every key and never synced, so a power cut
 * can take both. `synced` is a few seconds older, and gets its name only once it is on the disk.
 */
export class SaveRotation {
  private readonly storage: Storage;
  /** Files to move before anything is written, so that a folder that is read-only for now loses nothing later. */
  private moves: { readonly from: string; readonly to: string }[] = [];
  /** Raised to call off a sync that is under way. */
  private era = 0;

  constructor(private readonly archive: Archive) {
    this.storage = archive.storage;
  }

  get present(): boolean {
    return exists(this.storage, CURRENT);
  }

  /** The newest sound copy. Changes nothing on disk. */
  read(): (Copy & { notice?: string }) | undefined {
    const flawed: { path: string; flaw: Flaw }[] = [];
    const current = this.readCopy(CURRENT);
    const newest = current ? [CURRENT] : [NEXT];
    for (const path of [...newest, PREVIOUS, SYNCED]) {
      const copy = path === CURRENT ? current : this.readCopy(path);
      if (!copy) continue;
      if (copy instanceof Flaw) {
        // Being killed while writing `next` is no mishap.
        if (path !== NEXT) flawed.push({ path, flaw: copy });
        continue;
      }
      this.moves = flawed.map((each) => ({ from: each.path, to: spareName(this.archive, each.path) }));
      const setAside = this.moves[0] && ` The damaged file is kept as ${this.moves[0].to}.`;
      if (path === NEXT) this.moves.push({ from: path, to: CURRENT });
      if (newest.includes(path)) return copy;
      const what = setAside ? "damaged" : "missing";
      return {
        ...copy,
        notice: `The save was ${what}, so this is the previous copy, of turn ${copy.save.run.turn}.${setAside ?? ""}`,
      };
    }
    if (flawed[0]) throw this.refusal(flawed[0].path, `${flawed[0].flaw.message}, and there is no sound copy`);
    return undefined;
  }

  /** For a folder that turned up during play: whatever it holds is not this run's to overwrite. */
  setStrangersAside(): void {
    const found = [CURRENT, PREVIOUS, SYNCED].filter((path) => exists(this.storage, path));
    this.moves = found.map((path) => ({ from: path, to: spareName(this.archive, path) }));
    this.era++;
  }

  write(bytes: Uint8Array): void {
    this.makeWay();
    this.storage.write(NEXT, bytes);
    // Renaming over a file makes ext4 start writing to the disk at once, so the way is cleared first.
    if (this.present) {
      this.storage.remove(PREVIOUS);
      this.storage.rename(CURRENT, PREVIOUS);
    }
    this.storage.rename(NEXT, CURRENT);
  }

  async syncInBackground(bytes: Uint8Array): Promise<void> {
    const era = ++this.era;
    const draft = `${SYNCED}.tmp`;
    this.storage.write(draft, bytes);
    await this.storage.syncInBackground(draft);
    if (era !== this.era) return;
    this.storage.rename(draft, SYNCED);
    await this.storage.syncInBackground(SAVE_FOLDER);
  }

  syncNow(bytes: Uint8Array): void {
    this.era++;
    writeDurably(this.storage, SYNCED, bytes);
  }

  /** Frees room on a full disk, and leaves the current copy. */
  dropSpares(): void {
    this.era++;
    this.makeWay();
    for (const path of [NEXT, `${SYNCED}.tmp`, SYNCED, PREVIOUS]) this.storage.remove(path);
  }

  clear(): void {
    this.dropSpares();
    this.storage.remove(CURRENT);
    this.storage.sync(SAVE_FOLDER);
  }

  private makeWay(): void {
    for (let move = this.moves[0]; move; move = this.moves[0]) {
      if (exists(this.storage, move.from)) this.storage.rename(move.from, move.to);
      this.moves.shift();
    }
  }

  private readCopy(path: string): Copy | Flaw | undefined {
    try {
      const bytes = readBounded(this.storage, path, LIMITS.save.stored);
      return bytes && { save: decodeSave(bytes), bytes };
    } catch (error) {
      if (!(error instanceof Flaw)) throw this.refusal(path, `cannot be read (${reasonOf(error)})`);
      if (error.kind === "newer") throw this.refusal(path, error.message, " Upgrade Hollowdeep to carry on with it.");
      return error;
    }
  }

  private refusal(path: string, trouble: string, remedy: string = ""): SaveError {
    const afresh = `To start afresh, move the folder ${this.storage.locate(SAVE_FOLDER)} elsewhere, or give another --data-dir.`;
    const text = `The save ${this.storage.locate(path)} ${trouble}. It has been left as it is.${remedy}`;
    return new UnusableSave(plainText(text), plainText(afresh));
  }
}
