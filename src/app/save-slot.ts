import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Command } from "../game/command";
import { Game, type StepResult } from "../game/game";
import type { RunOptions } from "../game/snapshot";
import type { Timeline } from "../game/timeline";
import { crashReport } from "../save/crash-report";
import { SaveError } from "../save/files/errors";
import { newRunId } from "../save/files/paths";
import type { Archive, Storage } from "../save/files/storage";
import { EMPTY_JOURNAL, type Journal, type Tone } from "../save/run/journal";
import { RunStore } from "../save/store";
import { GameReview } from "./practice";

export interface Run {
  readonly game: Game;
  readonly review: GameReview;
  /** What it was loaded with. */
  readonly journal: Journal;
  readonly notice?: string;
}

/** A storage's one run. The storage is not locked until that is wanted, so a puzzle can be played beside it. */
export class SaveSlot {
  store: RunStore | undefined;
  run: Run | undefined;
  onProblemChange: (() => void) | undefined;
  /** The command inside `step` and what came before it, for the report if it throws. */
  private inFlight: { readonly timeline: Timeline; readonly command: Command } | undefined;
  private toldProblem: string | undefined;

  constructor(private readonly archive: Archive) {}

  /** Takes the lock and loads the run in progress, if there is one. Throws a `SaveError` if either is refused. */
  open(): RunStore {
    if (this.store) return this.store;
    const store = new RunStore(this.archive);
    try {
      const loaded = store.load();
      this.run = loaded && { ...loaded, review: new GameReview(loaded.game) };
    } catch (error) {
      store.close();
      throw error;
    }
    store.onProblemChange = (): void => this.onProblemChange?.();
    this.store = store;
    return store;
  }

  /** Saves and unlocks, so that the folder can be changed under it. The next `open` loads whatever is then there. */
  close(): void {
    if (this.store?.isFailing) throw new SaveError(`Not while the run cannot be saved: ${this.store.problem}.`);
    this.store?.close();
    [this.store, this.run] = [undefined, undefined];
  }

  /** Any run before it must be finished. */
  begin(options: RunOptions): Run {
    const game = new Game(options);
    this.open().begin(game);
    this.run = { game, review: new GameReview(game), journal: EMPTY_JOURNAL };
    return this.run;
  }

  step({ game }: Run, command: Command): StepResult {
    this.inFlight = { timeline: game.timeline, command };
    const result = game.step(command);
    this.inFlight = undefined;
    if (result.ok) this.store?.record(command);
    return result;
  }

  /** That saving has begun to fail, or works again, once. */
  takeNews(): (readonly [text: string, tone: Tone])[] {
    const problem = this.store?.problem;
    if (problem === this.toldProblem) return [];
    this.toldProblem = problem;
    return [[problem ? `The run cannot be saved: ${problem}. Still trying.` : "Saving works again.", "warning"]];
  }

  /** Gives the report's path, in the first of these places that will take it. */
  reportCrash(error: unknown, system: string, elsewhere?: Storage): string | undefined {
    if (!this.run) return undefined;
    const { run } = this.run.game;
    const { timeline } = this.inFlight ?? this.run.game;
    const report = utf8ToBytes(crashReport(error, system, timeline, this.inFlight?.command));
    const name = `${newRunId(run.options.seed, this.archive.clock.date())}.txt`;
    const places = [
      [this.archive.storage, `crashes/${name}`],
      [elsewhere, `hollowdeep-crash-${name}`],
    ] as const;
    for (const [storage, path] of places) {
      try {
        storage?.write(path, report);
        return storage?.locate(path);
      } catch {
        // The next place may do, and without a report the error is still told.
      }
    }
    return undefined;
  }
}
