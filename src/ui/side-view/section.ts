// The large cross-section of a dungeon: its floors from the side, column for column above the map.

import { SURFACE, type ZoneId } from "../../content/zones";
import { cached } from "../../data/cached";
import type { PlayerView } from "../../game/view";
import { MAP_WIDTH } from "../../map/cells";
import { HOLES, TileType } from "../../map/tile";
import { Grid } from "../../terminal/grid";
import { BOLD, backgroundOf, flagsOf, foregroundOf } from "../../terminal/style";
import { layerOf, zonesIn } from "../../world/plan";
import { zoneUnder } from "../../world/zone";
import type { Effects, Landing } from "../motion/effects";
import { grain, hex, mix, scaled, swell } from "../theme/colours";
import { materialOf } from "../theme/materials";
import { sideSign, signOf } from "../theme/signs";
import { Canvas } from "../widgets/canvas";
import { Pixels, writeOver } from "../widgets/pixels";
import { drawStars, paintSkyline } from "./skyline";
import type { Storey } from "./storeys";
import { drawWorld, placeOutdoors, zoneLabel } from "./world";

const [BEAM, LADDER, IMPACT] = [hex(0x30e8d0), hex(0xd8c040), hex(0xffb048)];
/** The darkest of the 256 colours with the hue of a beam. */
const INDEXED_BEAM = 23;
const MOST_GROUNDS = 12;

interface Strata {
  /** How many rows each floor has, and the row of pixels where the sky ends. */
  readonly rows: number;
  readonly ground: number;
  /** The layers of the descent that are far from the player, each of which has one row. */
  readonly far: readonly { readonly row: number; readonly zones: readonly ZoneId[] }[];
  /** The row that things stand in on a floor. */
  standing(depth: number): number;
}

function strataIn(height: number, { plan, zone }: PlayerView, stack: readonly Storey[]): Strata {
  const layer = layerOf(plan, zone);
  const layers = plan.layers.map((_, index) => zonesIn(plan, index));
  const [over, under] = layer < 0 ? [[], []] : [layers.slice(0, layer), layers.slice(layer + 2)];
  const free = height - over.length - under.length;
  const rows = Math.max(2, Math.min(4, Math.floor((free - 3) / stack.length)));
  const sky = Math.max(0, Math.min(6, free - stack.length * rows - 1));
  const top = Math.min(sky + 1, free - stack.length * rows) + over.length;
  const far = [
    ...over.map((zones, index) => ({ zones, row: top - over.length + index })),
    ...under.map((zones, index) => ({ zones, row: top + stack.length * rows + index })),
  ];
  return { rows, ground: 2 * sky, far, standing: (depth: number): number => top + (depth + 1) * rows - 2 };
}

/** Rooms are tall and corridors low. Light falls through each hole. */
function paintStorey(
  pixels: Pixels,
  view: PlayerView,
  { sideView, beneath }: Storey,
  floor: number,
  most: number,
  isHere: boolean,
): void {
  const scale = pixels.width / MAP_WIDTH;
  const stone = materialOf(beneath?.[0]?.zone ?? view.zone).wall[1];
  for (const [x, open] of sideView.open.entries()) {
    if (open === 0) continue;
    const height = Math.min(most, open < 3 ? 2 : open < 6 ? 4 : 6);
    for (let rise = 1; rise <= height; rise++) {
      // A pair of pixels share a colour, so that a glyph can stand on them.
      const glow = (isHere ? 0.6 : 0.42) - 0.1 * ((rise - 1) >> 1);
      const block = 0.04 * Math.round(grain(x, floor - ((rise - 1) >> 1)));
      pixels.fill(x * scale, floor - rise, scale, 1, scaled(stone, glow + block));
    }
    pixels.fill(x * scale, floor - height - 1, scale, 1, scaled(stone, 0.06));
    pixels.fill(x * scale, floor, scale, 1, scaled(stone, (isHere ? 1 : 0.7) + 0.1 * (x & 1)));
  }
}

/** The sky and the solid rock, before anything is dug in it. */
function groundOf({ grid, theme }: Canvas, view: PlayerView, stack: readonly Storey[]): Pixels {
  const pixels = new Pixels(grid.width, grid.height);
  const { ground, far, standing } = strataIn(grid.height, view, stack);
  paintSkyline(pixels, [SURFACE], ground, 0.75, theme);
  const zoneAt = (x: number, row: number): ZoneId => {
    const band = far.find((each) => each.row === row)?.zones;
    const column = { x: (x * MAP_WIDTH) / grid.width, y: 0 };
    const next = row > standing(view.floorCount - 1) + 1 ? stack.at(-1)?.beneath : undefined;
    return (
      band?.[Math.floor((x * band.length) / grid.width)] ??
      zoneUnder({ beneath: next }, column) ??
      next?.[0]?.zone ??
      view.zone
    );
  };
  pixels.shade(ground + 1, (x, y) => {
    const stratum = Math.floor(3 * swell(x / 22, y / 1.5 + swell(x / 9, 0)));
    return scaled(materialOf(zoneAt(x, y >> 1)).wall[0], 0.2 + 0.05 * stratum);
  });
  return pixels;
}

/** All but the player, who moves at every step. */
function drawSection(canvas: Canvas, view: PlayerView, stack: readonly Storey[], pixels: Pixels): void {
  const { grid, theme } = canvas;
  const scale = grid.width / MAP_WIDTH;
  const { rows, ground, far, standing } = strataIn(grid.height, view, stack);
  const floorOf = (depth: number): number => 2 * standing(depth) + 2;
  for (const [depth, storey] of stack.entries())
    paintStorey(pixels, view, storey, floorOf(depth), 2 * rows - 2, depth === view.depth);
  for (const [depth, { sideView }] of stack.entries()) {
    // Rounded to 256 colours, all of the stone would be grey.
    for (const [x, open] of theme.look.colours === 256 ? sideView.open.entries() : []) {
      if (open > 0) pixels.fill(x * scale, floorOf(depth), scale, 1, materialOf(view.zone).ramps.wall[2]);
    }
    for (const { x, type } of sideView.landmarks) {
      const [left, top] = [x * scale, floorOf(depth)];
      if (type === TileType.StairsDown || type === TileType.Entrance)
        for (let y = 0; y < 2 * rows - 2; y += 2) pixels.fill(left, top + y, scale, 1, LADDER, 0.3);
      if (type === TileType.Exit)
        for (let y = Math.max(ground, top - 2 * rows); y < top - 2; y += 2) pixels.fill(left, y, scale, 1, LADDER, 0.3);
      if (!HOLES[type]) continue;
      if (theme.look.colours === 256) {
        pixels.fill(left, top, scale, 2 * rows, INDEXED_BEAM);
        continue;
      }
      pixels.fill(left, top, scale, 1, scaled(BEAM, 0.45));
      for (let y = 1; y < 2 * rows; y++)
        pixels.fill(left, top + y, scale, 1, BEAM, 0.26 * (1 - (y >> 1) / (rows + 0.5)));
    }
  }
  pixels.drawOn(grid, theme);
  drawStars(canvas, { ...canvas.area, height: ground >> 1 });

  const name = (zone: ZoneId, centre: number, row: number): void => {
    const label = zoneLabel(view, zone, theme);
    writeOver(canvas, Math.round(centre - label[0].length / 2), row, [label]);
  };
  for (const { row, zones } of far) {
    for (const [index, zone] of zones.entries()) name(zone, ((index + 0.5) * grid.width) / zones.length, row);
    if (zones.length > 1 && !zones.some((zone) => view.shut.includes(zone)))
      writeOver(canvas, (grid.width >> 1) - 1, row, [["or", "dim"]]);
  }
  for (const [depth, { sideView, waiting, beneath }] of stack.entries()) {
    const row = standing(depth);
    if (!beneath) writeOver(canvas, 1, row, [[String(depth + 1), depth === view.depth ? "title" : "dim"]]);
    for (const { zone, west, east } of beneath ?? []) name(zone, ((west + east) * scale) / 2, row + 1);
    for (const { x, type } of sideView.landmarks) {
      if (!HOLES[type]) writeOver(canvas, x * scale, row, [sideSign(type, theme)]);
      if (type === TileType.Chain)
        for (let y = 1; y <= rows; y++) writeOver(canvas, x * scale, row + y, [[theme.tileGlyphs[type] ?? "", "dim"]]);
    }
    // What waits hangs under its hole, the first to land lowest.
    const taken = new Set<number>();
    for (const { kind, x } of waiting) {
      const places = [0, 1, -1, 2, -2, 3, -3, 4, -4].flatMap((shift) =>
        Array.from(
          { length: Math.max(1, rows - 1) },
          (_, up) => (row - (rows > 2 ? 1 : 0) - up) * grid.width + x * scale + shift,
        ),
      );
      const place = places.find((each) => !taken.has(each)) ?? 0;
      taken.add(place);
      writeOver(canvas, place % grid.width, Math.floor(place / grid.width), [signOf(kind, theme, view.rules)], BOLD);
    }
  }
}

/** The last thing down strikes the floor in a burst of light, so that a landing out of sight can still be watched. */
function drawImpact(
  canvas: Canvas,
  view: PlayerView,
  stack: readonly Storey[],
  { things, down, shock }: Landing,
): void {
  const { grid, theme } = canvas;
  const thing = things[down - 1];
  if (!thing || shock === 0) return;
  const { rows, standing } = strataIn(grid.height, view, stack);
  const [x, y] = [(thing.x * grid.width) / MAP_WIDTH, standing(view.depth)];
  const reach = 3 + Math.round(7 * (1 - shock));
  for (let rise = 0; rise < rows - 1; rise++) {
    for (let along = Math.max(0, x - reach); along <= Math.min(grid.width - 1, x + reach); along++) {
      const strength = shock * (1 - Math.hypot(along - x, 2.5 * rise) / (reach + 1));
      if (strength <= 0) continue;
      const at = (y - rise) * grid.width + along;
      const look = grid.styles[at] ?? theme.blank;
      // In eighths, so that few colours are made.
      const lit = (colour: number): number => mix(colour, theme.tone(IMPACT), Math.round(6 * strength) / 8);
      grid.styles[at] = theme.paint(lit(foregroundOf(look)), lit(backgroundOf(look)), flagsOf(look));
    }
  }
  for (const side of [-1, 1]) {
    const along = x + side * (reach - 1);
    if (along >= 0 && along < grid.width) writeOver(canvas, along, y, [[shock > 0.5 ? "*" : "·", "key"]]);
  }
  writeOver(canvas, x, y, [signOf(thing.kind, theme, view.rules)], BOLD);
}

/** The picture above the map: the dungeon from the side, or outdoors the world. It is painted again only when it changes. */
export class Panorama {
  private scenery: Grid | undefined;
  private readonly grounds = new Map<string, Pixels>();
  private key = "";

  draw(canvas: Canvas, view: PlayerView, storeys: readonly Storey[], { landing }: Effects): void {
    const { grid, theme, area } = canvas;
    const stack = storeys.length > 0 ? storeys : undefined;
    const key = JSON.stringify([view.seed, view.zone, view.depth, view.player.hero.seals, view.shut, stack]);
    if (!this.scenery || key !== this.key) {
      const scenery = new Canvas(new Grid(area.width, area.height), theme);
      if (this.grounds.size > MOST_GROUNDS) this.grounds.clear();
      const place = JSON.stringify([view.seed, view.zone, storeys.length, stack?.at(-1)?.beneath]);
      if (stack)
        drawSection(scenery, view, stack, cached(this.grounds, place, () => groundOf(scenery, view, stack)).copy());
      else drawWorld(scenery, area, view, view.atlas());
      [this.scenery, this.key] = [scenery.grid, key];
    }
    grid.paste({ name: "scenery", x: 0, y: 0, grid: this.scenery });
    if (stack && landing) drawImpact(canvas, view, stack, landing);
    const { x, y } = stack
      ? {
          x: (view.player.position.x * area.width) / MAP_WIDTH,
          y: strataIn(area.height, view, stack).standing(view.depth),
        }
      : placeOutdoors(area, view);
    writeOver(canvas, x, y, [[theme.signs.you, "white"]], BOLD);
  }
}
