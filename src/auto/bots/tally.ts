import type { WeaponId } from "../../content/items";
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
  /** Monsters seen to be hurt by something that fell on them. Counterweights are not counted. */
  hurtFromAbove = 0;
  /** Times that a dungeon floor was left with a monster in pursuit. */
  fled = 0;
  /** The weapon held when the first seal was taken. */
  firstWeapon: WeaponId | undefined;
  bossTurns = 0;
  /** Damage taken with no seal, one, two and three, and last in the arena. */
  readonly damage = [0, 0, 0, 0, 0];
  private readonly met = new Set<EntityId>();

  /** Monsters that were seen awake in a dungeon and never seen to die. */
  get slipped(): number {
    return this.met.size;
  }

  record(before: PlayerView, events: readonly GameEvent[]): void {
    const underground = ZONES[before.zone].kind !== "overworld";
    for (const { id, mind, monster } of before.monsters)
      if (underground && mind.awake && !before.rules.monsters[monster].boss) this.met.add(id);
    if (this.bossTurns > 0) this.bossTurns++;
    const stage = this.bossTurns > 0 ? 4 : before.player.hero.seals.length;
    const landed = new Set<EntityId>();
    let arrived = false;
    for (const event of events) {
      if (event.type === "shutIn") this.bossTurns = 1;
      if (event.type === "claimed") this.firstWeapon ??= before.player.hero.weapon;
      if (event.type === "arrived") {
        arrived = event.by !== "jump";
        if (underground && before.monsters.some((monster) => isThreat(before, monster))) this.fled++;
      }
      if (!("who" in event)) continue;
      const { id, kind } = event.who;
      if (event.type === "hurt" && kind === "player") this.damage[stage] = (this.damage[stage] ?? 0) + event.amount;
      if (!isMonsterId(kind)) continue;
      if (event.type === "landed") landed.add(id);
      if (event.type === "died" || event.type === "vanished" || event.type === "fell") this.met.delete(id);
      if (event.type === "fell" && !before.monsters.find((monster) => monster.id === id)?.loot) this.sentDown++;
      if (event.type === "hurt" && arrived && !landed.has(id)) this.hurtFromAbove++;
    }
  }
}
