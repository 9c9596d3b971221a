import type { Colour } from "../../terminal/colour";
import type { InkName } from "../text";
import { hex } from "./colours";

export interface Palette {
  readonly paper: Colour;
  readonly inks: Readonly<Record<Exclude<InkName, "stone" | "ground">, Colour>>;
  /** A marked tile's `!`, and what is behind it. */
  readonly mark: readonly [ink: Colour, paper: Colour];
  /** Behind a route or an aimed area. */
  readonly area: Colour;
  /** What is out of sight, where there are too few colours to dim each thing. */
  readonly remembered: Colour;
}

/** For 256 colours and more. On a light background each colour is flipped. */
const RICH: Palette = {
  paper: hex(0x000000),
  inks: {
    black: hex(0x000000),
    grey: hex(0xb0b0b8),
    white: hex(0xffffff),
    red: hex(0xff8478),
    orange: hex(0xffa030),
    brown: hex(0xe0b070),
    brightYellow: hex(0xfff000),
    green: hex(0x70e070),
    lime: hex(0xc0ff40),
    cyan: hex(0x50e0e0),
    blue: hex(0x78b4ff),
    magenta: hex(0xe098ff),
    plain: hex(0xd6d2c8),
    good: hex(0x88d888),
    bad: hex(0xff6860),
    warning: hex(0xffb838),
    notice: hex(0x90ccff),
    dim: hex(0x8a8894),
    title: hex(0xfff4dc),
    key: hex(0xffd480),
    below: hex(0x30e8d0),
    faint: hex(0x44424e),
  },
  // A deeper red is as dark as the floor to eyes that see no red.
  mark: [hex(0x000000), hex(0xff5048)],
  area: hex(0x1850a8),
  remembered: hex(0x606880),
};

/** Blue against orange, in place of green against red, and marks that are told by their brightness. */
const COLOUR_BLIND: Palette = {
  ...RICH,
  inks: {
    ...RICH.inks,
    red: hex(0xff9020),
    orange: hex(0xffd840),
    green: hex(0x30c8c8),
    lime: hex(0x90ffff),
    magenta: hex(0xd8b0ff),
    good: hex(0x68b4ff),
    bad: hex(0xff9020),
    warning: hex(0xffff68),
    notice: hex(0xb0d8ff),
  },
  mark: [hex(0x000000), hex(0xff9000)],
};

/** Colour 8 is never an ink here, nor 10 a word: Solarized makes the first its background and the second nearly so. */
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
    lime: 2,
    cyan: 14,
    blue: 6,
    magenta: 13,
    plain: 15,
    good: 2,
    bad: 9,
    warning: 3,
    notice: 14,
    dim: 7,
    title: 15,
    key: 3,
    below: 14,
    faint: 12,
  },
  mark: [15, 1],
  area: 4,
  remembered: 12,
};

const SIXTEEN_LIGHT: Palette = {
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
    below: 6,
    faint: 8,
  },
  mark: [15, 1],
  area: 14,
  remembered: 8,
};

/** With eight colours, indexes above 7 are drawn as the same colour in bold. */
const EIGHT_LIGHT: Palette = {
  ...SIXTEEN_LIGHT,
  paper: 7,
  area: 6,
  remembered: 4,
  inks: { ...SIXTEEN_LIGHT.inks, blue: 6, dim: 0, faint: 0 },
};

const WITHOUT_GREEN: Palette = { ...SIXTEEN, inks: { ...SIXTEEN.inks, green: 6, lime: 14, good: 14 } };

export const PALETTES = {
  default: { rich: RICH, 16: SIXTEEN, 8: SIXTEEN },
  light: { rich: RICH, 16: SIXTEEN_LIGHT, 8: EIGHT_LIGHT },
  "colour-blind": { rich: COLOUR_BLIND, 16: WITHOUT_GREEN, 8: WITHOUT_GREEN },
} as const;
