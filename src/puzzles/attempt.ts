import type { Command } from "../game/command";
import { Game, type StepResult } from "../game/game";
import type { Timeline } from "../game/timeline";
import type { PlayerView } from "../game/view";
import { cueFor } from "./cues";
import { positionOf } from "./position";
import type { Puzzle } from "./puzzle";
import { setUp } from "./set-up";

/** A go at a puzzle. Any turn can be taken back, the last one too, and is then not counted. So can starting again. */
export class Attempt {
  private game: Game;
  /** The branches that were left by starting again, the latest last. */
  private readonly abandoned: Timeline[] = [];

  constructor(private readonly puzzle: Puzzle) {
    this.game = setUp(puzzle);
  }

  /** An undo now would take back a restart. */
  get isRestarted(): boolean {
    return this.game.run.turn === 0 && this.abandoned.length > 0;
  }

  /** The puzzle's words for this position. A lesson always has some. */
  get cue(): string | undefined {
    const { cues, isLesson, about } = this.puzzle;
    return cueFor(cues, this.view()) ?? (isLesson ? about : undefined);
  }

  /** The goal is ruined, or left behind on a floor that cannot be reached again. */
  get isHopeless(): boolean {
    return positionOf(this.game) === undefined;
  }

  /** Those that stand. */
  get commands(): readonly Command[] {
    return this.game.timeline.toJSON().commands;
  }

  /** The commands of the latest go that has any, unless it solved the puzzle. */
  get unfinished(): readonly Command[] {
    const timeline = this.isRestarted ? this.abandoned.at(-1) : this.game.timeline;
    return !timeline || timeline.state.outcome?.result === "won" ? [] : timeline.toJSON().commands;
  }

  view(): PlayerView {
    return this.game.view();
  }

  step(command: Command): StepResult {
    if (command.type !== "undo") return this.game.step(command);
    const before = this.game.timeline.previous ?? this.abandoned.pop();
    if (!before) return { ok: false, refusal: "nothingToUndo" };
    this.game = new Game(before, this.game.rules);
    return { ok: true, events: [{ type: "undone" }] };
  }

  restart(): void {
    const { timeline, rules } = this.game;
    if (timeline.previous) this.abandoned.push(timeline);
    this.game = new Game(timeline.at(0), rules);
  }
}
