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
const PICTURES = { columns: 116, rows: 34, mostColumns: 280, mostRows: 80 };
export const COMPASS = { width: 11, height: 4 };

export interface ScreenLayout {
  /** All that is drawn. Its top row is the header and its bottom row the hints. */
  readonly frame: Rectangle;
  /** The map is in pictures, and shows a part of the floor. */
  readonly hasPictures?: true;
  /** In letters, cells to a tile. */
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

/** Where pictures are asked for, a smaller window will do. */
export function hasPictures(columns: number, rows: number, { hasPixels, look }: Theme): boolean {
  if (!hasPixels || look.tiles === "wide" || look.tiles === "narrow") return false;
  return look.tiles === "pictures" || (columns >= PICTURES.columns && rows >= PICTURES.rows);
}

/** All that the words can spare goes to the map. */
export function layOutPictures(columns: number, rows: number): ScreenLayout {
  const [width, height] = [Math.min(columns, PICTURES.mostColumns), Math.min(rows, PICTURES.mostRows)];
  const [x, y] = [(columns - width) >> 1, (rows - height) >> 1];
  const frame = { x, y, width, height };
  const across = width - Math.max(SIDEBAR.least, Math.round(width / 5));
  if (height < TALL)
    return withCompass(frame, { x, y: y + 1, width: across, height: MAP_HEIGHT }, { hasPictures: true });
  const words = height < 44 ? 4 : height < 56 ? 5 : 6;
  const map = { x, y: y + 1, width: across, height: height - words - 3 };
  const below = map.y + map.height;
  return {
    frame,
    hasPictures: true,
    tileWidth: 1,
    map,
    sidebar: { x: x + across, y: y + 1, width: width - across, height: height - 2 },
    log: { x: x + 1, y: below + 1, width: across - 2, height: words },
    foe: { x: x + 1, y: below, width: across - 2, height: 1 },
  };
}

/** In a short window the log runs under the sidebar too, with the compass at its end. */
function withCompass(frame: Rectangle, map: Rectangle, tiles: Partial<ScreenLayout>): ScreenLayout {
  const { x, y, width, height } = frame;
  const below = map.y + map.height;
  return {
    frame,
    tileWidth: 1,
    ...tiles,
    map,
    sidebar: { x: x + map.width, y: y + 1, width: width - map.width, height: map.height },
    log: { x: x + 1, y: below, width: width - COMPASS.width - 2, height: y + height - 1 - below },
    compass: { x: x + width - COMPASS.width, y: below, ...COMPASS },
  };
}

export function layOutLetters(columns: number, rows: number, theme: Theme): ScreenLayout {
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
  if (height < TALL) return withCompass(frame, map, { tileWidth });
  const sidebar = { x: x + across, y: y + 1, width: width - across, height: height - 2 };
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
