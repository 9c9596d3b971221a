import { GEAR, type GearId, type WeaponId } from "../../content/items";
import type { RelicId } from "../../content/relics";
import type { Hero } from "../../systems/components";

/** What a slot of each kind is worth, in health. A consumable is used only when it saves about that much. */
export const WORTH: Readonly<Record<GearId, number>> = {
  hook: 7,
  pick: 7,
  rope: 2,
  firepot: 9,
  bellows: 6,
  sling: 9,
  mattock: 20,
  tumble: 20,
  lamp: 20,
  pipe: 20,
  draught: 12,
  heartroot: 10,
  stoneskin: 6,
  fury: 5,
  thunderclap: 4,
  bomb: 4,
  javelin: 4,
  oil: 1,
  flood: 1.5,
  gas: 4,
  caltrops: 3,
  poppy: 3,
};

/** The best first. */
const WEAPON_RANKING: readonly WeaponId[] = ["maul", "crook", "spear", "rapier", "sickle", "axe", "sword"];

export const RELIC_RANKING: readonly RelicId[] = [
  "ember",
  "knuckle",
  "chalice",
  "briar",
  "fork",
  "satchel",
  "slippers",
  "gauntlet",
  "coin",
  "scale",
  "horn",
  "feather",
];

export function isBetterWeapon(found: WeaponId, held: WeaponId): boolean {
  return WEAPON_RANKING.indexOf(found) < WEAPON_RANKING.indexOf(held);
}

export { healing } from "../../systems/damage";

export const DRAUGHT_HEALS = GEAR.draught.effects.reduce(
  (sum, each) => sum + (each.do === "heal" ? each.amount : 0),
  0,
);

export function slotOf({ pack }: Hero, kind: GearId): number {
  return pack.findIndex((slot) => slot.kind === kind);
}
