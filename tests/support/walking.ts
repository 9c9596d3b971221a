import type { GameMap } from "../../src/map/game-map";
import type { Point } from "../../src/map/geometry";
import { TILES, TileType } from "../../src/map/tile";

// Written apart from `src/map`, so that the generator is not checked with its own code.

export const WIDTH = 56;
export const HEIGHT = 18;
export const FOUR_WAYS = [-WIDTH, 1, WIDTH, -1];
export const EIGHT_WAYS = [...FOUR_WAYS, -WIDTH - 1, -WIDTH + 1, WIDTH - 1, WIDTH + 1];

const LASTING_HAZARDS = [TileType.Hole, TileType.Pit, TileType.Spikes, TileType.Web];

export const walkable = (type: TileType): boolean => TILES[type].walkable;

/** Fire and gas count as safe, because they fade. */
export const safe = (type: TileType): boolean => walkable(type) && !LASTING_HAZARDS.includes(type);

export const indexOf = ({ x, y }: Point): number => y * WIDTH + x;

/** Steps from a point to each cell, and -1 where there is no way. */
export function stepsFrom(
  map: GameMap,
  start: Point,
  ways: readonly number[],
  passes: (type: TileType, cell: number) => boolean,
): Int16Array {
  const { tiles } = map;
  const steps = new Int16Array(WIDTH * HEIGHT).fill(-1);
  const queue = [indexOf(start)];
  steps[indexOf(start)] = 0;
  for (const cell of queue) {
    for (const way of ways) {
      const next = cell + way;
      if (steps[next] !== -1 || !passes(tiles[next] ?? TileType.Wall, next)) continue;
      steps[next] = (steps[cell] ?? 0) + 1;
      queue.push(next);
    }
  }
  return steps;
}
