// blessed keeps nine bits for each of a cell's two colours, so it has no 24-bit colour. But it uses only 257 of the 512
// values. The rest are lent out: together, a spare foreground and a spare background stand for one pair of true colours.

import { type Colour, DEFAULT_COLOUR, indexed, isRgb, TRUE_COLOUR } from "./colour";

/** Flags, foreground and background, packed as blessed packs a cell's attribute. */
export type CellStyle = number;

export const BOLD = 1;
export const UNDERLINE = 2;
export const INVERSE = 8;

const FIRST_SPARE = 256;
const SPARES = 255;

const pairs: (readonly [foreground: Colour, background: Colour])[] = [];
const loans = new Map<number, CellStyle>();

/** After 65,025 different pairs, further ones get the nearest of the 256 colours. */
function lend(fg: Colour, bg: Colour): CellStyle {
  const key = fg * 2 * TRUE_COLOUR + bg;
  let loan = loans.get(key);
  if (loan !== undefined) return loan;
  if (pairs.length === SPARES * SPARES) return style(indexed(fg), indexed(bg));
  loan = ((FIRST_SPARE + Math.floor(pairs.length / SPARES)) << 9) | (FIRST_SPARE + (pairs.length % SPARES));
  pairs.push([fg, bg]);
  loans.set(key, loan);
  return loan;
}

export function style(fg: Colour, bg: Colour, flags: number = 0): CellStyle {
  return (flags << 18) | (isRgb(fg) || isRgb(bg) ? lend(fg, bg) : (fg << 9) | bg);
}

/** The colours of a style that has a 24-bit one. */
export function trueColoursOf(packed: CellStyle): readonly [foreground: Colour, background: Colour] | undefined {
  const [high, low] = [((packed >> 9) & 0x1ff) - FIRST_SPARE, (packed & 0x1ff) - FIRST_SPARE];
  return high >= 0 && low >= 0 && high < SPARES && low < SPARES ? pairs[high * SPARES + low] : undefined;
}

export function foregroundOf(packed: CellStyle): Colour {
  return trueColoursOf(packed)?.[0] ?? (packed >> 9) & 0x1ff;
}

export function backgroundOf(packed: CellStyle): Colour {
  return trueColoursOf(packed)?.[1] ?? packed & 0x1ff;
}

export function flagsOf(packed: CellStyle): number {
  return packed >> 18;
}

export const PLAIN: CellStyle = style(DEFAULT_COLOUR, DEFAULT_COLOUR);
