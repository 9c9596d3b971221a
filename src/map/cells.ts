import type { Point, Rectangle } from "./geometry";

/** Every floor has this size, so that all of it fits an 80x24 screen. */
export const MAP_WIDTH = 56;
export const MAP_HEIGHT = 18;
export const CELL_COUNT = MAP_WIDTH * MAP_HEIGHT;

export const WHOLE_MAP: Rectangle = { x: 0, y: 0, width: MAP_WIDTH, height: MAP_HEIGHT };

/** All but the outermost ring, which is never open. */
export const INTERIOR: Rectangle = { x: 1, y: 1, width: MAP_WIDTH - 2, height: MAP_HEIGHT - 2 };

export function onMap({ x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < MAP_WIDTH && y < MAP_HEIGHT;
}

/** The index of a point in a floor's arrays; -1, which reads as `undefined`, off the map. */
export function cellOf(point: Point): number {
  return onMap(point) ? point.y * MAP_WIDTH + point.x : -1;
}

export function pointOf(cell: number): Point {
  return { x: cell % MAP_WIDTH, y: (cell / MAP_WIDTH) | 0 };
}
