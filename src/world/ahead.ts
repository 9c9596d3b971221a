// What a run still has before it, so that no relic is offered where it can do nothing.

import type { Effect } from "../content/effects";
import { isWeapon } from "../content/items";
import { loadOn } from "../content/loads";
import type { MonsterRow } from "../content/monster-row";
import type { RelicId } from "../content/relics";
import type { Need } from "../content/relics/row";
import { cached } from "../data/cached";
import { TileType } from "../map/tile";
import type { Draft } from "./draft";

const LAID: Readonly<Partial<Record<TileType, Need>>> = {
  [TileType.Fire]: "fire",
  [TileType.Gas]: "poison",
  [TileType.Web]: "snares",
};
const AFFLICTED: Readonly<Record<string, Need>> = { burning: "fire", poisoned: "poison", stuck: "snares" };

function broughtBy(effects: readonly Effect[]): Need[] {
  return effects.flatMap((effect) => {
    if (effect.do === "lay") return LAID[effect.terrain] ?? [];
    if (effect.do === "afflict") return AFFLICTED[effect.condition] ?? [];
    if (effect.do === "kindle") return "fire";
    if (effect.do === "pipe") return "snares";
    return effect.do === "bait" ? "bait" : [];
  });
}

function broughtByMonster({ attacks = [], bite, onDeath, trail, traits }: MonsterRow): Need[] {
  const effects = [...attacks, bite, onDeath].flatMap((deed) => deed?.effects ?? []);
  const laid = trail === undefined ? undefined : LAID[trail];
  return [...broughtBy(effects), ...(laid ? [laid] : []), ...(traits?.includes("hungry") ? ["hungry" as const] : [])];
}

/** Only monsters of tier 0 are met on every difficulty, and a master's powers may have been sealed. */
function foundOn({ map, spawns, rules }: Draft): Need[] {
  const loads = [...new Set(map.tiles)].flatMap((type) => loadOn(type) ?? []);
  const sure = spawns.monsters.filter(({ kind, tier }) => tier === 0 && !rules.monsters[kind].boss);
  return [
    ...loads.flatMap((load) => (load === "water butt" ? "water" : broughtBy(rules.loads[load].thrown.effects))),
    ...spawns.items.flatMap(({ kind }) => (isWeapon(kind) ? [] : broughtBy(rules.gear[kind].effects))),
    ...sure.flatMap(({ kind }) => broughtByMonster(rules.monsters[kind])),
    ...(sure.some(({ awake }) => !awake) ? ["sleepers" as const] : []),
  ];
}

const beneath = new WeakMap<Draft, readonly Need[]>();

/** Of a floor whose world has been furnished. */
function onEveryWayDown(floor: Draft): readonly Need[] {
  return cached(beneath, floor, () => {
    const [first = [], ...others] = floor.beneath.map((lower) => [...foundOn(lower), ...onEveryWayDown(lower)]);
    return [...new Set(first)].filter((need) => others.every((other) => other.includes(need)));
  });
}

/** Whether a relic that is taken on a floor suits the run, and has work to do beneath it, whichever way the player goes. */
export function hasWorkBelow(floor: Draft, relic: RelicId): boolean {
  const { relics, gear, kit } = floor.rules;
  if (kit.shuns.includes(relic)) return false;
  const { needs } = relics[relic];
  return (
    !needs || [...onEveryWayDown(floor), ...broughtBy(gear[kit.verb].effects)].some((need) => needs.includes(need))
  );
}
