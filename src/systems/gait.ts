import { OPEN_AIR, SAFE, TERRAIN } from "../content/terrain";
import { INTERIOR, WHOLE_MAP } from "../map/cells";
import { Distances } from "../map/distances";
import {
  cheapest,
  contains,
  directionTo,
  distance,
  neighbours,
  type Point,
  pointsOf,
  rotate,
  STRAIGHT_DIRECTIONS,
  squaredDistance,
  turnBetween,
} from "../map/geometry";
import { type TileSet, TileType, tileSet } from "../map/tile";
import { rest } from "./attacks";
import type { Monster } from "./components";
import { enter } from "./footfall";
import { lay } from "./ground";
import { isOnBeat } from "./posts";
import { reshape } from "./reshape";
import { touchesHole } from "./spills";
import type { Stage } from "./stage";

/** No monster walks into the boss's arena, or out of it. */
function footing(holds: (type: TileType) => boolean): TileSet {
  return tileSet((type) => type !== TileType.Threshold && holds(type));
}

const FOOTINGS = {
  walks: footing((type) => SAFE[type] === 1),
  flies: footing((type) => OPEN_AIR[type] === 1 && !TERRAIN[type].fumes),
  aquatic: footing((type) => type === TileType.Water),
  fireproof: footing((type) => type === TileType.Fire || (SAFE[type] === 1 && type !== TileType.Water)),
  webwalker: footing((type) => SAFE[type] === 1 || type === TileType.Web),
  burrows: footing((type) => SAFE[type] === 1 || type === TileType.Wall),
};
const SPECIAL_FOOTINGS = ["flies", "aquatic", "fireproof", "webwalker", "burrows"] as const;
const NEVER = Number.POSITIVE_INFINITY;
const FLANKING_DETOUR = 16;
const BORDER = pointsOf(WHOLE_MAP).filter((tile) => !contains(INTERIOR, tile));

function footingOf(stage: Stage, monster: Monster): TileSet {
  const stranded = stage.is(monster, "aquatic") && stage.map.typeAt(monster.position) !== TileType.Water;
  // A tunnel would be a second way into the arena, or into a vault.
  if ((stage.floor.arena || stage.floor.vaults) && stage.is(monster, "burrows")) return FOOTINGS.walks;
  return FOOTINGS[(!stranded && SPECIAL_FOOTINGS.find((trait) => stage.is(monster, trait))) || "walks"];
}

function openSteps(stage: Stage, monster: Monster): Point[] {
  const allowed = footingOf(stage, monster);
  const { position } = monster;
  const isOpen = (tile: Point): boolean =>
    stage.map.is(tile, allowed) && !stage.bodyAt(tile) && isOnBeat(stage, monster, tile);
  if (!stage.is(monster, "burrows")) return neighbours(position).filter(isOpen);
  // A tunnel is dug with straight moves, so that it can be walked with them.
  const straight = neighbours(position, STRAIGHT_DIRECTIONS).filter((tile) => contains(INTERIOR, tile));
  return [...straight, ...neighbours(position).filter((tile) => stage.map.is(tile, SAFE))].filter(isOpen);
}

function walk(stage: Stage, monster: Monster, to: Point | undefined): boolean {
  if (!to || monster.conditions.stuck || monster.cooldowns.step) return false;
  const from = monster.position;
  const { trail } = stage.rowOf(monster);
  if (stage.is(monster, "slow") || monster.loot) rest(monster, "step", 1);
  if (stage.map.typeAt(to) === TileType.Wall) reshape(stage, to, TileType.Rubble);
  enter(stage, monster, to);
  if (trail !== undefined && !touchesHole(stage, from)) lay(stage, from, trail);
  return true;
}

/** Turns a shield a quarter at most. */
export function turnToward(monster: Monster, goal: Point): void {
  const { facing } = monster.mind;
  const turn = Math.max(-2, Math.min(2, turnBetween(facing, directionTo(monster.position, goal))));
  if (turn !== 0) monster.mind = { ...monster.mind, facing: rotate(facing, turn) };
}

/** The walking distances that a monster steers by. */
function walkwayTo(stage: Stage, monster: Monster, goal: Point): Distances {
  const { map } = stage;
  const allowed = footingOf(stage, monster);
  // Counted as it digs, or it would stall at a corner that it cannot cut.
  if (allowed === FOOTINGS.burrows)
    return new Distances(map.tiles, [goal], allowed, { straightOnly: true, avoid: BORDER });
  const direct = map.distancesFrom(goal, allowed);
  if (stage.rowOf(monster).gait !== "flank") return direct;
  const fellows = stage.monsters().flatMap((other) => (other === monster ? [] : other.position));
  if (fellows.every((fellow) => direct.at(fellow) > FLANKING_DETOUR)) return direct;
  const detour = new Distances(map.tiles, [goal], allowed, { avoid: fellows, limit: FLANKING_DETOUR });
  return detour.reaches(monster.position) ? detour : direct;
}

/** One step nearer on foot; or, where the way is shut, as the crow flies. */
export function approach(stage: Stage, monster: Monster, goal: Point): boolean {
  const { position } = monster;
  if (distance(position, goal) === 1 && stage.bodyAt(goal)) return false;
  const walkway = walkwayTo(stage, monster, goal);
  const cost = (tile: Point): number => Math.min(walkway.at(tile), 999) * 10_000 + squaredDistance(tile, goal);
  const now = cost(position);
  return walk(
    stage,
    monster,
    cheapest(openSteps(stage, monster), (tile) => (cost(tile) < now ? cost(tile) : NEVER)),
  );
}

/** A step that ends beside the player, on a tile that the player was shown. */
export function pounce(stage: Stage, monster: Monster): boolean {
  const prey = stage.player.position;
  if (distance(monster.position, prey) !== 2) return false;
  const cost = (tile: Point): number =>
    distance(tile, prey) === 1 && stage.wasShown(tile) ? squaredDistance(tile, prey) : NEVER;
  return walk(stage, monster, cheapest(openSteps(stage, monster), cost));
}

/** A step to the tile farthest from the player among those that suit, such as those with a clear shot. */
export function sidestep(stage: Stage, monster: Monster, suits: (tile: Point) => boolean): boolean {
  const cost = (tile: Point): number => (suits(tile) ? -squaredDistance(tile, stage.player.position) : NEVER);
  return walk(stage, monster, cheapest(openSteps(stage, monster), cost));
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

/** Steps out of fire or gas. Says whether it did. */
export function leaveFumes(stage: Stage, monster: Monster): boolean {
  const { map, rules } = stage;
  const suffers =
    rules.terrain[map.typeAt(monster.position)].fumes && !map.is(monster.position, footingOf(stage, monster));
  return (
    suffers === true && stage.rowOf(monster).gait !== "still" && walk(stage, monster, openSteps(stage, monster)[0])
  );
}

/** A thief's way out: down the hole that is the shortest walk away, or just away. */
export function flee(stage: Stage, thief: Monster): boolean {
  const holes = stage.map.find(TileType.Hole).filter((hole) => !stage.bodyAt(hole));
  const run = stage.map.distancesFrom(thief.position, footingOf(stage, thief));
  const hole = cheapest(holes, (each) => Math.min(...neighbours(each).map((edge) => run.at(edge))));
  if (!hole) return retreat(stage, thief);
  return distance(hole, thief.position) === 1 ? walk(stage, thief, hole) : approach(stage, thief, hole);
}
