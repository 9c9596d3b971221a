import type { Command } from "../../game/command";
import { Game, type StepResult } from "../../game/game";
import type { RunOptions, RunSnapshot } from "../../game/snapshot";
import type { Journal } from "../../save/run/journal";
import type { Frame, RunStore } from "../../save/store";
import { GameInquest } from "./inquest";
import { hasMovedOn, lastArrival, practiceFrom } from "./practice";

/** The run, kept in step with the store. */
export class CurrentRun {
  /** The command inside `step`, for the report if it throws. */
  inFlight: Command | undefined;
  readonly game: Game;
  readonly inquest: GameInquest;
  private floorStart: RunSnapshot;
  /** A resumed run's floor began before this process did. */
  private knowsFloorStart: boolean;
  private isFinished = false;

  constructor(
    private readonly store: RunStore,
    from: Game | RunOptions,
  ) {
    const isResumed = from instanceof Game;
    this.game = isResumed ? from : new Game(from);
    this.inquest = new GameInquest(this.game, practiceFrom, isResumed ? () => store.history() : undefined);
    this.floorStart = this.game.snapshot();
    this.knowsFloorStart = !isResumed;
    if (!isResumed) store.begin(this.game);
  }

  /** The run has just ended, and that is not yet on the disk. */
  get owesEnding(): boolean {
    return this.game.run.outcome !== undefined && !this.isFinished;
  }

  step(command: Command): StepResult {
    this.inFlight = command;
    const result = this.inquest.step(command);
    this.inFlight = undefined;
    if (!result.ok) return result;
    this.store.record(command);
    if (hasMovedOn(this.game, this.floorStart)) {
      this.floorStart = this.game.snapshot();
      this.knowsFloorStart = true;
    }
    return result;
  }

  save(frame: Frame, journal: Journal): void {
    if (!this.isFinished) this.store.save(frame, journal);
  }

  /** Ends the run for good: as it came out, or else as abandoned. */
  finish(frame: Frame, journal: Journal): void {
    if (this.isFinished) return;
    this.isFinished = true;
    this.store.finish(this.game.run.outcome?.result ?? "abandoned", frame, journal);
  }

  /** The run as it was on arriving on this floor. */
  lastArrival(): RunSnapshot {
    const history = this.knowsFloorStart ? undefined : this.store.history();
    if (history) this.floorStart = lastArrival(history);
    this.knowsFloorStart = true;
    return this.floorStart;
  }
}
