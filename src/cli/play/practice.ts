import type { Command } from "../../game/command";
import { Game, type StepResult } from "../../game/game";
import type { RunSnapshot } from "../../game/snapshot";
import type { History } from "../../save/run/history";
import { playerOf } from "../../save/scores/morgue";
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

/** Whether the player is alive on another floor than at some arrival, by a passage or by taking one back. */
export function hasMovedOn(game: Game, arrival: RunSnapshot): boolean {
  const { zoneId, floorIndex } = playerOf(arrival).floor;
  return !game.run.outcome && (game.currentZone.id !== zoneId || game.currentFloor !== floorIndex);
}

/** The run as it was when the player last arrived on a floor, found by playing its commands again. */
export function lastArrival({ start, commands }: History): RunSnapshot {
  const game = new Game(start);
  let arrival = game.snapshot();
  for (const command of commands) {
    game.step(command);
    if (hasMovedOn(game, arrival)) arrival = game.snapshot();
  }
  return arrival;
}
