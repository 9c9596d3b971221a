import type { Deed } from "../content/effects";
import { OPEN_AIR } from "../content/terrain";
import type { GameMap } from "../map/game-map";
import {
  DIRECTIONS,
  directionTo,
  distance,
  line,
  neighbours,
  type Point,
  pointsOf,
  rotate,
  STRAIGHT_DIRECTIONS,
  squareAround,
  toward,
} from "../map/geometry";
import { TileType, tileSet } from "../map/tile";

const WATER = tileSet((type) => type === TileType.Water);

/** A line as far as the first obstacle, which is not part of it. */
function ray(map: GameMap, from: Point, to: Point, length: number): Point[] {
  const points = line(from, to, length);
  const stop = points.findIndex((point) => !map.is(point, OPEN_AIR));
  return stop < 0 ? points : points.slice(0, stop);
}

/** The tiles that a deed covers when done from `origin` at `target`. */
export function areaOf(
  map: GameMap,
  { form, range }: Pick<Deed, "form" | "range">,
  origin: Point,
  target: Point,
): Point[] {
  const open = (points: readonly Point[]): Point[] => points.filter((point) => map.is(point, OPEN_AIR));
  const facing = directionTo(origin, target);
  switch (form) {
    case "self":
      return [];
    case "spot":
      return [target];
    case "cross":
      return open([target, ...neighbours(target, STRAIGHT_DIRECTIONS)]);
    case "burst":
      return open([target, ...neighbours(target)]);
    case "earshot":
      return open(pointsOf(squareAround(target, 2)));
    case "beam":
      return ray(map, origin, target, range);
    case "lane":
      return ray(map, origin, toward(origin, facing), range);
    case "sweep":
      return open(neighbours(origin, [facing, rotate(facing, -1), rotate(facing, 1)]));
    case "ring":
      return open(neighbours(origin));
    case "star":
      return DIRECTIONS.flatMap((direction) => ray(map, origin, toward(origin, direction), range));
    case "pool": {
      const swim = map.distancesFrom(origin, WATER);
      return pointsOf(squareAround(origin, range)).filter(
        (point) => distance(point, origin) > 0 && swim.at(point) <= range,
      );
    }
  }
}
