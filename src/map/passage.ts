import { cellOf } from "./cells";
import type { GameMap } from "./game-map";
import { DIRECTIONS, type Direction, distance, neighbours, type Point, STRAIGHT_DIRECTIONS } from "./geometry";
import type { TileSet } from "./tile";

/** How far from an obstacle the way round it may lead. */
export const DETOUR_RADIUS = 4;

function sidesStayJoined(map: GameMap, obstacle: Point, footing: TileSet, moves: readonly Direction[]): boolean {
  const sides = neighbours(obstacle, moves).filter((side) => map.is(side, footing));
  const frontier = sides.slice(0, 1);
  const reached = new Set([obstacle, ...frontier].map(cellOf));
  const missing = new Set(sides.slice(1).map(cellOf));
  for (const point of frontier) {
    if (missing.size === 0) break;
    for (const next of neighbours(point, moves)) {
      const cell = cellOf(next);
      if (reached.has(cell) || !map.is(next, footing) || distance(next, obstacle) > DETOUR_RADIUS) continue;
      reached.add(cell);
      missing.delete(cell);
      frontier.push(next);
    }
  }
  return missing.size === 0;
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
