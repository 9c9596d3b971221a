import type { GameMap } from "../map/game-map";
import {
  contains,
  type Direction,
  grown,
  neighbours,
  type Point,
  pointsOf,
  type Rectangle,
  rotate,
  STRAIGHT_DIRECTIONS,
  toward,
} from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import type { Stream } from "../random/stream";
import type { Digging } from "./dig";

const ARCH_CHANCE = 0.3;
const DEEPEST_ARCH = 3;

/** The open tiles in a room's walls. */
export function doorwaysOf(map: GameMap, room: Rectangle): Point[] {
  return pointsOf(grown(room, 1)).filter((tile) => !contains(room, tile) && map.is(tile, WALKABLE));
}

/** The tiles just inside them. */
export function doorstepsOf(map: GameMap, room: Rectangle): Point[] {
  return doorwaysOf(map, room)
    .flatMap((door) => neighbours(door, STRAIGHT_DIRECTIONS))
    .filter((tile) => contains(room, tile));
}

/** Widens some short, straight ways out of rooms to two or three abreast, so that one body cannot hold them. */
export function widenArches({ map, rooms }: Digging, stream: Stream): void {
  const doorways = rooms.flatMap((room) => doorwaysOf(map, room).map((door) => ({ room, door })));
  for (const { room, door } of doorways) {
    const out = STRAIGHT_DIRECTIONS.find((direction) => contains(room, toward(door, direction, -1)));
    if (!out || !stream.chance(ARCH_CHANCE)) continue;
    for (const side of [rotate(out, 2), rotate(out, -2)]) {
      const start = toward(door, side);
      if (!contains(room, toward(start, out, -1))) continue;
      for (const tile of laneFrom(map, start, out, side)) map.set(tile, TileType.Floor);
    }
  }
}

/** The rock to cut from here to open ground, if it runs along the passage and breaks into nothing else. */
function laneFrom(map: GameMap, start: Point, out: Direction, side: Direction): Point[] {
  const lane: Point[] = [];
  for (let tile = start; !map.is(tile, WALKABLE); tile = toward(tile, out)) {
    const hugs = map.is(toward(tile, side, -1), WALKABLE) && !map.is(toward(tile, side), WALKABLE);
    if (!hugs || lane.length === DEEPEST_ARCH) return [];
    lane.push(tile);
  }
  return lane;
}
