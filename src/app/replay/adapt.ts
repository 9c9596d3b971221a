// An old replay's frame holds cells as its recorder's terminal showed them. This fits them to the one that is watching.

import { cached } from "../../data/cached";
import type { Frame } from "../../save/replay/frames";
import { cellCode } from "../../terminal/cells";
import { type Colour, channelsOf, DEFAULT_COLOUR, indexed, isRgb, TRUE_COLOUR } from "../../terminal/colour";
import { Grid } from "../../terminal/grid";
import { BOLD, type CellStyle, flagsOf, INVERSE, style, UNDERLINE } from "../../terminal/style";
import { flipped, mix, WHITE as PURE_WHITE } from "../../ui/theme/colours";
import { asciiFor, canShow, repertoireOf } from "../../ui/theme/glyphs";
import type { Look } from "../../ui/theme/theme";

const [BLACK, BLUE, WHITE, BRIGHT] = [0, 4, 7, 8];

/** By hue, not by distance: the nearest basic colour to anything dark is black, and remembered tiles would vanish. */
function basicColour(colour: Colour, isPaper: boolean): Colour {
  if (colour < 16 || colour === DEFAULT_COLOUR) return colour;
  const channels = channelsOf(colour);
  const [most, least] = [Math.max(...channels), Math.min(...channels)];
  // A faint wash would become a glaring block, and hide the strong ones that are warnings.
  if (isPaper && (most < 160 || most - least < 100)) return least < 128 ? BLACK : WHITE;
  if (most - least < 40) return most < 24 ? BLACK : most < 128 ? BLUE + BRIGHT : most < 216 ? WHITE : WHITE + BRIGHT;
  const hue = channels.reduce((sum, level, bit) => sum + (level >= (most + least) / 2 ? 1 << bit : 0), 0);
  return !isPaper && (most > 240 || hue === BLUE) ? hue + BRIGHT : hue;
}

/** Red becomes orange, and green blue. */
function withoutRedAndGreen(colour: Colour): Colour {
  const [red, green, blue] = channelsOf(colour);
  const [isRed, isGreen] = [red > 1.6 * Math.max(green, blue), green > 1.3 * Math.max(red, blue)];
  return isRed || isGreen
    ? TRUE_COLOUR | (red << 16) | ((isRed ? red >> 1 : green) << 8) | (isRed ? 0 : green)
    : colour;
}

/** The recorded colour in the watcher's palette. `isLight` is whether it was recorded on a light background. */
function repainted(colour: Colour, { palette }: Look, isLight: boolean): Colour {
  if (colour === DEFAULT_COLOUR) return colour;
  if (palette === "colour-blind")
    return colour < 16 ? (colour % BRIGHT === 2 ? colour + 4 : colour) : withoutRedAndGreen(colour);
  return palette === "light" && !isLight ? flipped(colour) : colour;
}

function coloursOf(frame: Frame, recorded: CellStyle): [ink: Colour, paper: Colour] {
  const valid = (colour: number): Colour =>
    colour < 256 || (isRgb(colour) && colour < 2 * TRUE_COLOUR) ? colour : DEFAULT_COLOUR;
  const [ink, paper] = frame.trueColoursOf?.(recorded) ?? [(recorded >> 9) & 0x1ff, recorded & 0x1ff];
  return [valid(ink), valid(paper)];
}

function styleFor(frame: Frame, recorded: CellStyle, look: Look, isLight: boolean): CellStyle {
  const { colours, palette } = look;
  const [ink = DEFAULT_COLOUR, bg = DEFAULT_COLOUR] = coloursOf(frame, recorded).map((each) =>
    repainted(each, look, isLight),
  );
  const flags = flagsOf(recorded) & (BOLD | UNDERLINE | INVERSE);
  if (colours === TRUE_COLOUR) return style(ink, bg, flags);
  // Colours that were only just apart must not become one.
  const merges = ink !== bg && indexed(ink) === indexed(bg);
  if (colours === 256) return style(indexed(merges ? mix(ink, PURE_WHITE, 0.2) : ink), indexed(bg), flags);
  const paper = basicColour(bg, true);
  // Without colour, a tinted cell, such as one about to be struck, still has to stand out.
  const isTinted = paper !== DEFAULT_COLOUR && paper % BRIGHT !== BLACK && paper % BRIGHT !== WHITE;
  if (colours === 0 || palette === "monochrome")
    return style(DEFAULT_COLOUR, DEFAULT_COLOUR, isTinted ? flags | INVERSE : flags);
  const shown = (colour: Colour): Colour => (colours === 8 && colour < 16 ? colour % BRIGHT : colour);
  const [fg, ground] = [basicColour(ink, false), paper === DEFAULT_COLOUR ? BLACK : shown(paper)];
  const legible = shown(fg) !== ground ? fg : ground === WHITE ? BLACK : WHITE;
  return style(shown(legible), shown(paper), flags | (shown(legible) === legible ? 0 : BOLD));
}

/** Where a window too small for the frame begins, so as to keep the cursor, which rests on the player, in view. */
function windowStart(length: number, room: number, cursor: number | undefined): number {
  const margin = Math.floor(room / 4);
  return Math.max(0, Math.min(length - room, (cursor ?? 0) + margin + 1 - room));
}

/** A file may hold anything, so every glyph and style is made safe here. */
export function adapt(frame: Frame, columns: number, rows: number, look: Look): Grid {
  const grid = new Grid(columns, rows);
  const left = windowStart(frame.width, columns, frame.cursor?.x);
  const top = windowStart(frame.height, rows, frame.cursor?.y);
  const [width, height] = [Math.min(columns, frame.width), Math.min(rows, frame.height)];
  const repertoire = repertoireOf(look);
  const isLight = Math.min(...channelsOf(coloursOf(frame, frame.styles[0] ?? 0)[1])) > 128;
  const [glyphs, styles] = [new Map<number, number>(), new Map<CellStyle, CellStyle>()];
  const glyphFor = (code: number): number => {
    const glyph = String.fromCodePoint(cellCode(code));
    // A picture made of half blocks is only noise without its colours.
    if (glyph === "▀" && (look.colours < 256 || repertoire !== "unicode")) return 0x20;
    return (canShow(glyph, repertoire) ? glyph : asciiFor(glyph)).codePointAt(0) ?? 0x20;
  };
  const restyled = (recorded: CellStyle): CellStyle => styleFor(frame, recorded, look, isLight);
  for (let y = 0; y < height; y++) {
    for (let x = 0, cell = (top + y) * frame.width + left; x < width; x++, cell++) {
      grid.glyphs[y * columns + x] = cached(glyphs, frame.glyphs[cell] ?? 0x20, glyphFor);
      grid.styles[y * columns + x] = cached(styles, frame.styles[cell] ?? 0, restyled);
    }
  }
  const cursor = frame.cursor && { x: frame.cursor.x - left, y: frame.cursor.y - top };
  grid.cursor = cursor && cursor.x >= 0 && cursor.y >= 0 && cursor.x < columns && cursor.y < rows ? cursor : undefined;
  return grid;
}
