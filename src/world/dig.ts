import Digger from "rot-js/lib/map/digger.js";
import { MAP_HEIGHT } from "../map/cells";
import { Distances } from "../map/distances";
import { GameMap } from "../map/game-map";
import {
  centreOf,
  cheapest,
  contains,
  type Point,
  pointsOf,
  type Rectangle,
  STRAIGHT_DIRECTIONS,
} from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import type { Stream } from "../random/stream";
import type { Room } from "./zone";

/** Bare rooms and corridors. */
export interface Digging {
  readonly map: GameMap;
  readonly rooms: readonly Room[];
}

interface DigOrder {
  readonly rooms: number;
  readonly depth: number;
  /** The columns, from the left, that may be dug. */
  readonly width: number;
}

const CORRIDOR_PER_ROOM = 7;
const COLUMNS_FOR_A_WIDE_ROOM = 10;
/** The Digger stops at this many times the area of the rooms that are wanted. More is slower, and no likelier to do. */
const SURPLUS = 1.15;

type Range = [number, number];

/** No room is under 5x4, so that its centre is never beside a doorway. */
function roomSize({ depth, rooms, width }: DigOrder): { roomWidth: Range; roomHeight: Range } {
  if (depth === 0 && rooms > 6) return { roomWidth: [7, 9], roomHeight: [4, 5] };
  if (depth === 0) return { roomWidth: width < COLUMNS_FOR_A_WIDE_ROOM * rooms ? [7, 9] : [8, 11], roomHeight: [5, 6] };
  return depth === 1 ? { roomWidth: [6, 9], roomHeight: [4, 6] } : { roomWidth: [5, 7], roomHeight: [4, 5] };
}

export function fill(map: GameMap, area: Rectangle, type: TileType): void {
  for (const point of pointsOf(area)) map.set(point, type);
}

/**
 * rot-js's Digger cannot be asked for a number of rooms, so it digs all that fit and the spare ones are filled
 * in again. Gives nothing if too few fitted.
 */
export function digRooms(stream: Stream, order: DigOrder): Digging | undefined {
  const map = new GameMap();
  const size = roomSize(order);
  const mean = ([least, most]: Range): number => (least + most) / 2;
  const wanted = order.rooms * mean(size.roomWidth) * mean(size.roomHeight);
  const digger = new Digger(order.width, MAP_HEIGHT, {
    ...size,
    corridorLength: [2, 4],
    dugPercentage: (SURPLUS * wanted) / ((order.width - 2) * (MAP_HEIGHT - 2)),
    // The default is wall-clock time, so a slow machine would dig another map.
    timeLimit: Number.POSITIVE_INFINITY,
  });
  stream.drive(() => digger.create((x, y, wall) => wall || map.set({ x, y }, TileType.Floor)));
  let rooms: Room[] = digger.getRooms().map((room) => ({
    x: room.getLeft(),
    y: room.getTop(),
    width: room.getRight() - room.getLeft() + 1,
    height: room.getBottom() - room.getTop() + 1,
  }));
  if (rooms.length < order.rooms) return undefined;
  for (const spare of stream.shuffled(rooms)) {
    if (rooms.length === order.rooms) break;
    const others = rooms.filter((room) => room !== spare);
    fill(map, spare, TileType.Wall);
    if (joined(map, others)) rooms = others;
    else fill(map, spare, TileType.Floor);
  }
  if (rooms.length !== order.rooms) return undefined;
  const corridors = neededCorridors(map, rooms);
  if (corridors.length > CORRIDOR_PER_ROOM * rooms.length) return undefined;
  const trimmed = new GameMap();
  for (const point of [...rooms.flatMap(pointsOf), ...corridors]) trimmed.set(point, TileType.Floor);
  return { map: trimmed, rooms };
}

function joined(map: GameMap, rooms: readonly Room[]): boolean {
  const reach = new Distances(map.tiles, rooms.slice(0, 1).map(centreOf), WALKABLE, { straightOnly: true });
  return rooms.every((room) => reach.reaches(centreOf(room)));
}

/** The fewest corridor tiles that join the rooms. The Digger's others are dead ends and long ways round nothing. */
function neededCorridors(map: GameMap, rooms: readonly Room[]): Point[] {
  const network = rooms.slice(0, 1).flatMap(pointsOf);
  const corridors: Point[] = [];
  let apart = rooms.slice(1);
  for (;;) {
    const walk = new Distances(map.tiles, network, WALKABLE, { straightOnly: true });
    const nearest = cheapest(apart.flatMap(pointsOf), (point) => walk.at(point));
    if (!nearest) return corridors;
    const path = walk.pathFrom(nearest, nearest, STRAIGHT_DIRECTIONS)?.slice(0, -1) ?? [];
    corridors.push(...path);
    network.push(...path, ...apart.filter((room) => contains(room, nearest)).flatMap(pointsOf));
    apart = apart.filter((room) => !contains(room, nearest));
  }
}
