/** A terminal's colour index from 0 to 255, `DEFAULT_COLOUR`, or what `rgb` gives. */
export type Colour = number;
export type Channels = readonly [red: number, green: number, blue: number];

/** Whatever the player's theme uses, as foreground or background. */
export const DEFAULT_COLOUR = 0x1ff;
/** How many colours a 24-bit terminal has, and the bit that marks a colour as one of them. */
export const TRUE_COLOUR = 0x1000000;

export type ColourDepth = 0 | 8 | 16 | 256 | typeof TRUE_COLOUR;

const CUBE = [0, 95, 135, 175, 215, 255];

/** Each channel is rounded, and kept within 0 to 255. */
export function rgb(red: number, green: number, blue: number): Colour {
  const byte = (value: number): number => Math.max(0, Math.min(255, Math.round(value)));
  return TRUE_COLOUR | (byte(red) << 16) | (byte(green) << 8) | byte(blue);
}

export function isRgb(colour: Colour): boolean {
  return colour >= TRUE_COLOUR;
}

/** The first 16 indexes are the theme's to choose, so theirs are only typical. */
export function channelsOf(colour: Colour): Channels {
  if (isRgb(colour)) return [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255];
  if (colour === DEFAULT_COLOUR) return [0, 0, 0];
  const each = (level: (channel: number) => number): Channels => [level(0), level(1), level(2)];
  if (colour >= 232) return each(() => 8 + 10 * (colour - 232));
  if (colour >= 16) return each((channel) => CUBE[Math.floor((colour - 16) / 6 ** (2 - channel)) % 6] ?? 0);
  return each((channel) => (colour & (1 << channel) ? 190 : 0) + (colour >= 8 ? 65 : 0));
}

/** The nearest of the indexes from 16 up, which no theme changes. An index stays as it is. */
export function indexed(colour: Colour): Colour {
  if (!isRgb(colour)) return colour;
  const [red, green, blue] = channelsOf(colour);
  const step = (value: number): number => (value < 48 ? 0 : value < 115 ? 1 : Math.floor((value - 35) / 40));
  const cube = 16 + 36 * step(red) + 6 * step(green) + step(blue);
  const grey = 232 + Math.max(0, Math.min(23, Math.round(((red + green + blue) / 3 - 8) / 10)));
  const error = (index: number): number => {
    const [r, g, b] = channelsOf(index);
    return (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2;
  };
  return error(cube) <= error(grey) ? cube : grey;
}
