// A replay holds cells as its recorder's terminal showed them. This fits them to the terminal that is watching.

import { TERRAIN } from "../../../content/terrain";
import { TILES } from "../../../map/tile";
import type { Frame } from "../../../save/replay/frame-diff";
import type { Capabilities, ColourDepth } from "../../../terminal/capabilities";
import {
  BOLD,
  backgroundOf,
  DEFAULT_COLOUR,
  flagsOf,
  foregroundOf,
  Grid,
  INVERSE,
  type Style,
  style,
  UNDERLINE,
} from "../../../terminal/grid";
import { cellCode } from "../../../terminal/harmless";

const TERRAIN_ASCII = new Map(Object.values(TILES).map(({ char, type }) => [char, TERRAIN[type].ascii]));
const OTHER_ASCII: readonly (readonly [RegExp, string])[] = [
  [/[─━═–—]/, "-"],
  [/[│┃║]/, "|"],
  [/[\u2500-\u257f]/, "+"],
  [/[\u2580-\u259f]/, "#"],
  [/[←◄‹«]/, "<"],
  [/[→►›»]/, ">"],
  [/↓/, "v"],
  [/[•♦]/, "*"],
  [/¡/, "]"],
  [/[∙…]/, "."],
  [/×/, "x"],
];

function asciiFor(code: number): number {
  if (code < 0x7f) return code;
  const glyph = String.fromCodePoint(code);
  const plain = TERRAIN_ASCII.get(glyph) ?? OTHER_ASCII.find(([kind]) => kind.test(glyph))?.[1];
  const found = (plain ?? glyph.normalize("NFD")).charCodeAt(0);
  return found < 0x7f ? found : 0x3f;
}

const [BLACK, WHITE, BRIGHT] = [0, 7, 8];

/** By hue, not by distance: the nearest basic colour to anything dark is black, and remembered tiles would vanish. */
function basicColour(colour: number, isPaper: boolean): number {
  if (colour < 16 || colour === DEFAULT_COLOUR) return colour;
  const cube = colour - 16;
  const grey = (colour - 232) / 4.6;
  const levels = colour >= 232 ? [grey, grey, grey] : [Math.floor(cube / 36), Math.floor(cube / 6) % 6, cube % 6];
  const [most, least] = [Math.max(...levels), Math.min(...levels)];
  // A faint wash would become a glaring block, and hide the strong ones that are warnings.
  if (isPaper && (most <= 1 || least >= 4)) return most <= 1 ? BLACK : WHITE;
  if (most === least && isPaper) return most < 2.5 ? BLACK : WHITE;
  if (most === least) return most === 0 ? BLACK : most < 2.5 ? BLACK + BRIGHT : most < 4.5 ? WHITE : WHITE + BRIGHT;
  const hue = levels.reduce((sum, level, bit) => sum + (level >= (most + least) / 2 ? 1 << bit : 0), 0);
  return most >= 5 && !isPaper ? hue + BRIGHT : hue;
}

function styleFor(recorded: Style, colours: ColourDepth): Style {
  const valid = (colour: number): number => (colour > 255 ? DEFAULT_COLOUR : colour);
  const [fg, bg] = [valid(foregroundOf(recorded)), valid(backgroundOf(recorded))];
  const flags = flagsOf(recorded) & (BOLD | UNDERLINE | INVERSE);
  if (colours === 256) return style(fg, bg, flags);
  const paper = basicColour(bg, true);
  // Without colour, a tinted cell, such as one about to be struck, still has to stand out.
  const isTinted = paper !== DEFAULT_COLOUR && paper % BRIGHT !== BLACK && paper % BRIGHT !== WHITE;
  if (colours === 0) return style(DEFAULT_COLOUR, DEFAULT_COLOUR, isTinted ? flags | INVERSE : flags);
  const ink = basicColour(fg, false);
  const shown = (colour: number): number => (colours === 8 && colour < 16 ? colour % BRIGHT : colour);
  const ground = paper === DEFAULT_COLOUR ? BLACK : shown(paper);
  const vanishes = fg !== bg && shown(ink) === ground;
  return style(vanishes ? (ground === WHITE ? BLACK : WHITE) : ink, paper, flags);
}

/** Where a window too small for the frame begins, so as to keep the cursor, which rests on the player, in view. */
function windowStart(length: number, room: number, cursor: number | undefined): number {
  const margin = Math.floor(room / 4);
  return Math.max(0, Math.min(length - room, (cursor ?? 0) + margin + 1 - room));
}

/** A file may hold anything, so every glyph and style is made safe here. */
export function adapt(frame: Frame, columns: number, rows: number, { colours, unicode }: Capabilities): Grid {
  const grid = new Grid(columns, rows);
  const left = windowStart(frame.width, columns, frame.cursor?.x);
  const top = windowStart(frame.height, rows, frame.cursor?.y);
  const [width, height] = [Math.min(columns, frame.width), Math.min(rows, frame.height)];
  let [recorded, look] = [-1, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0, cell = (top + y) * frame.width + left; x < width; x++, cell++) {
      const code = cellCode(frame.glyphs[cell] ?? 0x20);
      if (frame.styles[cell] !== recorded) {
        recorded = frame.styles[cell] ?? 0;
        look = styleFor(recorded, colours);
      }
      grid.glyphs[y * columns + x] = unicode ? code : asciiFor(code);
      grid.styles[y * columns + x] = look;
    }
  }
  const cursor = frame.cursor && { x: frame.cursor.x - left, y: frame.cursor.y - top };
  grid.cursor = cursor && cursor.x >= 0 && cursor.y >= 0 && cursor.x < columns && cursor.y < rows ? cursor : undefined;
  return grid;
}
