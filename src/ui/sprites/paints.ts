import { type Colour, channelsOf } from "../../terminal/colour";
import { hex } from "../theme/colours";

/** A colour, and the one of the 256 that stands for it. The nearest would often be a grey. */
export type Paint = readonly [colour: Colour, index: number];

/** The brightest that the ground under a creature may be, so that every creature stands out from it. */
export const BRIGHTEST_FLOOR = 52;

export function brightnessOf(colour: Colour): number {
  const [red, green, blue] = channelsOf(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/**
 * What a sprite's letters stand for. Pure red is kept for marks, and teal for the floor below. The digits are not here:
 * they are the zone's own, in `stones.ts`.
 */
export const PAINTS: Readonly<Record<string, Paint>> = {
  k: [hex(0x0c0a14), 16], // black
  d: [hex(0x5c6074), 240], // slate
  g: [hex(0xa4acbc), 248], // grey
  l: [hex(0xc8d0dc), 252], // steel
  w: [hex(0xfcf8f0), 231], // white
  s: [hex(0xffc8a0), 223], // skin
  t: [hex(0xecc488), 180], // tan
  n: [hex(0xd09858), 173], // brown
  m: [hex(0x845428), 94], // dark brown
  y: [hex(0xffe840), 226], // yellow
  a: [hex(0xe8ac30), 178], // gold
  o: [hex(0xff8c30), 208], // orange
  r: [hex(0xff8c84), 210], // coral
  q: [hex(0xb04858), 131], // wine
  p: [hex(0xffb0d4), 218], // pink
  v: [hex(0xc89cff), 183], // violet
  x: [hex(0x7444b0), 97], // purple
  u: [hex(0x3860c8), 26], // deep blue
  b: [hex(0x68acff), 75], // blue
  c: [hex(0xb8e0ff), 153], // ice
  e: [hex(0xc8f050), 191], // lime
  f: [hex(0x68d060), 77], // green
  h: [hex(0x348848), 28], // dark green
  z: [hex(0x30e8d0), 44], // teal
  j: [hex(0x2c8880), 30], // dim teal
  W: [hex(0x1c4478), 18], // water
  V: [hex(0x3c78bc), 26], // ripple
  L: [hex(0x0c2044), 17], // deep water
  O: [hex(0x3c1c54), 53], // oil
  F: [hex(0x54200c), 52], // embers
  R: [hex(0x54442c), 238], // road
};
