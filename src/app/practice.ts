// What can be done with a game's timeline once it is over: see its last turns, seek the way out, and play from either.

import type { Verdict } from "../auto/way-out/verdict";
import type { Command } from "../game/command";
import { Game, type StepResult } from "../game/game";
import type { RunSnapshot } from "../game/snapshot";
import type { Timeline } from "../game/timeline";
import type { PlayerView } from "../game/view";
import { storyOf } from "../save/code/story";
import { playerOf } from "../save/scores/morgue";
import type { Aside, Review } from "../ui/host";
import { LookBack } from "./look-back";

const LAST_TURNS = 12;

export class GameReview implements Review {
  verdict: Verdict | undefined;
  private search: Generator<void, Verdict> | undefined;

  constructor(private readonly game: Game) {}

  get isSearching(): boolean {
    return this.game.run.outcome?.result === "died" && !this.verdict;
  }

  advance(): void {
    this.search ??= new LookBack(this.earlierStates(), this.game.view()).verdict();
    const { done, value } = this.search.next();
    if (done) this.verdict = value;
  }

  lastTurns(): PlayerView[] {
    const { timeline, rules } = this.game;
    return Array.from(timeline.forwards(timeline.turn - LAST_TURNS + 1), ({ state }) => new Game(state, rules).view());
  }

  practice(): Aside | undefined {
    const { verdict, game } = this;
    return verdict?.found
      ? practiceOn(new Game(game.timeline.at(game.run.turn - verdict.turnsBack), game.rules))
      : undefined;
  }

  private *earlierStates(): Generator<RunSnapshot> {
    for (const { state } of this.game.timeline.previous?.backwards() ?? []) yield state;
  }
}

/** A branch of a run that is over. */
export function practiceOn(game: Game, opening: readonly string[] = []): Aside {
  return {
    view: () => game.view(),
    step: (command: Command): StepResult => game.step(command),
    review: new GameReview(game),
    flag: () => "Practice: not scored",
    opening,
    shareable: () => ({ story: storyOf(game.timeline) }),
  };
}

/** As far as the player's last arrival, alive, on a floor: by a passage, or by taking one back. */
export function lastArrival(timeline: Timeline): Timeline {
  let [arrival, place] = [timeline, ""];
  for (const { timeline: sofar, state } of timeline.backwards()) {
    if (state.outcome) continue;
    const { zoneId, floorIndex } = playerOf(state).floor;
    place ||= `${zoneId}:${floorIndex}`;
    if (place !== `${zoneId}:${floorIndex}`) break;
    arrival = sofar;
  }
  return arrival;
}
