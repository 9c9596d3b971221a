import { GEAR, type GearId, type WeaponId } from "../../content/items";
import type { LoadId } from "../../content/loads";
import type { RelicId } from "../../content/relics";
import type { Scene } from "../../game/view";
import type { Hero } from "../../systems/components";
import { inArena } from "../../world/zone";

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

/** What a load is likely to be worth over a room that has yet to be seen. */
export const LOAD_WORTH: Readonly<Record<LoadId, number>> = {
  counterweight: 3,
  boulder: 2,
  brazier: 1.5,
  "oil cask": 1.2,
  "water butt": 0.6,
  bait: 0.6,
};

/** The best first. */
const WEAPON_RANKING: readonly WeaponId[] = ["maul", "crook", "spear", "sickle", "axe", "sword", "rapier"];

const RELIC_RANKING: readonly RelicId[] = [
  "ember",
  "jar",
  "fang",
  "knuckle",
  "chalice",
  "coin",
  "tally",
  "cloak",
  "fork",
  "tooth",
  "mirror",
  "clapper",
  "spool",
  "briar",
  "censer",
  "satchel",
  "barb",
  "tinderbox",
  "bodkin",
  "chisel",
  "spur",
  "anvil",
  "bladder",
  "millstone",
  "spring",
  "slippers",
  "gauntlet",
  "scale",
  "plumb",
  "divingBell",
  "saltpetre",
  "glass",
  "storm",
  "horn",
  "feather",
  "boots",
  "flint",
  "tallow",
  "oilskin",
  "keystone",
];

/** A relic that has not been ranked comes last. */
export function rankOf(relic: RelicId): number {
  return RELIC_RANKING.includes(relic) ? RELIC_RANKING.indexOf(relic) : RELIC_RANKING.length;
}

export function isBetterWeapon(found: WeaponId, held: WeaponId): boolean {
  return WEAPON_RANKING.indexOf(found) < WEAPON_RANKING.indexOf(held);
}

export const DRAUGHT_HEALS = GEAR.draught.effects.reduce(
  (sum, each) => sum + (each.do === "heal" ? each.amount : 0),
  0,
);

export function slotOf({ pack }: Hero, kind: GearId): number {
  return pack.findIndex((slot) => slot.kind === kind);
}

/** From 0 to 1: how much a consumable is worth keeping. There is little to keep it for in the last fight. */
export function thriftIn({ floor, player }: Scene): number {
  return inArena(floor, player.position) ? 0.1 : 0.6;
}
