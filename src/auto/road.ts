import { Distances } from "../map/distances";
import type { GameMap } from "../map/game-map";
import { cheapest, neighbours, type Point, squaredDistance } from "../map/geometry";
import { TileType, tileSet } from "../map/tile";

const PAVED = [TileType.Road, TileType.Sign, TileType.Trail, TileType.Entrance, TileType.Gate];
const ROAD = tileSet((type) => PAVED.includes(type));

/** Where the known road runs on into the fog. */
export function roadEnds(map: GameMap): Point[] {
  return map
    .find(TileType.Road, TileType.Sign)
    .filter((tile) => neighbours(tile).some((next) => !map.isExplored(next)));
}

/**
 * A walk that joins the road by `join`, and keeps to it as far as the nearest goal: a cut across a bend could pass
 * within reach of a guard. Undefined unless the goals are all on the road, and the known road leads to one.
 */
export function routeByRoad(
  map: GameMap,
  from: Point,
  goals: readonly Point[],
  avoid: readonly Point[],
  join: (road: readonly Point[]) => Point[] | undefined,
): Point[] | undefined {
  if (goals.length === 0 || !goals.every((goal) => map.is(goal, ROAD))) return undefined;
  const walk = new Distances(map.tiles, goals, ROAD, { avoid });
  const approach = walk.reaches(from) ? [] : join(map.find(...PAVED).filter((tile) => walk.reaches(tile)));
  const aim = cheapest(goals, (goal) => squaredDistance(goal, from));
  const rest = approach && aim && walk.pathFrom(approach.at(-1) ?? from, aim);
  return approach && rest && [...approach, ...rest];
}
