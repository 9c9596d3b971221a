import type { Scene } from "../../game/view";
import { distance } from "../../map/geometry";
import type { GameEvent } from "../../systems/events";

/** A fight is over if the player can stand still this long: time for a slow monster to come from the edge of sight. */
export const QUIET_TURNS = 40;

/** After those turns nothing awake may be as near as this, or the player is only cornered. */
const BERTH = 3;

export function hasBerth({ player, monsters }: Scene): boolean {
  return monsters.every(({ mind, position }) => !mind.awake || distance(position, player.position) > BERTH);
}

/** Whether a turn of standing still shows that the fight is not over. A burn or poison that runs its course does not. */
export function breaksQuiet(events: readonly GameEvent[]): boolean {
  return events.some((event) => {
    if (event.type === "hurt") return event.who.kind === "player" && event.cause !== "fire" && event.cause !== "poison";
    return event.type === "stolen" || (event.type === "afflicted" && event.who.kind === "player");
  });
}
