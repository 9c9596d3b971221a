import type { Ink } from "../text";

type NamedInk = Exclude<Ink, "stone" | "ground">;

/** Terminal colour indexes, chosen for each depth: the nearest colour to a dark grey is black, which vanishes. */
export interface Palette {
  readonly paper: number;
  readonly inks: Readonly<Record<NamedInk, number>>;
  readonly remembered: number;
  /** Behind remembered walls, marked tiles, the cursor's area and sleepers; the paper where there are few colours. */
  readonly rememberedWall: number;
  readonly mark: number;
  readonly area: number;
  /** Behind ground in sight, near the player and far off. */
  readonly pool: readonly [number, number];
  readonly frontier: number;
  /** Behind terrain in sight that covers ground. */
  readonly washes: Readonly<Partial<Record<NamedInk, number>>>;
}

const DARK: Palette = {
  paper: 16,
  inks: {
    black: 16,
    grey: 246,
    white: 255,
    red: 203,
    orange: 208,
    brown: 179,
    brightYellow: 11,
    green: 77,
    lime: 154,
    cyan: 80,
    blue: 75,
    magenta: 177,
    plain: 252,
    good: 114,
    bad: 203,
    warning: 214,
    notice: 117,
    dim: 244,
    title: 230,
    key: 222,
  },
  remembered: 242,
  rememberedWall: 234,
  mark: 124,
  area: 25,
  pool: [235, 233],
  frontier: 143,
  washes: { blue: 17, orange: 52, magenta: 53, green: 22, lime: 22 },
};

const LIGHT: Palette = {
  paper: 231,
  inks: {
    black: 231,
    grey: 241,
    white: 16,
    red: 160,
    orange: 166,
    brown: 94,
    brightYellow: 136,
    green: 28,
    lime: 64,
    cyan: 30,
    blue: 26,
    magenta: 127,
    plain: 235,
    good: 28,
    bad: 160,
    warning: 130,
    notice: 25,
    dim: 242,
    title: 16,
    key: 94,
  },
  remembered: 245,
  rememberedWall: 254,
  mark: 160,
  area: 153,
  pool: [230, 255],
  frontier: 136,
  washes: { blue: 195, orange: 223, magenta: 225, green: 194, lime: 193 },
};

/** Blue against orange, in place of green against red. */
const COLOUR_BLIND: Palette = {
  ...DARK,
  inks: {
    ...DARK.inks,
    red: 208,
    orange: 220,
    green: 37,
    lime: 123,
    magenta: 183,
    good: 75,
    bad: 208,
    warning: 227,
    notice: 153,
  },
  mark: 130,
  washes: { blue: 17, orange: 94, magenta: 237, green: 23, lime: 23 },
};

const SIXTEEN: Palette = {
  paper: 0,
  inks: {
    black: 0,
    grey: 7,
    white: 15,
    red: 9,
    orange: 9,
    brown: 3,
    brightYellow: 11,
    green: 2,
    lime: 10,
    cyan: 14,
    blue: 12,
    magenta: 13,
    plain: 15,
    good: 10,
    bad: 9,
    warning: 11,
    notice: 14,
    dim: 7,
    title: 15,
    key: 11,
  },
  remembered: 8,
  rememberedWall: 0,
  mark: 1,
  area: 4,
  pool: [0, 0],
  frontier: 6,
  washes: {},
};

const SIXTEEN_LIGHT: Palette = {
  ...SIXTEEN,
  paper: 15,
  inks: {
    black: 15,
    grey: 0,
    white: 0,
    red: 1,
    orange: 1,
    brown: 3,
    brightYellow: 3,
    green: 2,
    lime: 2,
    cyan: 6,
    blue: 4,
    magenta: 5,
    plain: 0,
    good: 2,
    bad: 1,
    warning: 5,
    notice: 4,
    dim: 8,
    title: 0,
    key: 4,
  },
  rememberedWall: 15,
  area: 14,
  pool: [15, 15],
};

/** Indexes above 7 are drawn as the same colour in bold. Blue is kept for what is remembered. */
const EIGHT: Palette = { ...SIXTEEN, inks: { ...SIXTEEN.inks, blue: 6 }, remembered: 12 };
const EIGHT_LIGHT: Palette = {
  ...SIXTEEN_LIGHT,
  paper: 7,
  rememberedWall: 7,
  area: 6,
  pool: [7, 7],
  remembered: 4,
  inks: { ...SIXTEEN_LIGHT.inks, blue: 6, dim: 0 },
};

function withoutGreen(palette: Palette): Palette {
  return { ...palette, inks: { ...palette.inks, green: 6, lime: 14, good: 14 } };
}

export const PALETTES = {
  default: { 256: DARK, 16: SIXTEEN, 8: EIGHT },
  light: { 256: LIGHT, 16: SIXTEEN_LIGHT, 8: EIGHT_LIGHT },
  "colour-blind": { 256: COLOUR_BLIND, 16: withoutGreen(SIXTEEN), 8: withoutGreen(EIGHT) },
} as const;
