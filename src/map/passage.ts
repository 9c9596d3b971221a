import { CELL_COUNT, cellOf } from "./cells";
import type { GameMap } from "./game-map";
import {
  DIRECTIONS,
  type Direction,
  distance,
  includes,
  neighbours,
  type Point,
  STRAIGHT_DIRECTIONS,
} from "./geometry";
import type { TileSet } from "./tile";

/** How far from an obstacle the way round it may lead. */
export const DETOUR_RADIUS = 4;

const reached = new Uint8Array(CELL_COUNT);

function sidesStayJoined(map: GameMap, obstacle: Point, footing: TileSet, moves: readonly Direction[]): boolean {
  const sides = neighbours(obstacle, moves).filter((side) => map.is(side, footing));
  const steps = neighbours({ x: 0, y: 0 }, moves);
  const frontier = sides.slice(0, 1);
  let missing = sides.length - 1;
  reached.fill(0);
  for (const point of [obstacle, ...frontier]) reached[cellOf(point)] = 1;
  for (const point of frontier) {
    if (missing <= 0) break;
    for (const step of steps) {
      const next = { x: point.x + step.x, y: point.y + step.y };
      const cell = cellOf(next);
      if (reached[cell] !== 0 || footing[map.tiles[cell] ?? 0] !== 1) continue;
      const away = distance(next, obstacle);
      if (away > DETOUR_RADIUS) continue;
      reached[cell] = 1;
      if (away === 1 && includes(sides, next)) missing--;
      frontier.push(next);
    }
  }
  return missing <= 0;
}

/**
 * Whether there would be a short way round this tile, with straight moves and with all eight, if it were closed.
 * Closing only such tiles can never split a floor, nor break one of its loops.
 */
export function canGoRound(map: GameMap, obstacle: Point, footing: TileSet): boolean {
  if (!map.is(obstacle, footing) || neighbours(obstacle).every((side) => map.is(side, footing))) return true;
  return (
    sidesStayJoined(map, obstacle, footing, STRAIGHT_DIRECTIONS) && sidesStayJoined(map, obstacle, footing, DIRECTIONS)
  );
}
