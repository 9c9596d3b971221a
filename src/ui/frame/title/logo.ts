import type { Point } from "../../../map/geometry";
import { BLACK, hex, mix } from "../../theme/colours";
import type { Pixels } from "../../widgets/pixels";

const LETTERS: Readonly<Record<string, string>> = {
  H: "##..## ##..## ##..## ###### ###### ##..## ##..## ##..##",
  O: ".####. ###### ##..## ##..## ##..## ##..## ###### .####.",
  L: "##... ##... ##... ##... ##... ##... ##### #####",
  W: "##....## ##....## ##....## ##.##.## ##.##.## ######## ######## .##..##.",
  D: "#####. ###### ##..## ##..## ##..## ##..## ###### #####.",
  E: "##### ##### ##... ####. ####. ##... ##### #####",
  P: "#####. ###### ##..## ##..## ###### #####. ##.... ##....",
};

function rowsOf(word: string): string[] {
  return Array.from({ length: 8 }, (_, row) => [...word].map((letter) => LETTERS[letter]?.split(" ")[row]).join("."));
}

const ROWS: readonly string[] = rowsOf("HOLLOWDEEP");

export const LOGO = { width: ROWS[0]?.length ?? 0, height: ROWS.length };

/** The name sinks from lamplight into the colour that means "below". */
const SHADES = [0xfff8dc, 0xffe8a8, 0xffd070, 0xe8d088, 0x98e0c0, 0x50d8d0, 0x30c0c8, 0x2098b0].map(hex);

export function paintLogo(pixels: Pixels, corner: Point, scale: number): void {
  pixels.stamp(ROWS, { x: corner.x, y: corner.y + 1 }, scale, () => BLACK, 0.7);
  pixels.stamp(ROWS, corner, scale, (_, y) => {
    const row = Math.floor(y / scale);
    return mix(SHADES[row] ?? BLACK, SHADES[row + 1] ?? SHADES[row] ?? BLACK, y / scale - row);
  });
}

/** For a narrow screen: one half of the name above the ground, whose row of pixels is given, and the other below it. */
export function paintStackedLogo(pixels: Pixels, ground: number): void {
  for (const [half, rows] of [rowsOf("HOLLOW"), rowsOf("DEEP")].entries()) {
    const corner = {
      x: (pixels.width - (rows[0]?.length ?? 0)) >> 1,
      y: half === 0 ? ground - LOGO.height - 1 : ground + 2,
    };
    pixels.stamp(rows, { ...corner, y: corner.y + 1 }, 1, () => BLACK, 0.7);
    pixels.stamp(rows, corner, 1, (_, y) => SHADES[4 * half + (y >> 1)] ?? BLACK);
  }
}

/** In ASCII, with two rows of pixels to a line. */
export const LOGO_TEXT: readonly string[] = Array.from({ length: LOGO.height / 2 }, (_, line) =>
  [...(ROWS[2 * line] ?? "")]
    .map((upper, x) => (ROWS[2 * line + 1]?.[x] === "#" ? (upper === "#" ? "#" : "o") : upper === "#" ? '"' : " "))
    .join(""),
);
