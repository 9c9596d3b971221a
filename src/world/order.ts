import { SAFE } from "../content/terrain";
import type { GameMap } from "../map/game-map";
import { centreOf, type Point, pointsOf } from "../map/geometry";
import { type TileSet, WALKABLE } from "../map/tile";
import type { Room } from "./zone";

/** The one, two or four tiles in the middle of a room. They are kept safe to walk on. */
export function middleOf(room: Room): Point[] {
  const x = room.x + ((room.width - 1) >> 1);
  const y = room.y + ((room.height - 1) >> 1);
  return pointsOf({ x, y, width: 2 - (room.width % 2), height: 2 - (room.height % 2) });
}

export function byWalkingDistance(map: GameMap, rooms: readonly Room[], first: Room): Room[] {
  const walk = map.distancesFrom(centreOf(first), WALKABLE);
  return rooms.toSorted((a, b) => walk.at(centreOf(a)) - walk.at(centreOf(b)));
}

/** Whether the last room is the farthest from the first, from any middle tile to any, round hazards or not. */
export function lastIsFarthest(map: GameMap, rooms: readonly Room[]): boolean {
  const [first, last] = [rooms[0], rooms.at(-1)];
  if (!first || !last) return false;
  const holds = (start: Point, footing: TileSet): boolean => {
    const walk = map.distancesFrom(start, footing);
    const steps = (room: Room): number[] => middleOf(room).map((point) => walk.at(point));
    return Math.min(...steps(last)) > Math.max(...rooms.slice(0, -1).flatMap(steps));
  };
  return middleOf(first).every((start) => holds(start, WALKABLE) && holds(start, SAFE));
}
