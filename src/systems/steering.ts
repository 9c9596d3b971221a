// Which tile a monster steps to, and whether a preview can know it.

import { OPEN_AIR, SAFE, TERRAIN } from "../content/terrain";
import { INTERIOR, WHOLE_MAP } from "../map/cells";
import { Distances } from "../map/distances";
import type { GameMap } from "../map/game-map";
import {
  cheapest,
  contains,
  distance,
  neighbours,
  type Point,
  pointsOf,
  STRAIGHT_DIRECTIONS,
  same,
  squaredDistance,
} from "../map/geometry";
import { type TileSet, TileType, tileSet } from "../map/tile";
import type { Monster } from "./components";
import { isOnBeat } from "./posts";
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
export const NEVER = Number.POSITIVE_INFINITY;
const FLANKING_DETOUR = 16;
const BORDER = pointsOf(WHOLE_MAP).filter((tile) => !contains(INTERIOR, tile));

export function footingOf(stage: Stage, monster: Monster): TileSet {
  if (!stage.rowOf(monster).traits) return FOOTINGS.walks;
  const stranded = stage.is(monster, "aquatic") && stage.map.typeAt(monster.position) !== TileType.Water;
  // A tunnel would be a second way into the arena, or into a vault. The zone tells a preview of an unseen arena.
  const isSealed = stage.rules.zones[stage.zone].kind !== "minor" || stage.floor.arena || stage.floor.vaults;
  if (isSealed && stage.is(monster, "burrows")) return FOOTINGS.walks;
  return FOOTINGS[(!stranded && SPECIAL_FOOTINGS.find((trait) => stage.is(monster, trait))) || "walks"];
}

/** The floor as a monster steers by it. */
export interface Chart {
  readonly map: GameMap;
  /** It counts only the bodies that the player knows of. */
  readonly isPlayers: boolean;
}

function wholeChart({ map }: Stage): Chart {
  return { map, isPlayers: false };
}

/** A monster on the screen goes by what the player knows, so that its step can be foreseen. */
export function chartFor(stage: Stage, monster: Monster): Chart {
  return stage.isKnown(monster) && !stage.landingRoom ? { map: stage.knownMap, isPlayers: true } : wholeChart(stage);
}

/** Where what the player knows is no guide, it goes by the floor as it is, and a preview cannot follow it. */
export function stray(stage: Stage, monster: Monster): Chart {
  if (canStep(monster)) stage.strays.push(monster);
  return wholeChart(stage);
}

function openSteps(stage: Stage, monster: Monster, chart: Chart): Point[] {
  const { position } = monster;
  const allowed = footingOf(stage, monster);
  const open = (tile: Point): boolean => {
    if (!chart.map.is(tile, allowed) || !isOnBeat(stage, monster, tile)) return false;
    const body = stage.bodyAt(tile);
    return !body || (chart.isPlayers && !stage.isKnown(body));
  };
  if (!stage.is(monster, "burrows")) return neighbours(position).filter(open);
  // A tunnel is dug with straight moves, so that it can be walked with them.
  const straight = neighbours(position, STRAIGHT_DIRECTIONS).filter((tile) => contains(INTERIOR, tile));
  return [...straight, ...neighbours(position).filter((tile) => chart.map.is(tile, SAFE))].filter(open);
}

/** The cheapest step on known ground; or, failing that, on ground that the player has not seen. */
export function bestStep(stage: Stage, monster: Monster, cost: (tile: Point) => number): Point | undefined {
  const chart = chartFor(stage, monster);
  const step = cheapest(openSteps(stage, monster, chart), cost);
  if (step || !chart.isPlayers) return step;
  const isTempted = neighbours(monster.position).some((side) => stage.isInDoubt(side) && cost(side) < NEVER);
  return isTempted ? cheapest(openSteps(stage, monster, stray(stage, monster)), cost) : undefined;
}

export function canStep({ conditions, cooldowns }: Monster): boolean {
  return !conditions.stuck && !cooldowns.step;
}

/** The walking distances that a monster steers by. */
function walkwayTo(stage: Stage, monster: Monster, { map, isPlayers }: Chart, goal: Point): Distances {
  const allowed = footingOf(stage, monster);
  // Counted as it digs, or it would stall at a corner that it cannot cut.
  if (allowed === FOOTINGS.burrows)
    return new Distances(map.tiles, [goal], allowed, { straightOnly: true, avoid: BORDER });
  const direct = map.distancesFrom(goal, allowed);
  if (stage.rowOf(monster).gait !== "flank") return direct;
  const fellows = stage
    .monsters()
    .flatMap((other) => (other === monster || (isPlayers && !stage.isKnown(other)) ? [] : other.position));
  if (fellows.every((fellow) => direct.at(fellow) > FLANKING_DETOUR)) return direct;
  const detour = new Distances(map.tiles, [goal], allowed, { avoid: fellows, limit: FLANKING_DETOUR });
  return detour.reaches(monster.position) ? detour : direct;
}

/** Whether, for all that the player can see, there could be another way than the one that they know of. */
function mayKnowBetter(stage: Stage, monster: Monster, known: Distances, goal: Point): boolean {
  const stepsBy = (walkway: Distances): number =>
    Math.min(...neighbours(monster.position).map((side) => walkway.at(side)));
  const steps = stepsBy(known);
  const mayFlank =
    stage.rowOf(monster).gait === "flank" &&
    stage.monsters().some((other) => other !== monster && stage.isKnown(other));
  if (steps < distance(monster.position, goal) && !mayFlank) return false;
  const atBest = stage.mapAtBest(footingOf(stage, monster).indexOf(1));
  return stepsBy(walkwayTo(stage, monster, { map: atBest, isPlayers: true }, goal)) !== steps;
}

/** One step nearer on foot; or, where the way is shut, as the crow flies. */
export function stepToward(stage: Stage, monster: Monster, goal: Point): Point | undefined {
  const { position } = monster;
  if (same(position, goal) || !canStep(monster)) return undefined;
  let chart = chartFor(stage, monster);
  const body = distance(position, goal) === 1 && stage.bodyAt(goal);
  if (body && (!chart.isPlayers || stage.isKnown(body))) return undefined;
  let walkway = walkwayTo(stage, monster, chart, goal);
  if (chart.isPlayers && mayKnowBetter(stage, monster, walkway, goal)) {
    chart = stray(stage, monster);
    walkway = walkwayTo(stage, monster, chart, goal);
  }
  const cost = (tile: Point): number => Math.min(walkway.at(tile), 999) * 10_000 + squaredDistance(tile, goal);
  const now = cost(position);
  return cheapest(openSteps(stage, monster, chart), (tile) => (cost(tile) < now ? cost(tile) : NEVER));
}
