import RecursiveShadowcasting from "rot-js/lib/fov/recursive-shadowcasting.js";
import { CELL_COUNT, cellOf, MAP_HEIGHT, MAP_WIDTH } from "./cells";
import type { Point } from "./geometry";
import { TRANSPARENT } from "./tile";

/**
 * The cells in view from one point. rot-js's field of view is one-way for some pairs of tiles, so only the
 * player's is ever computed, and a monster sees the player exactly when it is in it.
 */
export class Sight {
  readonly lit = new Uint8Array(CELL_COUNT);
  readonly cells: number[] = [];

  constructor(tiles: Uint8Array, from: Point, radius: number) {
    // rot-js asks about, and reports, cells off the map.
    const inside = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < MAP_WIDTH && y < MAP_HEIGHT;
    const passes = (x: number, y: number): boolean => inside(x, y) && TRANSPARENT[tiles[y * MAP_WIDTH + x] ?? 0] === 1;
    new RecursiveShadowcasting(passes).compute(from.x, from.y, radius, (x, y) => {
      const cell = y * MAP_WIDTH + x;
      if (!inside(x, y) || this.lit[cell]) return;
      this.lit[cell] = 1;
      this.cells.push(cell);
    });
  }

  has(point: Point): boolean {
    return this.lit[cellOf(point)] === 1;
  }
}
