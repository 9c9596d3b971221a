import { pointOf } from "../map/cells";
import { GameMap } from "../map/game-map";
import type { Point, Rectangle } from "../map/geometry";
import { boundsOf } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Stream } from "../random/stream";
import type { Digging } from "./dig";
import type { Room } from "./zone";

/** What two rectangles share. Its width or height is 0 if they do not meet. */
export function overlap(a: Rectangle, b: Rectangle): Rectangle {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x),
    height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y),
  };
}

export function areaOf({ width, height }: Rectangle): number {
  return width * height;
}

/** As it is, and flipped left to right, top to bottom, and both. */
export const MIRRORS: readonly Point[] = [
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: -1 },
];

function moved({ x, y, width, height }: Rectangle, mirror: Point, by: Point): Rectangle {
  return {
    x: by.x + (mirror.x > 0 ? x : 1 - x - width),
    y: by.y + (mirror.y > 0 ? y : 1 - y - height),
    width,
    height,
  };
}

/**
 * Mirrors and slides a floor, within an area, to where its rooms are worth most. The rooms keep their order.
 * Gives nothing if they are worth nothing anywhere.
 */
export function slide(
  layout: Digging,
  within: Rectangle,
  stream: Stream,
  worth: (rooms: readonly Room[]) => number,
): Digging | undefined {
  const open = layout.map.find(TileType.Floor);
  const bounds = boundsOf(open);
  let best: { mirror: Point; by: Point; rooms: Room[] } | undefined;
  let most = 0;
  for (const mirror of stream.shuffled(MIRRORS)) {
    const corner = moved(bounds, mirror, pointOf(0));
    for (let y = within.y; y + bounds.height <= within.y + within.height; y++) {
      for (let x = within.x; x + bounds.width <= within.x + within.width; x++) {
        const by = { x: x - corner.x, y: y - corner.y };
        const rooms = layout.rooms.map((room) => moved(room, mirror, by));
        const value = worth(rooms);
        if (value <= most) continue;
        most = value;
        best = { mirror, by, rooms };
      }
    }
  }
  if (!best) return undefined;
  const { mirror, by, rooms } = best;
  const map = new GameMap();
  for (const { x, y } of open) map.set({ x: by.x + x * mirror.x, y: by.y + y * mirror.y }, TileType.Floor);
  return { map, rooms };
}
