// The first fight of a run: a guard just inside a door, with a hole at its back.

import type { MonsterId } from "../content/monsters";
import { centreOf, cheapest, contains, includes, neighbours, type Point, STRAIGHT_DIRECTIONS } from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import type { Digging } from "./dig";
import { doorstepsOf, doorwaysOf } from "./doorways";
import { middleOf } from "./order";
import type { Site } from "./site";

/** Three tiles in a row. */
export interface Porch {
  readonly door: Point;
  readonly post: Point;
  readonly hole: Point;
}

/** At the doorway nearest the way in, if that is the only way on, is one tile wide and has room behind it. */
export function porchOf({ map, rooms: [first, ...others] }: Digging): Porch | undefined {
  if (!first) return undefined;
  const walk = map.distancesFrom(centreOf(first), WALKABLE);
  const doors = others.flatMap((room) => doorwaysOf(map, room).map((door) => ({ room, door })));
  const nearest = cheapest(doors, ({ door }) => walk.at(door));
  if (!nearest) return undefined;
  const { room, door } = nearest;
  const rest = map.distancesFrom(door, WALKABLE);
  if (doors.some((other) => walk.at(other.door) < walk.at(door) + rest.at(other.door))) return undefined;
  const post = neighbours(door, STRAIGHT_DIRECTIONS).find((tile) => contains(room, tile));
  const hole = post && { x: 2 * post.x - door.x, y: 2 * post.y - door.y };
  return post && hole && !includes([...middleOf(room), ...doorstepsOf(map, room)], hole)
    ? { door, post, hole }
    : undefined;
}

/** The door is shut, so the sleeper is met from beside it, and has yet to strike. Says whether all found a place. */
export function seatPorter({ bare, map, furnisher, populator, below }: Site, kind: MonsterId): boolean {
  const porch = porchOf(bare);
  if (!porch || !below?.canLandAt(porch.hole) || !furnisher.place(porch.hole, TileType.Hole)) return false;
  below.furnisher.reserve(porch.hole);
  furnisher.reserve(porch.post, porch.hole);
  map.set(porch.door, TileType.Door);
  populator.spawns.monsters.push({ kind, tier: 0, awake: false, guard: true, ...porch.post });
  return true;
}
