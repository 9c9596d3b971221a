import type { ZoneId } from "../../content/zones";
import { pointsOf, type Rectangle } from "../../map/geometry";
import type { Colour } from "../../terminal/colour";
import type { Canvas } from "./canvas";
import { materialOf } from "./materials";
import { BLACK, grain, mix, scaled, swell } from "./mixing";
import { type Pixels, writeOver } from "./pixels";
import type { Theme } from "./theme";

function skyOf(land: ZoneId, height: number): Colour {
  const [zenith, horizon] = materialOf(land).sky ?? [BLACK, BLACK];
  return mix(zenith, horizon, height ** 1.6);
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
    const ridge = (id: ZoneId, seed: number): number => {
      const { skyline } = materialOf(id);
      if (skyline === "peaks") return 0.15 + 0.65 * swell(x / 7, seed) + 0.12 * swell(x / 2, seed);
      return (skyline === "reeds" ? 0.25 : 0.5) * swell(x / 13, seed);
    };
    const heightOf = (seed: number): number => ground * (ridge(west, seed) * (1 - share) + ridge(east, seed) * share);
    const [far, near] = [heightOf(3), 0.45 * heightOf(9)];
    const skyAt = (y: number): Colour =>
      scaled(mix(skyOf(west, y / ground), skyOf(east, y / ground), share), brightness);
    const bands = theme.look.colours === 256 ? materialOf(land).ramps.sky : undefined;
    const bandAt = (y: number): Colour | undefined => bands && (bands[Math.floor((4 * y) / ground) - 1] ?? 232);
    const dark = scaled(skyAt(ground), 0.2);
    for (let y = 0; y < ground; y++) {
      const rise = ground - y;
      pixels.set(x, y, rise <= near ? dark : rise <= far ? scaled(skyAt(ground), 0.48) : (bandAt(y) ?? skyAt(y)));
    }
    const { skyline } = materialOf(land);
    if (skyline === "reeds" && x % 2 === 0 && swell(x / 6, 5) > 0.5) {
      const height = 1 + Math.round(0.4 * ground * grain(x, 4));
      pixels.fill(x, ground - height, 1, height, dark);
    }
    if (skyline === "trees" && grain(x, 1) > 0.8 && x % 2 === 0) {
      const top = Math.round(ground - near - Math.min(6, 2 + ground * 0.3 * grain(x, 2)));
      pixels.fill(x - 2, top, 1, ground - top, dark);
      pixels.fill(x - 3, top + 1, 3, Math.max(1, (ground - top) >> 1), dark);
    }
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
