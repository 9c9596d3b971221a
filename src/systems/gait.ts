import {
  cheapest,
  directionTo,
  distance,
  neighbours,
  type Point,
  rotate,
  squaredDistance,
  turnBetween,
} from "../map/geometry";
import { HOLES, TileType } from "../map/tile";
import type { Monster } from "./components";
import { rest } from "./conditions";
import { enter } from "./footfall";
import { lay } from "./ground";
import { reshape } from "./reshape";
import { touchesHole } from "./spills";
import type { Stage } from "./stage";
import { bestStep, type Chart, canStep, chartFor, footingOf, NEVER, stepToward, stray } from "./steering";

function walk(stage: Stage, monster: Monster, to: Point | undefined): boolean {
  if (!to || !canStep(monster)) return false;
  if (stage.isKnown(monster) && !stage.landingRoom && !stage.wasShown(to)) stray(stage, monster);
  // What the player remembers of a tile may no longer be so.
  const isPassable = stage.map.is(to, footingOf(stage, monster)) || (monster.loot && stage.map.is(to, HOLES));
  if (!isPassable || stage.bodyAt(to)) return false;
  if (stage.is(monster, "slow") || monster.loot) rest(monster, "step", 1);
  stride(stage, monster, to);
  return true;
}

/** A step of the monster's own, whether or not it is rested. */
export function stride(stage: Stage, monster: Monster, to: Point): void {
  const from = monster.position;
  const { trail } = stage.rowOf(monster);
  if (stage.map.typeAt(to) === TileType.Wall) reshape(stage, to, TileType.Rubble);
  enter(stage, monster, to);
  if (trail !== undefined && !touchesHole(stage, from)) lay(stage, from, trail);
}

/** Turns a shield a quarter at most. */
export function turnToward(monster: Monster, goal: Point): void {
  const { facing } = monster.mind;
  const turn = Math.max(-2, Math.min(2, turnBetween(facing, directionTo(monster.position, goal))));
  if (turn !== 0) monster.mind = { ...monster.mind, facing: rotate(facing, turn) };
}

export function approach(stage: Stage, monster: Monster, goal: Point): boolean {
  return walk(stage, monster, stepToward(stage, monster, goal));
}

/** A step that ends beside the player, on a tile that the player was shown. */
export function pounce(stage: Stage, monster: Monster): boolean {
  const prey = stage.player.position;
  if (distance(monster.position, prey) !== 2) return false;
  const cost = (tile: Point): number =>
    distance(tile, prey) === 1 && stage.wasShown(tile) ? squaredDistance(tile, prey) : NEVER;
  return walk(stage, monster, bestStep(stage, monster, cost));
}

/** A step to the tile farthest from the player among those that suit, such as those with a clear shot. */
export function sidestep(stage: Stage, monster: Monster, suits: (tile: Point) => boolean): boolean {
  const cost = (tile: Point): number => (suits(tile) ? -squaredDistance(tile, stage.player.position) : NEVER);
  return walk(stage, monster, bestStep(stage, monster, cost));
}

export function retreat(stage: Stage, monster: Monster): boolean {
  const threat = stage.player.position;
  return sidestep(stage, monster, (tile) => distance(tile, threat) > distance(monster.position, threat));
}

/** A shooter gives ground only every other turn, so it can be caught. */
export function backOff(stage: Stage, monster: Monster): boolean {
  if (monster.cooldowns.retreat || !retreat(stage, monster)) return false;
  rest(monster, "retreat", 1);
  return true;
}

/** Whether a monster stands in fire or gas that it minds, or in water that quenches it. */
export function isInHarm(stage: Stage, monster: Monster): boolean {
  const type = stage.map.typeAt(monster.position);
  const isHarmful = stage.rules.terrain[type].fumes || (type === TileType.Water && stage.is(monster, "fireproof"));
  return isHarmful === true && !footingOf(stage, monster)[type] && stage.rowOf(monster).gait !== "still";
}

/** Steps out of it. Says whether it did. */
export function leaveFumes(stage: Stage, monster: Monster): boolean {
  const leaves =
    isInHarm(stage, monster) &&
    walk(
      stage,
      monster,
      bestStep(stage, monster, () => 0),
    );
  if (leaves) stage.manoeuvres.set(monster.id, "backsOff");
  return leaves;
}

/** A thief's way out: down the hole that is the shortest walk away, or just away. */
export function flee(stage: Stage, thief: Monster): boolean {
  const nearestHole = ({ map }: Chart): Point | undefined => {
    const run = map.distancesFrom(thief.position, footingOf(stage, thief));
    const holes = map.find(TileType.Hole).filter((hole) => !stage.wasShown(hole) || !stage.bodyAt(hole));
    return cheapest(holes, (each) => Math.min(...neighbours(each).map((edge) => run.at(edge))));
  };
  const chart = chartFor(stage, thief);
  const hole = nearestHole(chart) ?? (chart.isPlayers && stage.hasBelow ? nearestHole(stray(stage, thief)) : undefined);
  if (!hole) return retreat(stage, thief);
  return distance(hole, thief.position) === 1 ? walk(stage, thief, hole) : approach(stage, thief, hole);
}
