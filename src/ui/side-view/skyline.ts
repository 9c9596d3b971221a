import type { ZoneId } from "../../content/zones";
import { pointsOf, type Rectangle } from "../../map/geometry";
import type { Colour } from "../../terminal/colour";
import { BLACK, grain, mix, scaled, swell } from "../theme/colours";
import { materialOf } from "../theme/materials";
import type { Theme } from "../theme/theme";
import type { Canvas } from "../widgets/canvas";
import { type Pixels, writeOver } from "../widgets/pixels";

function skyOf(land: ZoneId, height: number): Colour {
  const [zenith, horizon] = materialOf(land).sky ?? [BLACK, BLACK];
  return mix(zenith, horizon, height ** 1.4);
}

/** How high the far or the near hills stand in a column, as a share of the sky. */
function ridgeOf(land: ZoneId, x: number, seed: number): number {
  const { skyline } = materialOf(land);
  if (skyline !== "peaks") return (skyline === "reeds" ? 0.16 : 0.45) * swell(x / 13, seed);
  // Straight slopes, which meet in points.
  const peak = (index: number): number =>
    0.42 + 0.36 * grain(index, seed) - 0.06 * Math.abs(x - 20 * (index + 0.6 * grain(seed, index)));
  const nearest = Math.floor(x / 20);
  return Math.max(0.1, peak(nearest - 1), peak(nearest), peak(nearest + 1));
}

/** What grows, as pixels from the top down. The last row stands on the ground. */
const PLANTS = {
  trees: [
    ["..###..", ".#####.", "#######", ".#####.", "...#...", "...#..."],
    [".###.", "#####", ".###.", "..#.."],
    ["..#..", "..#..", ".###.", ".###.", "#####", "..#.."],
  ],
  reeds: [
    ["#...#..", ".#.#..#", ".#.#.#.", "..###.."],
    ["#...#", ".#.#.", ".###."],
    ["#....#.", ".#..#..", "..##..#", "...#.#.", "...##..", "...#...", "..##..."],
  ],
  peaks: [],
} as const;

function plant(pixels: Pixels, land: ZoneId, x: number, foot: number, colour: Colour): void {
  const kinds: readonly (readonly string[])[] = PLANTS[materialOf(land).skyline ?? "peaks"];
  const rows = kinds[Math.floor(kinds.length * grain(x, 2))];
  // In a low sky only the small ones fit.
  if (!rows || rows.length > 0.8 * foot) return;
  pixels.stamp(rows, { x: x - (rows[0]?.length ?? 0) + 1, y: foot - rows.length }, 1, () => colour);
}

/** Lands side by side at dusk, down to the row of pixels `ground`. */
export function paintSkyline(
  pixels: Pixels,
  lands: readonly ZoneId[],
  ground: number,
  brightness: number,
  theme: Theme,
): void {
  const span = pixels.width / lands.length;
  for (let x = 0; x < pixels.width; x++) {
    // Over the last fifth of a land, the sky and the hills become the next one's.
    const along = Math.max(0, Math.min(lands.length - 1, x / span - 0.5));
    const [west, east] = [lands[Math.floor(along)], lands[Math.ceil(along)]];
    if (!west || !east) return;
    const share = Math.round(6 * Math.max(0, Math.min(1, ((along % 1) - 0.3) / 0.4))) / 6;
    const land = share < 0.5 ? west : east;
    const heightOf = (seed: number): number =>
      ground * (ridgeOf(west, x, seed) * (1 - share) + ridgeOf(east, x, seed) * share);
    const [far, near] = [heightOf(3), 0.45 * heightOf(9)];
    const blendAt = (y: number): Colour =>
      scaled(mix(skyOf(west, y / ground), skyOf(east, y / ground), share), brightness);
    // With 256 colours the sky is in bands, which run into the next land's like a fringe.
    const bandAt = (y: number): Colour =>
      materialOf(share > (y % 2 ? 0.8 : 0.2) ? east : west).ramps.sky?.[Math.floor((4 * y) / ground) - 1] ?? 232;
    const isIndexed = theme.look.colours === 256;
    const [hill, dark] = isIndexed
      ? [235, 232]
      : [mix(blendAt(0), blendAt(ground), 0.12), scaled(blendAt(ground), 0.08)];
    for (let y = 0; y < ground; y++) {
      const rise = ground - y;
      pixels.set(x, y, rise <= near ? dark : rise <= far ? hill : isIndexed ? bandAt(y) : blendAt(y));
    }
    if (x % 8 === 7 && grain(x, 1) > 0.3) plant(pixels, land, x, ground - Math.floor(0.5 * near), dark);
    pixels.set(x, ground, scaled(materialOf(land).foliage, 0.3 * brightness));
  }
}

/** On the top rows of a sky that has been drawn. */
export function drawStars(canvas: Canvas, { x, y, width, height }: Rectangle): void {
  for (const star of pointsOf({ x, y, width, height: height >> 1 })) {
    if (grain(star.x, star.y) > 0.965)
      writeOver(canvas, star.x, star.y, [[grain(star.y, star.x) > 0.5 ? "·" : ".", "dim"]]);
  }
}
