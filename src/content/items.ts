import { GEAR_ROWS } from "./items/gear";
import type { GearRow, Named, WeaponRow } from "./items/row";
import { WEAPON_ROWS } from "./items/weapons";

export { LUNGE_BONUS } from "./items/weapons";
export type { GearRow, WeaponRow };

export type WeaponId = keyof typeof WEAPON_ROWS;
export type GearId = keyof typeof GEAR_ROWS;
export type ItemId = WeaponId | GearId;

export const WEAPONS: Readonly<Record<WeaponId, WeaponRow>> = WEAPON_ROWS;
export const GEAR: Readonly<Record<GearId, GearRow>> = GEAR_ROWS;
export const ITEMS: Readonly<Record<ItemId, Named>> = { ...WEAPONS, ...GEAR };

export const WEAPON_IDS = Object.keys(WEAPONS) as readonly WeaponId[];
export const GEAR_IDS = Object.keys(GEAR) as readonly GearId[];
export const ITEM_IDS: readonly ItemId[] = [...WEAPON_IDS, ...GEAR_IDS];

export const STARTING_WEAPON: WeaponId = "sword";
export const STARTING_GEAR: readonly GearId[] = ["draught", "draught", "hook"];

export function isWeapon(id: ItemId): id is WeaponId {
  return Object.hasOwn(WEAPONS, id);
}

export function isTool(id: ItemId): boolean {
  return !isWeapon(id) && GEAR[id].charges !== undefined;
}

/** Whether the player chooses where it goes. */
export function isAimed(id: GearId): boolean {
  return GEAR[id].range > 0;
}

export function isItemId(id: string): id is ItemId {
  return Object.hasOwn(ITEMS, id);
}
