import { damageOf, type Effect } from "../../src/content/effects";
import { WEAPONS } from "../../src/content/items";
import type { Attack } from "../../src/content/monster-row";
import { MONSTERS, type MonsterId } from "../../src/content/monsters";
import { TERRAIN } from "../../src/content/terrain";
import type { TileType } from "../../src/map/tile";

// Scenarios take their numbers from the tables, so that tuning does not break them and a broken rule does.

export const SWORD = WEAPONS.sword.damage;

/** Health for a monster that must outlive a scenario. */
export const TOUGH = 99;

export function biteOf(kind: MonsterId): number {
  return MONSTERS[kind].bite?.damage ?? Number.NaN;
}

/** A monster's first attack, if none is named. */
export function attackBy(kind: MonsterId, id?: string): Attack {
  const attack = MONSTERS[kind].attacks?.find((each) => id === undefined || each.id === id);
  if (!attack) throw new Error(`The ${kind} has no such attack.`);
  return attack;
}

export function blowOf(kind: MonsterId, id?: string): number {
  return damageOf(attackBy(kind, id).effects);
}

/** The amount, turns or tiles of the first effect of a sort. */
export function sizeOf(effects: readonly Effect[] | undefined, sort: Effect["do"]): number {
  const size = Object.values(effects?.find((effect) => effect.do === sort) ?? {}).find(
    (each) => typeof each === "number",
  );
  return size ?? Number.NaN;
}

export function harmOf(terrain: TileType): number {
  return damageOf(TERRAIN[terrain].onEnter ?? []);
}
