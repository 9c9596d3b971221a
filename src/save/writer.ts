import { FolderInUse, reasonOf, SaveError } from "./files/errors";
import type { Archive, Lock, Storage } from "./files/storage";
import type { LiveRun } from "./live-run";
import type { ReplayFile } from "./replay/file";
import { SaveRotation } from "./run/rotation";
import { Endings } from "./scores/finish";

/** Brings the data folder up to date with a run, in an order that is safe to be killed in. */
export class RunWriter {
  readonly copies: SaveRotation;
  readonly endings: Endings;
  /** As of the last write. */
  holdsFolder = false;
  private readonly storage: Storage;
  private readonly lock: Lock;
  /** The replays of finished runs, until they are on the disk. */
  private finishedReplays: ReplayFile[] = [];
  /** The save last written, until it is synced. */
  private unsynced: Uint8Array | undefined;

  constructor(archive: Archive) {
    this.storage = archive.storage;
    this.copies = new SaveRotation(archive);
    this.endings = new Endings(archive, this.copies);
    this.lock = archive.storage.lock("");
  }

  get owesSync(): boolean {
    return this.unsynced !== undefined;
  }

  /** The save is still where it was written. */
  get isInPlace(): boolean {
    try {
      return this.copies.present;
    } catch {
      return false;
    }
  }

  /** Returns why the folder cannot be written, if it cannot. */
  open(): string | undefined {
    try {
      this.lock.take();
      return undefined;
    } catch (error) {
      if (error instanceof FolderInUse) throw new SaveError(this.lock.refusal());
      return reasonOf(error);
    }
  }

  retire(replayFile: ReplayFile): void {
    this.finishedReplays.push(replayFile);
    this.unsynced = undefined;
  }

  /** Writes all that is owed, and returns why some of it could not be. */
  write(run: LiveRun | undefined): string | undefined {
    const unlocked = attempt(() => {
      if (this.lock.take()) this.startOver(run);
    });
    this.holdsFolder = !unlocked;
    if (unlocked) return unlocked;
    run?.flush();
    // The replay goes first: if it is ahead of the save it can be cut back, but turns that it lacks are gone.
    const unrecorded = attempt(() => run?.replayFile.write());
    const unfinished = attempt(() => {
      for (const replayFile of this.finishedReplays) {
        replayFile.write();
        this.storage.sync(replayFile.path);
      }
    });
    const unsaved = attempt(() => {
      this.endings.secure();
      if (!run || (!run.isUnsaved && this.copies.present)) return;
      const bytes = run.encode();
      this.copies.write(bytes);
      this.unsynced = bytes;
      run.isUnsaved = false;
    });
    // Publishing waits for the disk, so a score that has to be tried again keeps out of the next run's way.
    const unscored = run ? undefined : attempt(() => this.endings.publish());
    // Only now can no save point into them. One that is left loose is as sound, and only larger.
    if (!unfinished && !unsaved)
      for (const replayFile of this.finishedReplays.splice(0)) attempt(() => replayFile.compact());
    const replay = unrecorded ?? unfinished;
    return unsaved ?? (replay && `replay: ${replay}`) ?? (unscored && `score: ${unscored}`);
  }

  async syncInBackground(run: LiveRun): Promise<void> {
    const bytes = this.unsynced;
    if (!bytes) return;
    // A replay that cannot be written is reported by `write`, and must not keep the save from being synced.
    await this.storage.syncInBackground(run.replayFile.path).catch(() => {});
    if (run.isOver || !this.unsynced) return;
    await this.copies.syncInBackground(bytes);
    if (this.unsynced === bytes) this.unsynced = undefined;
  }

  /** Returns why it could not. */
  syncNow(run: LiveRun | undefined): string | undefined {
    const bytes = this.unsynced;
    if (!bytes) return undefined;
    if (run) attempt(() => this.storage.sync(run.replayFile.path));
    return attempt(() => {
      if (this.lock.take()) this.startOver(run);
      else this.copies.syncNow(bytes);
      this.unsynced = undefined;
    });
  }

  /** Syncs and unlocks. Returns why it could not sync. */
  close(run: LiveRun | undefined): string | undefined {
    const failure = this.syncNow(run);
    this.unsynced = undefined;
    this.lock.release();
    return failure;
  }

  /** For a folder that was not ours until now. */
  private startOver(run: LiveRun | undefined): void {
    this.copies.setStrangersAside();
    if (run) run.isUnsaved = true;
  }
}

function attempt(action: () => void): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    return reasonOf(error);
  }
}
