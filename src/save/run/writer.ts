import { accessSync, constants } from "node:fs";
import { join } from "node:path";
import { makeFolder, syncInBackground, syncNow } from "../files/disk";
import { plainText, reasonOf, SaveError } from "../files/errors";
import { FolderInUse, FolderLock } from "../files/lock";
import type { ReplayFile } from "../replay/file";
import { Endings } from "../scores/finish";
import type { LiveRun } from "./live-run";
import { SaveRotation } from "./rotation";

/** Brings the data folder up to date with a run, in an order that is safe to be killed in. */
export class RunWriter {
  readonly copies: SaveRotation;
  readonly endings: Endings;
  /** As of the last write. */
  holdsFolder = false;
  private readonly lock: FolderLock;
  /** The replays of finished runs, until they are on the disk. */
  private finishedReplays: ReplayFile[] = [];
  /** The save last written, until it is synced. */
  private unsynced: Buffer | undefined;

  constructor(private readonly dataDir: string) {
    this.copies = new SaveRotation(join(dataDir, "save"));
    this.endings = new Endings(dataDir, this.copies);
    this.lock = new FolderLock(dataDir);
  }

  get owesSync(): boolean {
    return this.unsynced !== undefined;
  }

  /** Returns why the folder cannot be written, if it cannot. */
  open(): string | undefined {
    try {
      this.lock.take();
      makeFolder(this.copies.folder);
      accessSync(this.copies.folder, constants.W_OK);
      return undefined;
    } catch (error) {
      if (!(error instanceof FolderInUse)) return reasonOf(error);
      const pid = this.lock.holder();
      const way = pid
        ? `It is process ${pid}: if it was stopped with Ctrl-Z, type fg in its shell; or "kill ${pid}; kill -CONT ${pid}" ends it with its run saved.`
        : "If it was stopped with Ctrl-Z, type fg in its shell; or give that folder to lsof to find it.";
      throw new SaveError(
        `Another copy of Hollowdeep is already running on ${plainText(this.dataDir)}. Quit it first, or give another --data-dir.\n${way}`,
      );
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
    const unfinished = attempt(() => this.writeFinishedReplays());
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
    const replay = unrecorded ?? unfinished;
    return unsaved ?? (replay && `replay: ${replay}`) ?? (unscored && `score: ${unscored}`);
  }

  async syncInBackground(run: LiveRun): Promise<void> {
    const bytes = this.unsynced;
    if (!bytes) return;
    // A replay that cannot be written is reported by `write`, and must not keep the save from being synced.
    await syncInBackground(run.replayFile.path).catch(() => {});
    if (run.isOver || !this.unsynced) return;
    await this.copies.syncInBackground(bytes);
    if (this.unsynced === bytes) this.unsynced = undefined;
  }

  /** Returns why it could not. */
  syncNow(run: LiveRun | undefined): string | undefined {
    const bytes = this.unsynced;
    if (!bytes) return undefined;
    if (run) attempt(() => syncNow(run.replayFile.path));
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
    this.copies.keepStrangers();
    if (run) run.isUnsaved = true;
  }

  private writeFinishedReplays(): void {
    for (let replayFile = this.finishedReplays[0]; replayFile; replayFile = this.finishedReplays[0]) {
      replayFile.write();
      syncNow(replayFile.path);
      this.finishedReplays.shift();
    }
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
