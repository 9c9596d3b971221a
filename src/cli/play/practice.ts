import type { Command } from "../../game/command";
import { Game } from "../../game/game";
import type { RunOptions, RunSnapshot } from "../../game/snapshot";
import type { GameEvent } from "../../systems/events";

export function changesFloor(events: readonly GameEvent[]): boolean {
  return events.some((event) => event.type === "arrived");
}

/** The run as it was when the player last arrived on a floor, found by playing its commands again. */
export function lastArrival(options: RunOptions, commands: readonly Command[]): RunSnapshot {
  const game = new Game(options);
  let arrival = game.snapshot();
  for (const command of commands) {
    const result = game.step(command);
    if (result.ok && changesFloor(result.events) && !game.run.outcome) arrival = game.snapshot();
  }
  return arrival;
}
