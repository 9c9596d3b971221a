import { cellOf, INTERIOR } from "../map/cells";
import { Distances } from "../map/distances";
import type { GameMap } from "../map/game-map";
import {
  centreOf,
  cheapest,
  contains,
  distance,
  neighbours,
  type Point,
  pointsOf,
  rotate,
  STRAIGHT_DIRECTIONS,
  toward,
} from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import type { Digging } from "./dig";
import type { Room } from "./zone";

/** A place in a room's wall where a doorway could go, and the tile outside it. */
interface Mouth {
  readonly door: Point;
  readonly outside: Point;
}

function mouthsOf(map: GameMap, room: Room): Mouth[] {
  const mouths: Mouth[] = [];
  for (const inside of pointsOf(room)) {
    for (const direction of STRAIGHT_DIRECTIONS) {
      const door = toward(inside, direction);
      const wall = [door, toward(door, rotate(direction, 2)), toward(door, rotate(direction, -2))];
      if (wall.some((point) => map.is(point, WALKABLE))) continue;
      mouths.push({ door, outside: toward(door, direction) });
    }
  }
  return mouths;
}

/** The tiles to dig for the shortest corridor between two rooms that touches nothing else. */
export function findTunnel(map: GameMap, from: Room, to: Room): Point[] | undefined {
  const isRock = (point: Point): boolean =>
    contains(INTERIOR, point) && neighbours(point).every((side) => !map.is(side, WALKABLE));
  const starts = mouthsOf(map, from);
  const through = starts.find((mouth) => contains(to, mouth.outside));
  if (through) return [through.door];
  const ends = new Map(mouthsOf(map, to).map((mouth) => [cellOf(mouth.outside), mouth.door]));
  const routes = starts
    .filter((mouth) => isRock(mouth.outside))
    .map(({ door, outside }) => ({ dug: [door], tip: outside }));
  const reached = new Set(routes.map((route) => cellOf(route.tip)));
  for (const { dug, tip } of routes) {
    const door = ends.get(cellOf(tip));
    if (door) return [...dug, tip, door];
    for (const next of neighbours(tip, STRAIGHT_DIRECTIONS)) {
      if (reached.has(cellOf(next))) continue;
      reached.add(cellOf(next));
      if (isRock(next)) routes.push({ dug: [...dug, tip], tip: next });
    }
  }
  return undefined;
}

const LONGEST_SHORTCUT = 18;
const PAIRS_TRIED = 6;

/** Joins two rooms that are near through the rock and far on foot. Says whether it could. */
export function addLoop({ map, rooms }: Digging): boolean {
  const pairs = rooms.flatMap((from, index) => {
    const walk = map.distancesFrom(centreOf(from), WALKABLE);
    return rooms.slice(index + 1).map((to) => ({
      from,
      to,
      saving: walk.at(centreOf(to)) - 1.5 * distance(centreOf(from), centreOf(to)),
    }));
  });
  const tunnels = pairs
    .sort((a, b) => b.saving - a.saving)
    .slice(0, PAIRS_TRIED)
    .flatMap(({ from, to, saving }) => {
      const tiles = findTunnel(map, from, to);
      return tiles && tiles.length <= LONGEST_SHORTCUT && !adjoin(map, rooms, from, to) ? [{ tiles, saving }] : [];
    });
  const best = cheapest(tunnels, ({ tiles, saving }) => tiles.length / 2 - saving);
  for (const point of best?.tiles ?? []) map.set(point, TileType.Floor);
  return best !== undefined;
}

/** Whether two rooms are joined without passing a third: a second way between those is not much of a loop. */
function adjoin(map: GameMap, rooms: readonly Room[], from: Room, to: Room): boolean {
  const avoid = rooms.filter((room) => room !== from && room !== to).flatMap(pointsOf);
  return new Distances(map.tiles, [centreOf(from)], WALKABLE, { avoid }).reaches(centreOf(to));
}
