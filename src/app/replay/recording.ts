// A replay as a row of turns that can be shown. Each is played on the engine that recorded it and drawn by today's screen.

import type { Ruleset } from "../../content/ruleset";
import { RULES_VERSION } from "../../game/command";
import { Game } from "../../game/game";
import type { RunSnapshot } from "../../game/snapshot";
import { Timeline, type Turn } from "../../game/timeline";
import { upgradeRun } from "../../game/upgrade";
import type { PlayerView } from "../../game/view";
import { Retelling, retellingOf } from "../../save/code/retelling";
import { SaveError } from "../../save/files/errors";
import { type Replay, type Stretch, startOf, unpackFrame } from "../../save/replay/decode";
import { engineFor } from "../../save/replay/engines";
import { applyChange, blankFrame, type Frame, type RebuiltFrame } from "../../save/replay/frames";
import { EMPTY_JOURNAL, type Message } from "../../save/run/journal";
import { playerOf } from "../../save/scores/morgue";
import type { GameEvent } from "../../systems/events";
import { Log } from "../../ui/log/log";
import { openingText, tell } from "../../ui/log/turn-log";
import { upgradeEvent } from "./old-events";

/** However fast keys came or long the player thought, a turn is up for this many milliseconds at normal speed. */
const HOLD_MS = { least: 40, untimed: 200, most: 700 };
/** After a jump this many turns are told again, to fill the log. */
const TURNS_TOLD = 20;

/** A code has neither times nor frames, and its turns have been played already. */
const NO_FILE = { stretches: [], times: new Map<number, number>(), frames: [], end: undefined, damaged: false };

/** A turn that can be shown: from a timeline or, where an old replay lacks its commands, from a stored frame. */
export interface ReplayTurn {
  readonly turn: number;
  /** The floor, as "zone:depth". */
  readonly place: string | undefined;
  /** The timeline of its whole stretch, or the index of its frame. */
  readonly source: Timeline | number;
}

export interface Shot {
  readonly view: PlayerView;
  readonly events: readonly GameEvent[];
  readonly messages: readonly Message[];
}

function timelineOf(stretch: Stretch): Timeline | undefined {
  const [{ rules }] = stretch.launches;
  const [engine, start] = [engineFor(rules), startOf(stretch)];
  return (
    engine && start && Timeline.of({ start, rules, open: (from) => new engine.Game(from, rules) }, stretch.commands)
  );
}

function viewOf(state: RunSnapshot, rules: number, ruleset?: Ruleset): PlayerView {
  if (rules === RULES_VERSION) return new Game(state, ruleset).view();
  const view = new Game(upgradeRun(state, rules), ruleset).view();
  // The upgrade hands out wedges to play on with, which this run never had.
  const hero = { ...view.player.hero, wedges: playerOf(state).hero.wedges ?? 0 };
  return { ...view, player: { ...view.player, hero }, isOfOlderRules: true };
}

export class Recording {
  readonly replay: Replay;
  /** Those found so far, by turn. */
  private readonly stops: ReplayTurn[] = [];
  private readonly reading = this.read();
  private hasBroken = false;
  /** The turns being played, and the last one shown. */
  private playing:
    | { readonly turns: Generator<Turn, void>; readonly log: Log; stop: ReplayTurn; shot?: Shot }
    | undefined;
  private drawn: { index: number; frame: RebuiltFrame } = { index: -1, frame: blankFrame(0, 0) };

  /** Throws a `SaveError` if there is nothing to show. A puzzle is drawn by the ruleset that its file gives today. */
  constructor(
    private readonly from: Replay | Retelling,
    private readonly ruleset?: Ruleset,
  ) {
    this.replay = from instanceof Retelling ? { ...NO_FILE, seed: from.seed, lastTurn: from.lastTurn } : from;
    if (from instanceof Retelling) this.stops.push(...from.turns);
    if (this.stopAt(0)) return;
    throw new SaveError(
      this.replay.stretches.some(({ launches }) => launches[0].rules > RULES_VERSION)
        ? "This replay comes from a newer release. Upgrade Hollowdeep to watch it."
        : "This replay is damaged: no run can begin as it says.",
    );
  }

  /** It could not be played as far as it goes. That is known once its last stop has been found. */
  get isDamaged(): boolean {
    return this.replay.damaged || this.hasBroken;
  }

  get lastTurn(): number {
    return Math.max(this.replay.lastTurn, this.stops.at(-1)?.turn ?? 0);
  }

  /** Finds one more stop, ahead of need. False once there are none. */
  readOn(): boolean {
    const { done, value } = this.reading.next();
    if (!done) this.stops.push(value);
    return !done;
  }

  stopAt(index: number): ReplayTurn | undefined {
    while (this.stops.length <= index && this.readOn());
    return this.stops[index];
  }

  /** Of the last stop that is no later than a turn, or else of the first. */
  indexOf(turn: number): number {
    while ((this.stops.at(-1)?.turn ?? 0) < turn && this.readOn());
    return Math.max(
      0,
      this.stops.findLastIndex((stop) => stop.turn <= turn),
    );
  }

  holdMs(index: number): number {
    const ms = this.replay.times.get(this.stopAt(index + 1)?.turn ?? -1) ?? HOLD_MS.untimed;
    return Math.min(HOLD_MS.most, Math.max(HOLD_MS.least, ms));
  }

  /** Throws a `SaveError` if that turn's commands are lost. */
  retellingWith(turn: number): Retelling {
    return this.from instanceof Retelling ? this.from : retellingOf(this.from, turn);
  }

  /** Only for a turn that has its commands. */
  shotOf(turn: number): Shot {
    const stop = this.stopAt(this.indexOf(turn));
    if (typeof stop?.source !== "object") throw new Error(`The replay has no turn ${turn}.`);
    return this.shotAt(stop, stop.source);
  }

  /** Good until the next call. */
  show(stop: ReplayTurn): Shot | Frame {
    return typeof stop.source === "number" ? this.frameAt(stop.source) : this.shotAt(stop, stop.source);
  }

  shotAt(stop: ReplayTurn, timeline: Timeline): Shot {
    const last = this.playing?.stop;
    if (!this.playing || last?.source !== timeline || stop.turn < last.turn || stop.turn > last.turn + TURNS_TOLD)
      this.playing = { turns: timeline.forwards(stop.turn - TURNS_TOLD), log: new Log(EMPTY_JOURNAL), stop };
    const { playing } = this;
    playing.stop = stop;
    while (!playing.shot || playing.shot.view.turn < stop.turn) {
      const { value } = playing.turns.next();
      if (!value) throw new Error(`The replay has no turn ${stop.turn}.`);
      const [before, view] = [playing.shot?.view, viewOf(value.state, timeline.origin.rules, this.ruleset)];
      if (view.turn === 0 && !view.rules.goal) playing.log.say(openingText(view), "plain", 0);
      const events = value.events.flatMap(upgradeEvent);
      tell(playing.log, events, before, view);
      playing.shot = { view, events, messages: playing.log.journal.messages };
    }
    return playing.shot;
  }

  /** Changes only run forwards, from the frame in hand or from the nearest that is drawn whole. */
  private frameAt(index: number): Frame {
    const { frames } = this.replay;
    if (index === this.drawn.index) return this.drawn.frame;
    let from = index;
    while (from > 0 && from !== this.drawn.index + 1 && !frames[from]?.size) from--;
    const changes = frames.slice(from, index + 1);
    this.drawn = {
      index,
      frame: changes.reduce((frame, each) => applyChange(frame, unpackFrame(each)), this.drawn.frame),
    };
    return this.drawn.frame;
  }

  /** A turn that ends one stretch and begins the next is shown once, as the earlier has it. */
  private *read(): Generator<ReplayTurn, void> {
    let turn = -1;
    const frames = new FrameStops(this.replay);
    for (const stretch of [...this.replay.stretches, undefined]) {
      const inGap = frames.between(turn, stretch?.launches[0].turn ?? Number.POSITIVE_INFINITY);
      for (const stops of stretch ? [inGap, this.play(stretch)] : [inGap]) {
        for (const stop of stops) {
          if (stop.turn <= turn) continue;
          turn = stop.turn;
          yield stop;
        }
      }
    }
  }

  private *play(stretch: Stretch): Generator<ReplayTurn, void> {
    try {
      const source = timelineOf(stretch);
      if (!source) this.hasBroken = true;
      for (const { state } of source?.forwards(0) ?? []) {
        const { zoneId, floorIndex } = playerOf(state).floor;
        if (source) yield { turn: state.turn, place: `${zoneId}:${floorIndex}`, source };
      }
    } catch {
      // Whatever a file says is played, and the engine may refuse it or fail on it.
      this.hasBroken = true;
    }
  }
}

/** Goes once through a replay's frames, for the last of each turn. */
class FrameStops {
  private index = 0;
  private place: string | undefined;

  constructor(private readonly replay: Replay) {}

  *between(after: number, before: number): Generator<ReplayTurn, void> {
    const { frames } = this.replay;
    for (let frame = frames[this.index]; frame && frame.turn < before; frame = frames[++this.index]) {
      this.place = frame.arrival ?? this.place;
      if (frame.turn > after && frames[this.index + 1]?.turn !== frame.turn)
        yield { turn: frame.turn, place: this.place, source: this.index };
    }
  }
}
