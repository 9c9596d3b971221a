// Saves, replays and scores. `RunStore` is all that play needs; docs/saves.md has the formats and the promise.

import { dequal } from "dequal";
import type { Command } from "../game/command";
import type { Game } from "../game/game";
import { reasonOf } from "./files/errors";
import type { Archive } from "./files/storage";
import { LiveRun } from "./live-run";
import type { Ending } from "./replay/format";
import type { Journal } from "./run/journal";
import { RunWriter } from "./writer";

/** How long after a write it is synced, and how long after a failure it is tried again. */
const UPKEEP_MS = 2000;

/** One program's hold on a data folder. Once a run is loaded or begun, no fault of the disk makes it throw. */
export class RunStore {
  /** Called when `problem` changes between calls to the store. */
  onProblemChange?: () => void;
  private readonly writer: RunWriter;
  private failure: string | undefined;
  private run: LiveRun | undefined;
  private hasLoaded = false;
  private isClosed = false;
  private wasShown = false;
  private cancelUpkeep: (() => void) | undefined;

  /** Takes the lock, or throws a `SaveError` if another copy has it. */
  constructor(private readonly archive: Archive) {
    this.writer = new RunWriter(archive);
    this.failure = this.writer.open();
  }

  /** A few words on why saving fails, while it does. */
  get problem(): string | undefined {
    return this.failure ?? this.archive.storage.problem;
  }

  /** The storage lacks some of what has been played. */
  get isFailing(): boolean {
    return this.failure !== undefined;
  }

  /** The run has come to its end, and that is not yet recorded. */
  get owesEnding(): boolean {
    return this.live?.snapshot.outcome !== undefined;
  }

  private get live(): LiveRun | undefined {
    return this.run?.isOver || this.isClosed ? undefined : this.run;
  }

  /** The run in progress, if there is one. */
  load(): { game: Game; journal: Journal; notice?: string } | undefined {
    const { copies, endings } = this.writer;
    const found = copies.read();
    this.hasLoaded = true;
    const hasEnded = endings.recover(found?.save.id);
    if (endings.arePending) this.write();
    if (!found || hasEnded) return undefined;
    this.run = new LiveRun(this.archive, found.save);
    const { game, journal } = this.run;
    return this.endIfOver() ? undefined : { game, journal, notice: found.notice };
  }

  /** A run in progress must be finished first. Nothing is written until `save`. */
  begin(game: Game): void {
    if (!this.hasLoaded) this.load();
    if (this.live) throw new Error("A run is in progress, and must be finished before another is begun.");
    this.run = new LiveRun(this.archive, game);
  }

  /** After each accepted step, before the next. */
  record(command: Command): void {
    this.live?.record(command);
  }

  /** Once for each read of the keyboard, after the frame is out. */
  save(journal: Journal): void {
    const run = this.live;
    if (!run) return;
    run.isUnsaved ||= !this.wasShown || !dequal(journal, run.journal);
    [run.journal, this.wasShown] = [journal, true];
    if (!this.endIfOver() && (run.isUnsaved || this.failure || !this.writer.isInPlace)) this.write();
  }

  /**
   * Ends the run as it came out, or else as `ending` says. `screen` is for the morgue file. When this returns without a
   * `problem`, the ending is on the disk. Calling it again changes nothing.
   */
  finish(ending: Ending, screen: readonly string[], journal?: Journal): void {
    const run = this.live;
    if (!run) return;
    run.journal = journal ?? run.journal;
    this.writer.endings.add(run.end(run.snapshot.outcome?.result ?? ending, screen));
    this.writer.retire(run.replayFile);
    this.write();
  }

  /** Removes the run and its replay, and scores nothing. Unlike the rest, it throws if the disk fails. */
  discard(): void {
    const run = this.live;
    if (!run) return;
    this.writer.copies.clear();
    this.run = undefined;
    this.archive.storage.remove(run.replayFile.path);
  }

  /** For a process that is about to stop, and may never go on. A failure is met again, and told, at the next save. */
  sync(): void {
    if (!this.isClosed) this.writer.syncNow(this.live);
  }

  /** Saves what is unsaved, syncs and unlocks. Afterwards `problem` says whether that failed. */
  close(): void {
    if (this.isClosed) return;
    this.endIfOver();
    const run = this.live;
    if (run ? run.isUnsaved || this.failure || !this.writer.isInPlace : this.failure && this.run) this.write();
    this.isClosed = true;
    this.cancelUpkeep?.();
    const failure = this.writer.close(run);
    this.failure ??= failure;
  }

  /** So that a death is final even if the game stops before `finish` is called. */
  private endIfOver(): boolean {
    const outcome = this.live?.snapshot.outcome;
    if (outcome) this.finish(outcome.result, []);
    return outcome !== undefined;
  }

  private write(): void {
    this.failure = this.writer.write(this.live);
    this.planUpkeep();
  }

  private planUpkeep(): void {
    if (this.cancelUpkeep || this.isClosed || !(this.failure || this.writer.owesSync)) return;
    this.cancelUpkeep = this.archive.clock.after(UPKEEP_MS, () => void this.keepUp());
  }

  private async keepUp(): Promise<void> {
    const tell = (problem: string | undefined): void => {
      if (problem === this.failure || this.isClosed) return;
      this.failure = problem;
      this.onProblemChange?.();
    };
    const run = this.live;
    const failure = this.writer.write(run);
    tell(failure);
    // The last good save is synced even while newer ones fail, but not into a folder that is no longer ours.
    if (run && this.writer.holdsFolder) {
      await this.writer.syncInBackground(run).catch((error: unknown) => tell(this.failure ?? reasonOf(error)));
    }
    this.cancelUpkeep = undefined;
    this.planUpkeep();
  }
}
