import { damageOf } from "../../content/effects";
import { isTool } from "../../content/items";
import { SAFE } from "../../content/terrain";
import type { ZoneId } from "../../content/zones";
import type { Scene } from "../../game/view";
import { cellOf } from "../../map/cells";
import type { Distances } from "../../map/distances";
import { distance, includes } from "../../map/geometry";
import type { Hero } from "../../systems/components";
import { cordsWorth } from "./cords";
import { forecast, lingering } from "./forecast";
import type { Foresight } from "./foresight";
import { masterIn, snaringLeft } from "./snares";
import { DRAUGHT_HEALS, WORTH } from "./tastes";

/** What the bot is after just now. */
export interface Aims {
  /** Steps to where it wants to be; without this it wants to be at the monsters. */
  readonly goal: Distances | undefined;
  /** What each of those steps is worth, in health, if it is in a hurry. */
  readonly haste?: number;
  /** From 0 up: how much health it will give to break a standoff. */
  readonly impatience: number;
  /** From 0 to 1: how much a consumable is worth keeping. There is nothing to keep it for in the last fight. */
  readonly thrift: number;
  /** It takes no notice of what is under a hole. */
  readonly blind?: boolean;
  /** By cell: the turns that it has spent there to no purpose. It grows tired of those tiles. */
  readonly trodden?: ReadonlyMap<number, number>;
  /** The zone that it will take next. */
  readonly bound?: ZoneId;
  readonly foresight: Foresight;
}

const TOOL_CHARGE = 0.3;
/** For each point of health that the monsters have left, so that a fight is not put off for ever. */
const WORK = 0.13;
/** Besides that, for a master's, which a plain exchange hardly dents; and for each turn that its trap is away. */
const MASTER_WORK = 0.6;
const SNARING = 0.6;
const TEDIUM = 0.3;
/** Play that looks ahead takes less than a plain exchange would, but a blow already taken is certain. */
const FORECAST_WEIGHT = 0.48;

/** The last points of health are worth the most. */
function comfort(health: number): number {
  return health - 0.4 * Math.max(0, 10 - health) - 0.6 * Math.max(0, 4 - health);
}

/** The cost of standing on marked tiles: a turn spent dodging, or the blow itself for one who cannot move. */
function peril({ player, monsters, bombs, floor, rules }: Scene): number {
  let damage = floor.map.is(player.position, SAFE) ? 0 : 2;
  for (const { monster, windUp } of monsters) {
    if (!windUp || !includes(windUp.tiles, player.position)) continue;
    const attack = rules.monsters[monster].attacks?.find(({ id }) => id === windUp.attack);
    damage += Math.max(2, damageOf(attack?.effects ?? []));
  }
  for (const bomb of bombs)
    if (distance(bomb.position, player.position) <= 1) damage += damageOf(rules.deeds.blast.effects);
  return damage * (player.conditions.stuck ? 1 : 0.12);
}

export function packWorth({ pack }: Hero, thrift: number): number {
  let worth = 0;
  for (const { kind, count } of pack)
    worth += count * (isTool(kind) ? TOOL_CHARGE : kind === "draught" ? DRAUGHT_HEALS * 1.1 : WORTH[kind] * thrift);
  return worth;
}

/** How good a position is, in points of health. */
export function appraise(scene: Scene, { goal, haste = 0.3, impatience, thrift, trodden }: Aims): number {
  const { player } = scene;
  const { damage, work, nearest } = forecast(scene);
  const health = player.health.current - lingering(player) - peril(scene);
  if (player.health.current <= lingering(player)) return -500;
  let value = (comfort(health) + comfort(health - damage * FORECAST_WEIGHT)) / 2;
  value -= work * (WORK + impatience);
  value += packWorth(player.hero, thrift);
  value -= Math.max(0, (trodden?.get(cellOf(player.position)) ?? 0) - 1) * TEDIUM;
  const master = masterIn(scene);
  if (master) value -= master.health.current * MASTER_WORK + snaringLeft(scene, master) * SNARING;
  else if (scene.rigging.length > 0) value += cordsWorth(scene);
  for (const { loot } of scene.monsters) if (loot) value += WORTH[loot] * thrift * 0.5;
  const steps = goal ? Math.min(99, goal.at(player.position)) : Number.isFinite(nearest) ? nearest : 0;
  return value - steps * ((goal ? haste : 0.05) + impatience);
}
