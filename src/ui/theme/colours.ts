// Arithmetic on colours.

import { colord, extend, type RgbColor } from "colord";
import a11y from "colord/plugins/a11y";
import { interpolate } from "rot-js/lib/color.js";
import { type Colour, channelsOf, rgb, TRUE_COLOUR } from "../../terminal/colour";

extend([a11y]);

/** `hex(0xffcc00)` */
export function hex(value: number): Colour {
  return TRUE_COLOUR | value;
}

export const [BLACK, WHITE] = [hex(0), hex(0xffffff)];

export function mix(from: Colour, to: Colour, share: number): Colour {
  return rgb(...interpolate([...channelsOf(from)], [...channelsOf(to)], share));
}

export function scaled(colour: Colour, factor: number): Colour {
  const [r, g, b] = channelsOf(colour);
  return rgb(r * factor, g * factor, b * factor);
}

export function greyed(colour: Colour, share: number): Colour {
  const [r, g, b] = channelsOf(colour);
  const grey = 0.3 * r + 0.55 * g + 0.15 * b;
  return mix(colour, rgb(grey, grey, grey), share);
}

/** Dark for light, in the same hue. */
export function flipped(colour: Colour): Colour {
  const [r, g, b] = channelsOf(colour);
  const shift = 255 - Math.max(r, g, b) - Math.min(r, g, b);
  return rgb(r + shift, g + shift, b + shift);
}

function rgbOf(colour: Colour): RgbColor {
  const [r, g, b] = channelsOf(colour);
  return { r, g, b };
}

/** From 1 to 21, as WCAG defines it. */
export function contrast(a: Colour, b: Colour): number {
  return colord(rgbOf(a)).contrast(rgbOf(b));
}

/** A number from 0 to 1 that is fixed for each point, so that texture holds still. */
export function grain(x: number, y: number): number {
  const mixed = Math.imul(x + 31, 0x27d4eb2d) ^ Math.imul(y + 17, 0x165667b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 2 ** 24;
}

/** The same, changing smoothly from one whole point to the next. */
export function swell(x: number, y: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const along = (row: number): number => grain(left, row) + (grain(left + 1, row) - grain(left, row)) * (x - left);
  return along(top) + (along(top + 1) - along(top)) * (y - top);
}
