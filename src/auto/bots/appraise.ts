import { damageOf } from "../../content/effects";
import { isTool } from "../../content/items";
import { attackOf, isMonsterId, MONSTERS } from "../../content/monsters";
import { BLAST, RULES } from "../../content/rules";
import { SAFE } from "../../content/terrain";
import type { Prediction } from "../../game/predict";
import type { Scene } from "../../game/view";
import type { Distances } from "../../map/distances";
import { distance, includes } from "../../map/geometry";
import { forecast, lingering } from "./forecast";
import { DRAUGHT_HEALS, WORTH } from "./tastes";

/** What the bot is after just now. */
export interface Aims {
  /** Steps to where it wants to be; without this it wants to be at the monsters. */
  readonly goal: Distances | undefined;
  /** From 0 up: how much health it will give to break a standoff. */
  readonly impatience: number;
  /** From 0 to 1: how much a consumable is worth keeping. There is nothing to keep it for in the last fight. */
  readonly thrift: number;
}

const TOOL_CHARGE = 0.3;
/** For each point of health that the monsters have left, so that a fight is not put off for ever. */
const WORK = 0.13;
/** Play that looks ahead takes less than a plain exchange would, but a blow already taken is certain. */
const FORECAST_WEIGHT = 0.48;

/** The last points of health are worth the most. */
function comfort(health: number): number {
  return health - 0.4 * Math.max(0, 10 - health) - 0.6 * Math.max(0, 4 - health);
}

/** The cost of standing on marked tiles: a turn spent dodging, or the blow itself for one who cannot move. */
function peril({ player, monsters, bombs, floor }: Scene): number {
  let damage = floor.map.is(player.position, SAFE) ? 0 : 2;
  for (const { monster, windUp } of monsters) {
    if (windUp && includes(windUp.tiles, player.position))
      damage += Math.max(2, damageOf(attackOf(monster, windUp.attack)?.effects ?? []));
  }
  for (const bomb of bombs) if (distance(bomb.position, player.position) <= 1) damage += damageOf(BLAST.effects);
  return damage * (player.conditions.stuck ? 1 : 0.12);
}

/** How good a position is, in points of health. */
export function appraise(scene: Scene, { goal, impatience, thrift }: Aims): number {
  const { player } = scene;
  const { damage, work, nearest } = forecast(scene);
  const health = player.health.current - lingering(player) - peril(scene);
  if (player.health.current <= lingering(player)) return -500;
  let value = (comfort(health) + comfort(health - damage * FORECAST_WEIGHT)) / 2;
  value -= work * (WORK + impatience);
  for (const { kind, count } of player.hero.pack) {
    value += count * (isTool(kind) ? TOOL_CHARGE : kind === "draught" ? DRAUGHT_HEALS * 1.1 : WORTH[kind] * thrift);
  }
  for (const { loot } of scene.monsters) if (loot) value += WORTH[loot] * thrift * 0.5;
  const steps = goal ? Math.min(99, goal.at(player.position)) : Number.isFinite(nearest) ? nearest : 0;
  return value - steps * ((goal ? 0.3 : 0.05) + impatience);
}

/** What a turn puts off until the floor below: the monsters that will survive their fall. */
export function debtOf(before: Scene, { events }: Prediction): number {
  let debt = 0;
  for (const event of events) {
    if (event.type !== "fell" || !isMonsterId(event.who.kind)) continue;
    const health = before.monsters.find(({ id }) => id === event.who.id)?.health.current ?? 0;
    debt += Math.max(0, health - RULES.fallDamage) * (0.3 + 0.12 * (MONSTERS[event.who.kind].bite?.damage ?? 1));
  }
  return debt;
}
