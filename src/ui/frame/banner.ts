import type { Rectangle } from "../../map/geometry";
import type { Banner } from "../picture";
import { BLACK, grain, hex, mix, scaled, WHITE } from "../theme/colours";
import type { Canvas } from "../widgets/canvas";
import { Pixels } from "../widgets/pixels";

/** The letters that banners need, in five rows of pixels. */
const LETTERS: Readonly<Record<string, string>> = {
  " ": ". . . . .",
  C: "### #.. #.. #.. ###",
  D: "##. #.# #.# #.# ##.",
  E: "### #.. ##. #.. ###",
  I: "### .#. .#. .#. ###",
  L: "#.. #.. #.. #.. ###",
  O: "### #.# #.# #.# ###",
  R: "##. #.# ##. #.# #.#",
  S: "### #.. ### ..# ###",
  T: "### .#. .#. .#. .#.",
  U: "#.# #.# #.# #.# ###",
  V: "#...# #...# #...# .#.#. ..#..",
  Y: "#.# #.# .#. .#. .#.",
};

function rowsOf({ text }: Banner): string[] {
  return [0, 1, 2, 3, 4].map((row) => [...text].map((letter) => LETTERS[letter]?.split(" ")[row] ?? "...").join("."));
}

const COLOURS = { triumph: hex(0xffb820), doom: hex(0xd82830) };

export const BANNER_ROWS = 3;

export function bannerWidth(banner: Banner): number {
  return rowsOf(banner)[0]?.length ?? 0;
}

/** Large letters, as large as the area allows. With room to spare, light spreads out from behind them. */
export function drawBanner(canvas: Canvas, area: Rectangle, banner: Banner, ground: number = BLACK): void {
  const { theme } = canvas;
  const pixels = new Pixels(area.width, area.height, ground);
  const colour = COLOURS[banner.mood];
  const scale = Math.max(
    1,
    Math.min(3, Math.floor((area.width - 4) / bannerWidth(banner)), Math.floor(pixels.height / 8)),
  );
  const [left, top] = [(area.width - scale * bannerWidth(banner)) >> 1, (pixels.height - 5 * scale) >> 1];
  for (let y = 0; y < pixels.height && scale > 1; y++) {
    for (let x = 0; x < area.width; x++) {
      const [across, down] = [(2 * x) / area.width - 1, (2 * y + 1) / pixels.height - 1];
      const ray =
        banner.mood === "triumph" && Math.floor(Math.atan2(y - pixels.height, x - area.width / 2) * 7) % 2 === 0;
      const glow = Math.max(0, 1 - Math.hypot(across, down * 0.9)) * (ray ? 0.42 : 0.26);
      pixels.set(x, y, colour, Math.round(glow * 32) / 32);
      if (banner.mood === "triumph" && grain(x, y) > 0.99) pixels.set(x, y, colour, 0.7);
    }
  }
  const lit = mix(colour, WHITE, banner.mood === "doom" ? 0.2 : 0.5);
  pixels.stamp(rowsOf(banner), { x: left, y: top }, scale, (_, y) => mix(lit, scaled(colour, 0.8), y / (5 * scale)));
  pixels.drawOn(canvas.grid, theme, area);
}
