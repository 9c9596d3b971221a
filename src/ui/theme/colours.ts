// Arithmetic on colours.

import { type Colour, channelsOf, rgb, TRUE_COLOUR } from "../../terminal/colour";

/** `hex(0xffcc00)` */
export function hex(value: number): Colour {
  return TRUE_COLOUR | value;
}

export const [BLACK, WHITE] = [hex(0), hex(0xffffff)];

export function mix(from: Colour, to: Colour, share: number): Colour {
  const [[r, g, b], [r2, g2, b2]] = [channelsOf(from), channelsOf(to)];
  return rgb(r + (r2 - r) * share, g + (g2 - g) * share, b + (b2 - b) * share);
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

const LINEAR = Array.from({ length: 256 }, (_, value): number =>
  value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
);

function luminance(colour: Colour): number {
  const [r, g, b] = channelsOf(colour);
  return 0.2126 * (LINEAR[r] ?? 0) + 0.7152 * (LINEAR[g] ?? 0) + 0.0722 * (LINEAR[b] ?? 0);
}

/** From 1 to 21, as WCAG defines it. */
export function contrast(a: Colour, b: Colour): number {
  const [first, second] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(first, second) / Math.min(first, second);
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
