// Saves, replays and scores. `RunStore` is all that play needs; docs/saves.md has the formats and the promise.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "../game/command";
import { Game, originAt } from "../game/game";
import { Timeline } from "../game/timeline";
import { writeCrashReport } from "./files/crash-report";
import { reasonOf } from "./files/errors";
import { morguePath } from "./files/paths";
import type { Ending } from "./replay/format";
import type { Frame } from "./replay/frame-diff";
import type { History } from "./run/history";
import type { Journal } from "./run/journal";
import { LiveRun } from "./run/live-run";
import { RunWriter } from "./run/writer";

export type { Frame } from "./replay/frame-diff";

/** How long after a write it is synced, and how long after a failure it is tried again. */
const UPKEEP_MS = 2000;

/** One process's hold on a data folder. Once a run is loaded or begun, no fault of the disk makes it throw. */
export class RunStore {
  /** A few words on why saving fails, while it does. */
  problem: string | undefined;
  /** Called when `problem` changes between calls to the store. */
  onProblemChange?: () => void;
  private readonly writer: RunWriter;
  private run: LiveRun | undefined;
  private hasLoaded = false;
  private isClosed = false;
  private upkeep: Timer | undefined;

  private constructor(
    private readonly dataDir: string,
    private readonly upkeepMs: number,
  ) {
    this.writer = new RunWriter(dataDir);
    this.problem = this.writer.open();
  }

  static open(dataDir: string, upkeepMs: number = UPKEEP_MS): RunStore {
    return new RunStore(resolve(dataDir), upkeepMs);
  }

  private get live(): LiveRun | undefined {
    return this.run?.isOver || this.isClosed ? undefined : this.run;
  }

  /** The run in progress, if there is one. */
  load(): { game: Game; journal: Journal; notice?: string } | undefined {
    const { copies, endings } = this.writer;
    const found = existsSync(this.dataDir) ? copies.read() : undefined;
    this.hasLoaded = true;
    const hasEnded = endings.recover(found?.save.id);
    if (endings.arePending) this.write();
    if (!found || hasEnded) return undefined;
    const game = new Game(found.save.run);
    const run = new LiveRun(this.dataDir, game, found.save);
    this.run = run;
    const history = run.history();
    if (history) game.timeline = Timeline.of(originAt(history.start), history.commands);
    return this.endIfOver() ? undefined : { game, journal: found.save.journal, notice: found.notice };
  }

  /** A run in progress must be finished first. Nothing is written until `save`. */
  begin(game: Game): void {
    if (!this.hasLoaded) this.load();
    if (this.live) throw new Error("A run is in progress, and must be finished before another is begun.");
    this.run = new LiveRun(this.dataDir, game);
  }

  /** After each accepted step, before the next. */
  record(command: Command): void {
    this.live?.record(command);
  }

  /** Once for each read of the keyboard, after the frame is out. */
  save(frame: Frame, journal: Journal): void {
    const run = this.live;
    if (!run || (!run.show(frame, journal) && !this.problem) || this.endIfOver()) return;
    this.write();
  }

  /** When this returns without a `problem`, the ending is on the disk. Calling it again changes nothing. */
  finish(ending: Ending, frame: Frame, journal: Journal): { morgue?: string } {
    this.live?.show(frame, journal);
    this.end(ending);
    const morgue = this.run && morguePath(this.dataDir, this.run.id);
    return morgue && existsSync(morgue) ? { morgue } : {};
  }

  /** All of this run's commands across resumes, if none is lost and all were under these rules. */
  commands(): readonly Command[] | undefined {
    const history = this.history();
    return history && !("floors" in history.start) ? history.commands : undefined;
  }

  /** All of this run that today's rules have played, across resumes, if none of it is lost. */
  history(): History | undefined {
    return this.run?.history();
  }

  /** Returns the report's path. `command` is the one that threw; `close` still saves those before it. */
  reportCrash(error: unknown, command: Command | undefined): string | undefined {
    return writeCrashReport(this.dataDir, error, this.run, command);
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
    const wasPlayed = run !== undefined && (run.isUnsaved || run.wasShown);
    if (wasPlayed) run.settle();
    if (wasPlayed || (this.problem && this.run?.isOver)) this.write();
    this.isClosed = true;
    clearTimeout(this.upkeep);
    const failure = this.writer.close(run);
    this.problem ??= failure;
  }

  /** So that a death is final even if the game stops before `finish` is called. */
  private endIfOver(): boolean {
    const outcome = this.live?.snapshot.outcome;
    if (outcome) this.end(outcome.result);
    return outcome !== undefined;
  }

  private end(ending: Ending): void {
    const run = this.live;
    if (!run) return;
    this.writer.endings.add(run.end(run.snapshot.outcome?.result ?? ending));
    this.writer.retire(run.replayFile);
    this.write();
  }

  private write(): void {
    this.problem = this.writer.write(this.live);
    this.planUpkeep();
  }

  private planUpkeep(): void {
    if (this.upkeep || this.isClosed || !(this.problem || this.writer.owesSync)) return;
    this.upkeep = setTimeout(() => void this.keepUp(), this.upkeepMs).unref();
  }

  private async keepUp(): Promise<void> {
    const tell = (problem: string | undefined): void => {
      if (problem === this.problem || this.isClosed) return;
      this.problem = problem;
      this.onProblemChange?.();
    };
    const run = this.live;
    const failure = this.writer.write(run);
    tell(failure);
    // The last good save is synced even while newer ones fail, but not into a folder that is no longer ours.
    if (run && this.writer.holdsFolder) {
      await this.writer.syncInBackground(run).catch((error: unknown) => tell(this.problem ?? reasonOf(error)));
    }
    this.upkeep = undefined;
    this.planUpkeep();
  }
}
