import type { Command } from "../../game/command";
import { Game, type StepResult } from "../../game/game";
import type { RunSnapshot } from "../../game/snapshot";
import type { History } from "../../save/run/history";
import type { GameEvent } from "../../systems/events";
import type { Aside } from "../../ui/host";
import { GameInquest } from "./inquest";

/** Plays on from a moment of a run that is over. */
export function practiceFrom(moment: RunSnapshot, opening: readonly string[] = []): Aside {
  const game = new Game(moment);
  const inquest = new GameInquest(game, practiceFrom);
  return {
    view: () => game.view(),
    step: (command: Command): StepResult => inquest.step(command),
    inquest,
    flag: () => "Practice: not scored",
    opening,
  };
}

export function changesFloor(events: readonly GameEvent[]): boolean {
  return events.some((event) => event.type === "arrived");
}

/** The run as it was when the player last arrived on a floor, found by playing its commands again. */
export function lastArrival({ start, commands }: History): RunSnapshot {
  const game = new Game(start);
  let arrival = game.snapshot();
  for (const command of commands) {
    const result = game.step(command);
    if (result.ok && changesFloor(result.events) && !game.run.outcome) arrival = game.snapshot();
  }
  return arrival;
}
