import type { GameEvent, Refusal } from "../systems/events";
import type { Command } from "./command";
import type { RunOptions, RunSnapshot } from "./snapshot";

export type StepResult =
  { readonly ok: true; readonly events: readonly GameEvent[] } | { readonly ok: false; readonly refusal: Refusal };

/** All that is asked of a game, under any rules. */
export interface Steppable {
  step(command: Command): StepResult;
  snapshot(): RunSnapshot;
}

/** Where a game began, and under which rules. */
export interface Origin {
  /** A run's options, or the state of a puzzle or a checkpoint. */
  readonly start: RunOptions | RunSnapshot;
  readonly rules: number;
  /** Makes a game under those rules. */
  open(from: RunOptions | RunSnapshot): Steppable;
}

/** One turn of a timeline, played again. */
export interface Turn {
  /** As far as this turn. */
  readonly timeline: Timeline;
  readonly state: RunSnapshot;
  /** What led to it. The first turn that is asked for has none. */
  readonly events: readonly GameEvent[];
}

/** A state is stored this often, so that any other is a few commands from one. */
const SPACING = 16;

/**
 * A game's past: its origin and its commands. A timeline never changes. `plus` gives a longer one that shares it, so
 * to branch is only to go on from an earlier one.
 */
export class Timeline {
  readonly turn: number;
  private stored: RunSnapshot | undefined;
  /** The timeline with the same state and no undo at its end. */
  private readonly standing: Timeline;
  /** How many turns stand, and the most that ever have. */
  private readonly depth: number;
  private readonly deepest: number;

  private constructor(
    readonly origin: Origin,
    readonly previous?: Timeline,
    readonly command?: Command,
  ) {
    const { start } = origin;
    if (!previous && "floors" in start) this.stored = start;
    this.turn = previous ? previous.turn + 1 : (this.stored?.turn ?? 0);
    const undone = command?.type === "undo" ? previous?.standing.previous : undefined;
    this.standing = undone?.standing ?? this;
    this.depth = undone?.depth ?? (previous ? previous.depth + 1 : 0);
    this.deepest = Math.max(this.depth, previous?.deepest ?? 0);
  }

  /** The commands are not played until a state is asked for. */
  static of(origin: Origin, commands: readonly Command[] = []): Timeline {
    return commands.reduce((timeline, command) => timeline.plus(command), new Timeline(origin));
  }

  plus(command: Command): Timeline {
    return new Timeline(this.origin, this, command);
  }

  /** As far as that turn, or as near to it as there is. */
  at(turn: number): Timeline {
    let timeline: Timeline = this;
    while (timeline.turn > turn && timeline.previous) timeline = timeline.previous;
    return timeline;
  }

  get firstTurn(): number {
    return "floors" in this.origin.start ? this.origin.start.turn : 0;
  }

  /** Whether an undo finds a turn to take back, if only the last `most` can be. */
  canUndo(most: number): boolean {
    return this.depth > Math.max(0, this.deepest - most);
  }

  /** Throws if the commands do not lead this far. */
  get state(): RunSnapshot {
    const path: Timeline[] = [];
    let from = this.standing;
    for (; !from.stored && from.previous; from = from.previous.standing) path.push(from);
    if (from.stored && path.length === 0) return { ...from.stored, turn: this.turn };
    const game = this.origin.open(from.stored ?? this.origin.start);
    from.offer(() => game.snapshot());
    for (const next of path.reverse()) next.playOn(game);
    return { ...game.snapshot(), turn: this.turn };
  }

  /** For whoever has this turn's state at hand, so that it need not be played again. */
  store(state: RunSnapshot): void {
    this.standing.stored = state;
  }

  /** The same, but only now and then. */
  offer(state: () => RunSnapshot): void {
    if (this.depth % SPACING === 0 && !this.standing.stored) this.store(state());
  }

  /** From that turn to this one. Throws at a command that is refused. */
  *forwards(turn: number): Generator<Turn, void> {
    const path: Timeline[] = [];
    let first: Timeline = this;
    for (; first.turn > turn && first.previous; first = first.previous) path.push(first);
    const { state } = first;
    yield { timeline: first, state, events: [] };
    let game = this.origin.open(state);
    for (const timeline of path.reverse()) {
      // A game opened part of the way has no past of its own to go back to.
      const isUndo = timeline.standing !== timeline;
      if (isUndo) game = this.origin.open(timeline.state);
      const events = isUndo ? [{ type: "undone" } as const] : timeline.playOn(game);
      yield { timeline, state: game.snapshot(), events };
    }
  }

  /** From this turn to the first. */
  *backwards(): Generator<Turn, void> {
    for (let last: Timeline | undefined = this; last; ) {
      const turns: Turn[] = [...last.forwards(last.turn - SPACING)];
      last = turns[0]?.timeline.previous;
      yield* turns.reverse();
    }
  }

  /** As plain data: give `start` to `new Game` and each command to `step`. */
  toJSON(): Omit<Origin, "open"> & { readonly commands: readonly Command[] } {
    const commands: Command[] = [];
    for (let each: Timeline | undefined = this; each?.command; each = each.previous) commands.push(each.command);
    return { start: this.origin.start, rules: this.origin.rules, commands: commands.reverse() };
  }

  private playOn(game: Steppable): readonly GameEvent[] {
    const result = this.command && game.step(this.command);
    if (!result?.ok) throw new Error(`The command of turn ${this.turn} is refused (${result?.refusal}).`);
    this.offer(() => game.snapshot());
    return result.events;
  }
}
