import { MAP_HEIGHT, MAP_WIDTH } from "../../map/cells";
import type { Rectangle } from "../../map/geometry";
import type { Theme } from "../theme/theme";

export const LEAST_COLUMNS = 80;
export const LEAST_ROWS = 24;
const SIDEBAR = { least: 24, most: 48 };
const MOST_ROWS = { plain: 36, withSection: 48 };
const SECTION = { least: 9, most: 15 };
/** From this height on, the sidebar runs down beside the log and holds the forecasts. */
const TALL = 30;
export const COMPASS = { width: 11, height: 4 };

export interface ScreenLayout {
  /** All that is drawn. Its top row is the header and its bottom row the hints. */
  readonly frame: Rectangle;
  /** Cells to a tile. */
  readonly tileWidth: number;
  readonly map: Rectangle;
  /** With its rule, on the left. */
  readonly sidebar: Rectangle;
  readonly log: Rectangle;
  /** Beside the log, unless the sidebar has it. */
  readonly compass?: Rectangle;
  /** Above the map, column for column. */
  readonly section?: Rectangle;
  /** Under the map, for a keeper's health. */
  readonly foe?: Rectangle;
}

export function fits(columns: number, rows: number): boolean {
  return columns >= LEAST_COLUMNS && rows >= LEAST_ROWS;
}

export function layOut(columns: number, rows: number, theme: Theme): ScreenLayout {
  const tileWidth = theme.look.tiles !== "narrow" && columns >= 2 * MAP_WIDTH + SIDEBAR.least ? 2 : 1;
  const across = tileWidth * MAP_WIDTH;
  const width = Math.min(columns, across + SIDEBAR.most);
  const height = Math.min(rows, theme.hasPixels ? MOST_ROWS.withSection : MOST_ROWS.plain);
  const [x, y] = [(columns - width) >> 1, (rows - height) >> 1];
  const frame = { x, y, width, height };
  const spare = height - LEAST_ROWS;
  const strip =
    theme.hasPixels && spare >= SECTION.least + 3 ? Math.min(SECTION.most, Math.max(SECTION.least, spare - 8)) : 0;
  const map = { x, y: y + 1 + (strip && strip + 1), width: across, height: MAP_HEIGHT };
  const [below, bottom] = [map.y + MAP_HEIGHT, y + height - 1];
  const sidebar = { x: x + across, y: y + 1, width: width - across, height: height < TALL ? MAP_HEIGHT : height - 2 };
  if (height < TALL) {
    const log = { x: x + 1, y: below, width: width - COMPASS.width - 2, height: bottom - below };
    return { frame, tileWidth, map, sidebar, log, compass: { x: x + width - COMPASS.width, y: below, ...COMPASS } };
  }
  return {
    frame,
    tileWidth,
    map,
    sidebar,
    log: { x: x + 1, y: below + 2, width: across - 2, height: bottom - below - 2 },
    section: strip > 0 ? { x, y: y + 1, width: across, height: strip } : undefined,
    foe: { x: x + 1, y: below, width: across - 2, height: 1 },
  };
}
