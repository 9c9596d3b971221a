// Where things go on a screen that is played with the thumbs. Its map shows a part of the floor, and its words are narrow.

import { MAP_HEIGHT } from "../../map/cells";
import type { Rectangle } from "../../map/geometry";

const LEAST = { upright: { columns: 48, rows: 38 }, sideways: { columns: 96, rows: 24 } };
/** Three rows of small letters are about as tall as a thumb is wide. */
export const BUTTON_ROWS = 3;
const BLOCK = 3 * BUTTON_ROWS;
const STATUS_ROWS = 7;
const WORDS = { least: 5, most: 8 };
const SIDE = { least: 26, most: 33 };

export interface TouchLayout {
  readonly isUpright: boolean;
  /** What a panel may cover. Its top row is the header. */
  readonly frame: Rectangle;
  readonly map: Rectangle;
  readonly log: Rectangle;
  /** The player, and what is in sight. */
  readonly status: readonly [Rectangle, Rectangle];
  readonly offers: Rectangle;
  /** Each of these is three buttons by three. */
  readonly usual: Rectangle;
  readonly pad: Rectangle;
}

function holds(least: { columns: number; rows: number }, columns: number, rows: number): boolean {
  return columns >= least.columns && rows >= least.rows;
}

export function fitsTouch(columns: number, rows: number): boolean {
  return holds(LEAST.upright, columns, rows) || holds(LEAST.sideways, columns, rows);
}

/** The rows of the log, where it shares so many with the map. */
function wordRows(shared: number): number {
  return Math.max(WORDS.least, Math.min(WORDS.most, shared - MAP_HEIGHT));
}

function upright(width: number, height: number): TouchLayout {
  const frame = { x: 0, y: 0, width, height: height - BLOCK - BUTTON_ROWS };
  const words = wordRows(frame.height - 1 - STATUS_ROWS);
  const map = { x: 0, y: 1, width, height: frame.height - 1 - STATUS_ROWS - words };
  const half = { y: 1 + map.height, width: (width - 2) >> 1, height: STATUS_ROWS };
  const padWidth = 3 * Math.round(width / 8.5);
  const block = { y: height - BLOCK, height: BLOCK };
  return {
    isUpright: true,
    frame,
    map,
    log: { x: 1, y: frame.height - words, width: width - 2, height: words },
    status: [
      { ...half, x: 1 },
      { ...half, x: half.width + 2 },
    ],
    offers: { x: 0, y: frame.height, width, height: BUTTON_ROWS },
    usual: { ...block, x: 0, width: width - padWidth },
    pad: { ...block, x: width - padWidth, width: padWidth },
  };
}

function sideways(width: number, height: number): TouchLayout {
  const side = Math.min(SIDE.most, Math.max(SIDE.least, width >> 2));
  const frame = { x: side, y: 0, width: width - 2 * side, height };
  const words = wordRows(height - 1);
  const [right, above] = [width - side, height - BLOCK];
  const column = { x: right + 1, width: side - 1 };
  const block = { y: above, width: side, height: BLOCK };
  return {
    isUpright: false,
    frame,
    map: { ...frame, y: 1, height: height - 1 - words },
    log: { x: side + 1, y: height - words, width: frame.width - 2, height: words },
    status: [
      { ...column, y: 0, height: STATUS_ROWS },
      { ...column, y: STATUS_ROWS, height: above - STATUS_ROWS },
    ],
    offers: { x: 0, y: 0, width: side, height: above },
    usual: { ...block, x: 0 },
    pad: { ...block, x: right },
  };
}

export function layOutTouch(columns: number, rows: number): TouchLayout {
  const isUpright = !holds(LEAST.sideways, columns, rows) || (2 * rows > columns && rows >= LEAST.upright.rows);
  return isUpright ? upright(columns, rows) : sideways(columns, rows);
}
