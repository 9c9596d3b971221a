import type { GameEvent } from "../../systems/events";

/** Rules 3 and before told of a landing out of sight by its sound. */
const LANDING_SOUNDS: readonly string[] = ["landing", "crush", "counterweight"];

/** An older engine's event as today's log and motion would have it: none, if there is no longer any such thing. */
export function upgradeEvent(event: GameEvent): GameEvent[] {
  if ((event.type as string) === "winched") return [];
  if (event.type === "heard" && LANDING_SOUNDS.includes(event.sound)) return [{ type: "heard", sound: "fall" }];
  if (event.type === "landed") return [{ ...event, tiles: event.tiles ?? [event.who.at] }];
  if (event.type === "burrowed") return [{ to: event.who.at, ...(event as Omit<typeof event, "to">) }];
  return [event];
}
