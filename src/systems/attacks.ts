import type { Attack } from "../content/monster-row";
import { attackIn } from "../content/monster-row";
import { directionTo, distance, includes, type Point } from "../map/geometry";
import { areaOf } from "./area";
import { attacksOf } from "./boss";
import type { Monster } from "./components";
import { rest, unbrace } from "./conditions";
import { hurt } from "./damage";
import { applyEffects, perform } from "./deeds";
import { ruleOf } from "./effects";
import { who } from "./events";
import { wading } from "./footfall";
import { faces } from "./melee";
import { holdsPost, isBeyondReach } from "./posts";
import { modified } from "./powers";
import type { Doing } from "./queue";
import type { Stage } from "./stage";

const DART_REST = 2;

export function isSpent(monster: Monster, attack: Attack): boolean {
  return attack.uses !== undefined && (monster.spent?.[attack.id] ?? 0) >= attack.uses;
}

/** The tiles that an attack would mark, if it is worth beginning from where the monster stands. */
export function tilesFor(stage: Stage, monster: Monster, attack: Attack): Point[] | undefined {
  const target = stage.player.position;
  const away = distance(monster.position, target);
  if (away > attack.range || away < (attack.minRange ?? 1) || isSpent(monster, attack)) return undefined;
  if (stage.is(monster, "shield") && !faces(monster, target)) return undefined;
  if (attack.effects.some((effect) => ruleOf(effect).isIdle?.(stage, monster))) return undefined;
  if (attack.form === "self") return [];
  const known = areaOf(stage.knownMap, attack, monster.position, target);
  const isFellowAt = (tile: Point): boolean => {
    const body = stage.bodyAt(tile);
    return body?.monster !== undefined && stage.isKnown(body) && distance(tile, monster.position) < away;
  };
  if (!includes(known, target) || (!attack.reckless && known.some(isFellowAt))) return undefined;
  return areaOf(stage.map, attack, monster.position, target);
}

/** A keeper begins nothing against a player outside its room, who could not answer. */
function keepsThePeace(stage: Stage, monster: Monster): boolean {
  return stage.rowOf(monster).keeps !== undefined && isBeyondReach(stage, monster);
}

/** Begins the first attack that is ready and would reach the player. Says whether there was one. */
export function windUp(stage: Stage, monster: Monster): boolean {
  if (monster.conditions.stuck || monster.loot || keepsThePeace(stage, monster)) return false;
  // Outdoors a guard leaves alone whoever keeps to the road.
  if (stage.floor.rooms.length === 0 && holdsPost(stage, monster)) return false;
  for (const attack of attacksOf(monster, stage.player.hero.seals, stage.rules)) {
    const tiles = monster.cooldowns[attack.id] ? undefined : tilesFor(stage, monster, attack);
    if (!tiles) continue;
    const target = stage.player.position;
    monster.windUp = { attack: attack.id, tiles, target, turns: attack.windUp ?? 1 };
    monster.mind = { ...monster.mind, facing: directionTo(monster.position, target) };
    stage.emit({ type: "woundUp", who: who(monster), attack: attack.id }, monster);
    return true;
  }
  return false;
}

/** Spends a turn on a wind-up, and lets it go if that was the last. */
export function release(stage: Stage, monster: Monster): void {
  const plan = monster.windUp;
  if (!plan) return;
  monster.windUp = plan.turns > 1 ? { ...plan, turns: plan.turns - 1 } : undefined;
  const attack = attackIn(stage.rowOf(monster), plan.attack);
  if (monster.windUp || !attack) return;
  unleash(stage, monster, attack, { origin: monster.position, target: plan.target }, plan.tiles);
}

export function unleash(
  stage: Stage,
  monster: Monster,
  attack: Attack,
  aim: Pick<Doing, "origin" | "target">,
  tiles: readonly Point[],
): void {
  rest(monster, attack.id, attack.cooldown);
  unbrace(monster);
  if (attack.uses) monster.spent = { ...monster.spent, [attack.id]: (monster.spent?.[attack.id] ?? 0) + 1 };
  const misses = !stage.landingRoom && tiles.length > 0 && !includes(tiles, stage.player.position);
  perform(stage, attack, { cause: monster.monster, actor: monster, attack: attack.id, ...aim }, tiles);
  if (misses && stage.has(monster)) stage.emit({ type: "missed", who: who(monster) }, monster);
}

export function canBite(stage: Stage, monster: Monster): boolean {
  return (
    stage.rowOf(monster).bite !== undefined &&
    !monster.cooldowns.bite &&
    !monster.loot &&
    !keepsThePeace(stage, monster)
  );
}

/** Bites an adjacent player. Says whether it could. */
export function bite(stage: Stage, monster: Monster): boolean {
  const { player } = stage;
  const row = stage.rowOf(monster);
  const beside = ({ position }: Monster): boolean =>
    distance(position, player.position) === 1 && stage.wasShown(position);
  if (!row.bite || !canBite(stage, monster) || !beside(monster)) return false;
  const fury = monster.conditions.furious ? stage.rules.numbers.fury : 0;
  const damage = Math.max(1, modified(stage, "bite", row.bite.damage + fury, monster));
  unbrace(monster);
  hurt(stage, player, wading(stage, monster, damage), monster.monster, undefined, monster);
  const doing = { cause: monster.monster, actor: monster, origin: monster.position, target: player.position };
  applyEffects(stage, row.bite.effects ?? [], doing, [player]);
  stage.emit({ type: "bit", who: who(monster) }, monster);
  if (row.gait === "dart") rest(monster, "bite", DART_REST);
  return true;
}
