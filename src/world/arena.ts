import { ARENA } from "../content/dungeons";
import { MAP_HEIGHT, MAP_WIDTH } from "../map/cells";
import { cheapest } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Stream } from "../random/stream";
import { fill, type Layout } from "./dig";
import { findTunnel } from "./tunnel";
import type { Arena } from "./zone";

const ARENA_WIDTH = ARENA[0]?.length ?? 0;

/** The columns left for the other rooms of the boss's floor. */
export const WIDTH_BESIDE_ARENA = MAP_WIDTH - ARENA_WIDTH - 3;

/** Digs the boss's room at the east end, with a single way in. */
export function digArena({ map, rooms }: Layout, stream: Stream): Arena | undefined {
  const room = {
    x: MAP_WIDTH - 1 - ARENA_WIDTH,
    y: stream.between(2, MAP_HEIGHT - 2 - ARENA.length),
    width: ARENA_WIDTH,
    height: ARENA.length,
  };
  fill(map, room, TileType.Floor);
  const tunnel = cheapest(
    rooms.map((other) => findTunnel(map, room, other)),
    (tiles) => tiles?.length ?? Number.POSITIVE_INFINITY,
  );
  const door = tunnel?.[0];
  if (!tunnel || !door) return undefined;
  for (const point of tunnel) map.set(point, TileType.Floor);
  map.set(door, TileType.Threshold);
  return { room, door };
}
