import { MAP_HEIGHT, MAP_WIDTH } from "../../map/cells";
import type { Rectangle } from "../../map/geometry";

export const LEAST_COLUMNS = 80;
export const LEAST_ROWS = 24;
const MOST_COLUMNS = 104;
const MOST_ROWS = 34;
const COMPASS_WIDTH = 11;

export interface Layout {
  /** All that is drawn. Its top row is the header and its bottom row the hints. */
  readonly frame: Rectangle;
  readonly map: Rectangle;
  readonly sidebar: Rectangle;
  readonly log: Rectangle;
  readonly compass: Rectangle;
}

export function fits(columns: number, rows: number): boolean {
  return columns >= LEAST_COLUMNS && rows >= LEAST_ROWS;
}

/** A larger terminal gets a wider sidebar and a longer log, in its centre. */
export function layOut(columns: number, rows: number): Layout {
  const [width, height] = [Math.min(columns, MOST_COLUMNS), Math.min(rows, MOST_ROWS)];
  const [x, y] = [(columns - width) >> 1, (rows - height) >> 1];
  const below = y + 1 + MAP_HEIGHT;
  const gap = height > LEAST_ROWS + 1 ? 1 : 0;
  return {
    frame: { x, y, width, height },
    map: { x, y: y + 1, width: MAP_WIDTH, height: MAP_HEIGHT },
    sidebar: { x: x + MAP_WIDTH + 2, y: y + 1, width: width - MAP_WIDTH - 2, height: MAP_HEIGHT },
    log: { x: x + 1, y: below + gap, width: width - COMPASS_WIDTH - 2, height: height - MAP_HEIGHT - 2 - gap },
    compass: { x: x + width - COMPASS_WIDTH, y: below + gap, width: COMPASS_WIDTH, height: 4 },
  };
}
