import type { Goods } from "../../content/place-row";
import { type KnownPlace, knownPlaces } from "../../game/places";
import type { Scene } from "../../game/view";
import type { Point } from "../../map/geometry";
import { tollOf } from "./burden";
import { isBetterWeapon, WORTH } from "./tastes";

const RELIC = 8;
const WEAPON = 3;
/** A point of most health, beyond the point of health that comes with it. */
const STAMINA = 0.5;
/** The share of the guards' toll that a fight in the open comes to. */
const IN_THE_OPEN = 0.4;
const LEAST_HEALTH = 12;

function worthOf({ relic, gear }: Goods): number {
  return (relic ? RELIC : 0) + gear.reduce((sum, { kind, count }) => sum + 0.6 * WORTH[kind] * Math.min(2, count), 0);
}

function profitOf({ player, rules }: Scene, { gives, gets, health, guards, refusal }: KnownPlace): number {
  const risk = guards.reduce((sum, kind) => sum + rules.monsters[kind].health * tollOf(kind, rules) * IN_THE_OPEN, 0);
  const left = Math.min(health.current, player.health.current) - risk;
  if (refusal || (left < LEAST_HEALTH && left < player.health.current)) return 0;
  const weapon = gets.weapon ?? (gives.weapon && rules.kit.weapon);
  const arms = weapon ? (isBetterWeapon(weapon, player.hero.weapon) ? WEAPON : -WEAPON) : 0;
  const body = health.current - player.health.current + STAMINA * (health.max - player.health.max);
  return body + arms + worthOf(gets) - worthOf(gives) - risk;
}

/** The known places whose offers are worth their price, and their guards. */
export function bargainsIn(scene: Scene): Point[] {
  return knownPlaces(scene).flatMap((place) => (profitOf(scene, place) > 1 ? place.at : []));
}
