import type { PlayerView } from "../game/view";
import { Distances } from "../map/distances";
import { cheapest, neighbours, type Point, same } from "../map/geometry";
import { TileType, tileSet } from "../map/tile";
import { routeTo } from "./routes";

const PAVED = [TileType.Road, TileType.Sign, TileType.Trail, TileType.Entrance, TileType.Gate];
const ROAD = tileSet((type) => PAVED.includes(type));

/** Where the known road runs on into the fog. */
export function roadEnds({ map }: PlayerView): Point[] {
  return map
    .find(TileType.Road, TileType.Sign)
    .filter((tile) => neighbours(tile).some((next) => !map.isExplored(next)));
}

/**
 * A walk to the nearest of some goals on the road that keeps to it, after joining it by the shortest way: a cut across a
 * bend could pass within reach of a guard. Undefined if the known road leads to none of them.
 */
export function routeByRoad(view: PlayerView, goals: readonly Point[], avoid: readonly Point[]): Point[] | undefined {
  const { map } = view;
  const { position } = view.player;
  const paved = goals.filter((goal) => map.is(goal, ROAD));
  if (paved.length === 0) return undefined;
  if (paved.some((goal) => same(goal, position))) return [];
  const walk = new Distances(map.tiles, paved, ROAD, { avoid });
  if (!map.is(position, ROAD))
    return routeTo(
      view,
      map.find(...PAVED).filter((tile) => walk.reaches(tile)),
      avoid,
    );
  const aim = cheapest(paved, (goal) => Math.abs(goal.x - position.x));
  return aim && walk.reaches(position) ? walk.pathFrom(position, aim) : undefined;
}
