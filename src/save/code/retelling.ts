import { RULES_VERSION } from "../../game/command";
import { Game } from "../../game/game";
import type { RunSnapshot } from "../../game/snapshot";
import { type Origin, Timeline } from "../../game/timeline";
import { upgradeRun } from "../../game/upgrade";
import { readPuzzle } from "../../puzzles/read";
import { setUp } from "../../puzzles/set-up";
import type { GameEvent } from "../../systems/events";
import { isSoundCheckpoint, type Replay } from "../replay/decode";
import { type Engine, engineFor } from "../replay/engines";
import { playerOf } from "../scores/morgue";
import { checkTurns, decodeCode, encodeCode } from "./format";
import { CodeError, fromNewerRelease } from "./limits";
import {
  type Challenge,
  firstTurnOf,
  lastTurnOf,
  type Start,
  type Story,
  setPrologue,
  storyOfReplay,
  storyUpTo,
} from "./story";

/** The checksum has already caught accidents. This is against rules that differ under one number. */
const HASH_DIGITS = 8;

export interface RetoldTurn {
  readonly turn: number;
  /** The floor, as "zone:depth". */
  readonly place: string;
  /** The timeline of its whole stretch. */
  readonly source: Timeline;
  readonly events: readonly GameEvent[];
}

function originOf(start: Start, rules: number, engine: Engine): Origin | undefined {
  if ("puzzle" in start) return engine.puzzleOrigin?.(start.puzzle.id, start.puzzle.text);
  if ("state" in start && !isSoundCheckpoint(start.state, rules)) return undefined;
  return { start: "state" in start ? start.state : start.options, rules, open: (from) => new engine.Game(from, rules) };
}

function placeOf(state: RunSnapshot): string {
  const { zoneId, floorIndex } = playerOf(state).floor;
  return `${zoneId}:${floorIndex}`;
}

function noSuchGame(): CodeError {
  return new CodeError(
    "These turns do not lead to the game that they were taken from. The code or replay has been altered.",
  );
}

/** A story played once through, each stretch on the engine of its rules. Any of its turns is then at hand. */
export class Retelling {
  readonly turns: RetoldTurn[] = [];
  readonly firstTurn: number;
  readonly lastTurn: number;
  private readonly stretches: { readonly timeline: Timeline; readonly engine: Engine }[] = [];

  /** Throws a `CodeError`. */
  constructor(
    readonly story: Story,
    engines: (rules: number) => Engine | undefined = engineFor,
  ) {
    [this.firstTurn, this.lastTurn] = [firstTurnOf(story), lastTurnOf(story)];
    checkTurns(this.lastTurn - this.firstTurn);
    if (story.stretches.some(({ rules }) => rules > RULES_VERSION)) throw fromNewerRelease();
    try {
      for (const stretch of story.stretches) this.play(stretch, engines(stretch.rules));
    } catch {
      // Whatever outside text says is played, and the engine may refuse it or fail on it.
      throw noSuchGame();
    }
  }

  get seed(): string {
    const { start } = this.story;
    return "puzzle" in start ? start.puzzle.id : ("state" in start ? start.state : start).options.seed;
  }

  /** Without those that were taken back. */
  standingTurns(): RetoldTurn[] {
    const standing: RetoldTurn[] = [];
    for (const turn of this.turns) {
      if (turn.events.some(({ type }) => type === "undone")) standing.pop();
      else standing.push(turn);
    }
    return standing;
  }

  /** Those that go on from that turn. */
  rulesAt(turn: number): number {
    return this.stretchAt(turn).timeline.origin.rules;
  }

  /** Under the rules that it was played by. */
  hashAt(turn: number): string {
    const { timeline, engine } = this.stretchAt(turn);
    return new engine.Game(timeline.at(turn).state, timeline.origin.rules).hash();
  }

  /** Throws a `CodeError` unless the hash at that turn begins so. */
  expectHash(turn: number, hash: string | undefined): this {
    if (!this.hashAt(turn).startsWith(hash ?? "")) throw noSuchGame();
    return this;
  }

  codeAt(turn: number, challenge?: Challenge): string {
    return encodeCode({ story: storyUpTo(this.story, turn), hash: this.hashAt(turn).slice(0, HASH_DIGITS), challenge });
  }

  /** To play on from there, under today's rules. A puzzle of older rules begins again. */
  gameAt(turn: number): Game {
    const { start } = this.story;
    const timeline = this.stretchAt(turn).timeline.at(turn);
    const { rules } = timeline.origin;
    const puzzle = "puzzle" in start ? setUp(readPuzzle(start.puzzle.id, start.puzzle.text)) : undefined;
    if (rules === RULES_VERSION) return new Game(timeline, puzzle?.rules);
    const game = puzzle ?? new Game(upgradeRun(timeline.state, rules));
    setPrologue(game.timeline.origin, () => (puzzle ? { start, stretches: [] } : storyUpTo(this.story, turn)));
    return game;
  }

  private stretchAt(turn: number): (typeof this.stretches)[number] {
    const stretch = this.stretches.findLast(({ timeline }) => timeline.firstTurn <= turn);
    if (stretch && turn <= this.lastTurn) return stretch;
    throw new CodeError(`There is no turn ${turn} on record. Give one from ${this.firstTurn} to ${this.lastTurn}.`);
  }

  private play({ rules, commands }: Story["stretches"][number], engine: Engine | undefined): void {
    const { start, stretches } = this.story;
    const before = this.stretches.at(-1)?.timeline;
    const upgraded = (last: Timeline): RunSnapshot | undefined =>
      last.origin.rules < rules && !("puzzle" in start)
        ? engine?.upgradeRun?.(last.state, last.origin.rules)
        : undefined;
    const state = before && upgraded(before);
    const origin = engine && (before ? state && originOf({ state }, rules, engine) : originOf(start, rules, engine));
    if (!origin) throw noSuchGame();
    const earlier = stretches.slice(0, this.stretches.length);
    setPrologue(origin, () => ({ start, stretches: earlier }));
    const game = origin.open(origin.start);
    const source = Timeline.of(origin, commands);
    const path = [source];
    for (let each = source.previous; each; each = each.previous) path.push(each);
    let place = "";
    for (const timeline of path.reverse()) {
      const result = timeline.command && game.step(timeline.command);
      if (result && !result.ok) throw noSuchGame();
      const events = result?.events ?? [];
      // A state for every turn would cost as much again as playing it.
      if (!result || events.some(({ type }) => type === "arrived" || type === "undone"))
        place = placeOf(game.snapshot());
      timeline.offer(() => game.snapshot());
      // A turn that ends one stretch and begins the next is kept once, as the earlier has it.
      if (result || !before) this.turns.push({ turn: timeline.turn, place, source, events });
    }
    source.store(game.snapshot());
    this.stretches.push({ timeline: source, engine });
  }
}

export interface OpenedCode {
  readonly retelling: Retelling;
  readonly challenge?: Challenge;
}

/** Plays the first code in some outside text, and checks where it leads. Throws a `CodeError`, and nothing else. */
export function readCode(text: string): OpenedCode {
  const { story, hash, challenge } = decodeCode(text);
  const retelling = new Retelling(story);
  return { retelling: retelling.expectHash(retelling.lastTurn, hash), challenge };
}

/** The part of a replay that has this turn, or else its last, checked against the hash that was recorded there. */
export function retellingOf(replay: Replay, turn?: number): Retelling {
  const retelling = new Retelling(storyOfReplay(replay, turn));
  const at = turn ?? retelling.lastTurn;
  return retelling.expectHash(at, replay.stretches.findLast(({ launches }) => launches[0].turn <= at)?.hashes.get(at));
}
