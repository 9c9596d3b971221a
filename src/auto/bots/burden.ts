// What the monsters on the floor below will cost, in points of health, by the forecasts that a player is shown.

import { CONDITIONS, type ConditionRow } from "../../content/effects";
import { type ItemId, isWeapon } from "../../content/items";
import { isMonsterId, type MonsterId } from "../../content/monsters";
import type { Ruleset } from "../../content/ruleset";
import { type Drop, type Dweller, forecastDrop } from "../../game/across";
import type { Prediction } from "../../game/predict";
import type { Scene } from "../../game/view";
import { WORTH } from "./tastes";

/** For being there at all, whatever its health. */
const HEAD = 0.6;
const AWAKE = 0.2;
/** The turns of fire or poison that a forecast's condition is taken to mean. */
const LINGERS = 2;

/** What each point of a monster's health costs to get through. */
export function tollOf(kind: MonsterId, { monsters }: Ruleset): number {
  const { bite, keeps, boss } = monsters[kind];
  return keeps || boss ? 0.55 : 0.25 + 0.1 * (bite?.damage ?? 2);
}

export function burdenOf(dweller: Dweller | undefined, rules: Ruleset): number {
  if (!dweller) return 0;
  const { kind, health, awake, conditions } = dweller;
  let left = health;
  for (const each of conditions) {
    const { damage = 0 }: ConditionRow = CONDITIONS[each];
    left -= damage * LINGERS + (each === "staggered" ? 1 : 0);
  }
  // Bones are a skeleton that has yet to get up.
  if (kind === "bones") left = rules.monsters.skeleton.health;
  return left <= 0 ? 0 : HEAD + (awake ? AWAKE : 0) + left * tollOf(kind, rules);
}

export function worthOf(items: readonly ItemId[]): number {
  return items.reduce((sum, kind) => sum + (isWeapon(kind) ? 1 : 0.5 * WORTH[kind]), 0);
}

function costOf({ changes, ruined }: Drop, rules: Ruleset): number {
  const added = changes.reduce((sum, { before, after }) => sum + burdenOf(after, rules) - burdenOf(before, rules), 0);
  return added + worthOf(ruined);
}

/** Without a look below, all that can be told is which monsters will survive their fall. */
function blindCost({ monsters, rules }: Scene, { events }: Prediction): number {
  let cost = 0;
  for (const event of events) {
    if (event.type !== "fell" || !isMonsterId(event.who.kind)) continue;
    const health = monsters.find(({ id }) => id === event.who.id)?.health.current ?? 0;
    const left = health - rules.numbers.fallDamage;
    if (left > 0) cost += HEAD + left * tollOf(event.who.kind, rules);
  }
  return cost;
}

/** What a turn adds to the fights on the floor below. It is negative for a drop that helps. */
export function debtOf(before: Scene, turn: Prediction, looks: boolean = true): number {
  const drop = looks ? forecastDrop(before, turn.after) : undefined;
  return drop?.known ? costOf(drop, before.rules) : blindCost(before, turn);
}
