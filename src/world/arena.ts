import { ARENA_SIZE } from "../content/dungeons/arenas";
import { MAP_HEIGHT, MAP_WIDTH } from "../map/cells";
import { cheapest } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Stream } from "../random/stream";
import { type Digging, fill } from "./dig";
import { findTunnel } from "./tunnel";
import type { Arena, Room } from "./zone";

/** The columns left for the other rooms of a floor with an arena. */
export const WIDTH_BESIDE_ARENA = MAP_WIDTH - ARENA_SIZE.width - 3;

/** Somewhere at the east end. */
export function siteArena(stream: Stream): Room {
  return {
    x: MAP_WIDTH - 1 - ARENA_SIZE.width,
    y: stream.between(2, MAP_HEIGHT - 2 - ARENA_SIZE.height),
    ...ARENA_SIZE,
  };
}

/** Digs the boss's room, with a single way in. */
export function digArena({ map, rooms }: Digging, stream: Stream, room: Room = siteArena(stream)): Arena | undefined {
  fill(map, room, TileType.Floor);
  const nearest = rooms.toSorted((a, b) => b.x + b.width - (a.x + a.width)).slice(0, 2);
  const tunnel = cheapest(
    nearest.map((other) => findTunnel(map, room, other)),
    (tiles) => tiles?.length ?? Number.POSITIVE_INFINITY,
  );
  const door = tunnel?.[0];
  if (!tunnel || !door) return undefined;
  for (const point of tunnel) map.set(point, TileType.Floor);
  map.set(door, TileType.Threshold);
  return { room, door };
}
