import { isMonsterId } from "../../content/monsters";
import { ZONES } from "../../content/zones";
import type { EntityId } from "../../ecs/components";
import type { PlayerView } from "../../game/view";
import type { GameEvent } from "../../systems/events";
import { isThreat } from "../trip";

/** Counts what really happened in a game, from what the player saw. */
export class Tally {
  /** Monsters seen to go down a hole, but for a thief that jumped. */
  sentDown = 0;
  /** Times that a dungeon floor was left with a monster in pursuit. */
  fled = 0;
  steps = 0;
  /** Those taken with no monster awake in sight, and nothing being fetched. */
  idleSteps = 0;
  surfaceTurns = 0;
  bossTurns = 0;
  private readonly met = new Set<EntityId>();

  /** Monsters that were seen awake in a dungeon and never seen to die. */
  get slipped(): number {
    return this.met.size;
  }

  record(before: PlayerView, events: readonly GameEvent[], isFetching: boolean = false): void {
    const underground = ZONES[before.zone].kind !== "overworld";
    const awake = before.monsters.filter(({ mind }) => mind.awake);
    for (const { id, monster } of awake) if (underground && !before.rules.monsters[monster].boss) this.met.add(id);
    if (!underground) this.surfaceTurns++;
    if (this.bossTurns > 0) this.bossTurns++;
    if (events.some((event) => event.type === "moved" && event.who.kind === "player" && !event.forced)) {
      this.steps++;
      if (awake.length === 0 && !isFetching) this.idleSteps++;
    }
    for (const event of events) {
      if (event.type === "shutIn") this.bossTurns ||= 1;
      if (event.type === "arrived" && underground && awake.some((monster) => isThreat(before, monster))) this.fled++;
      if (!("who" in event) || !isMonsterId(event.who.kind)) continue;
      const { id } = event.who;
      if (event.type === "died" || event.type === "vanished" || event.type === "fell") this.met.delete(id);
      if (event.type === "fell" && !before.monsters.find((monster) => monster.id === id)?.loot) this.sentDown++;
    }
  }
}
