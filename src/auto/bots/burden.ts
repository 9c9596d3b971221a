// What the monsters on the floor below will cost, in points of health, by the forecasts that a player is shown.

import { CONDITIONS, type ConditionRow } from "../../content/effects";
import { type ItemId, isWeapon } from "../../content/items";
import { isMonsterId, type MonsterId } from "../../content/monsters";
import type { Ruleset } from "../../content/ruleset";
import type { ZoneId } from "../../content/zones";
import { type Drop, type Dweller, forecastDrop, shadowsBelow } from "../../game/across";
import type { Prediction } from "../../game/predict";
import type { Scene } from "../../game/view";
import type { Point } from "../../map/geometry";
import { zoneUnder } from "../../world/zone";
import { LOAD_WORTH, WORTH } from "./tastes";

/** For being there at all, whatever its health. */
const HEAD = 0.6;
const AWAKE = 0.2;
/** The turns of fire or poison that a forecast's condition is taken to mean. */
const LINGERS = 2;
/** The share of its worth that a prize has while it is still in its casket. */
const UNWON = 0.3;
/** For opening a vault to those who come on foot. */
const VAULT = 1;
/** What a wedge spent in a fight might have done for the trap below. */
const WEDGE = 0.8;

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
  return items.reduce((sum, kind) => sum + (isWeapon(kind) ? 1.5 : 0.5 * WORTH[kind]), 0);
}

/** What a drop adds to the fights below, and takes from the prizes. It is negative for one that helps. */
export function costOf(before: Scene, { changes, freed, ruined, unbolts }: Drop): number {
  const { rules } = before;
  const added = changes.reduce((sum, { before, after }) => sum + burdenOf(after, rules) - burdenOf(before, rules), 0);
  const shut = ruined.length > 0 ? shadowsBelow(before) : [];
  const unwon = ruined.filter((item) => shut.some((each) => each.of === "prize" && each.casket && each.item === item));
  return added + worthOf(ruined) - worthOf(unwon) * (1 - UNWON) - worthOf(freed) - (unbolts ? VAULT : 0);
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

/** The loads and wedges that a turn uses up, which the trap below will now lack. */
function forgone(before: Scene, { own, after }: Prediction): number {
  const { load, wedges } = before.player.hero;
  const isSpent = load && !before.rules.loads[load].heavy && own.some(({ type }) => type === "threw");
  return (isSpent ? LOAD_WORTH[load] : 0) + Math.max(0, wedges - after.player.hero.wedges) * WEDGE;
}

/** Whether a hole here would open on the way that the bot is bound, and not on one that it will shut. */
export function opensOn({ floor }: Scene, tile: Point, bound: ZoneId | undefined): boolean {
  return bound === undefined || (zoneUnder(floor, tile) ?? bound) === bound;
}

/** What a turn adds to the fights on the floor below. It is negative for a drop that helps. */
export function debtOf(before: Scene, turn: Prediction, looks: boolean, bound: ZoneId | undefined): number {
  const drop = looks ? forecastDrop(before, turn.after) : undefined;
  const spent = looks && before.hasBelow && !before.floor.arena ? forgone(before, turn) : 0;
  if (drop && looks && turn.events.every((event) => event.type !== "fell" || !opensOn(before, event.who.at, bound)))
    return spent;
  return spent + (drop?.known ? costOf(before, drop) : blindCost(before, turn));
}
