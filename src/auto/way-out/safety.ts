import type { GameEvent } from "../../systems/events";

/** A fight is over when the player can stand still for this long: time for the slowest monster to cross a room. */
export const QUIET_TURNS = 20;

/** Whether a turn of standing still shows that the fight is not over. A burn or poison that runs its course does not. */
export function breaksQuiet(events: readonly GameEvent[]): boolean {
  return events.some((event) => {
    if (event.type === "hurt") return event.who.kind === "player" && event.cause !== "fire" && event.cause !== "poison";
    return event.type === "stolen" || (event.type === "afflicted" && event.who.kind === "player");
  });
}
