// The whole descent from the side: the surface, and under it each layer with its choice of dungeons.

import { SURFACE, type ZoneId } from "../../content/zones";
import type { Atlas } from "../../game/atlas";
import type { Place } from "../../game/snapshot";
import type { PlayerView } from "../../game/view";
import { MAP_WIDTH } from "../../map/cells";
import type { Point, Rectangle } from "../../map/geometry";
import { BOLD } from "../../terminal/style";
import type { ZonePlan } from "../../world/plan";
import type { InkName, TextLine } from "../text";
import { hex, scaled, swell } from "../theme/colours";
import { materialOf } from "../theme/materials";
import type { Theme } from "../theme/theme";
import type { Canvas } from "../widgets/canvas";
import { Pixels, writeOver } from "../widgets/pixels";
import { nameOf, shortName } from "../words/names";
import { drawStars, paintSkyline } from "./skyline";

const [EARTH, SHAFT] = [hex(0x3c3028), hex(0xd8c040)];
const LEAST_SKY = 2;
/** Half the gap between the two dungeons of a choice. */
const APART = 2;

/** A dungeon's name, marked if its seal is taken or it is shut. */
export function zoneLabel(view: PlayerView, zone: ZoneId, { signs }: Theme): readonly [string, InkName] {
  if (view.player.hero.seals.includes(zone)) return [`${shortName(zone)} ${signs.seal}`, "magenta"];
  if (view.shut.includes(zone)) return [`${shortName(zone)} (shut)`, "dim"];
  return [shortName(zone), zone === view.zone ? "title" : "plain"];
}

/** Where there are rows enough, each floor has one. Otherwise each layer has, with its floors side by side. */
function measure(
  { height }: Rectangle,
  { plan }: PlayerView,
): { readonly sky: number; readonly bands: readonly number[] } {
  const floors = plan.layers.map((layer) => Math.max(...layer.map(({ rooms }) => rooms.length)));
  const total = (bands: readonly number[]): number => bands.reduce((sum, rows) => sum + rows, 0);
  const bands = total(floors) + LEAST_SKY + 1 <= height ? floors : floors.map(() => 1);
  return { sky: height - total(bands) - 1, bands };
}

/** Where someone outdoors stands in the picture. */
export function placeOutdoors(area: Rectangle, view: PlayerView): Point {
  const x = area.x + Math.floor((view.player.position.x * area.width) / MAP_WIDTH);
  return { x, y: area.y + measure(area, view).sky - 1 };
}

/** A floor in small, one row high: a hollow in the earth, which is lit once it has been visited. */
function paintCave(pixels: Pixels, theme: Theme, zone: ZoneId, { x, y, width }: Rectangle, light: number): void {
  const { wall, ramps } = materialOf(zone);
  const isIndexed = theme.look.colours === 256;
  for (let along = 0; along < width; along++) {
    const glow = light * (0.12 + 0.08 * Math.min(along, width - 1 - along, 3));
    pixels.set(x + along, 2 * y, isIndexed ? (light < 1 ? 232 : 237) : scaled(wall[1], glow));
    pixels.set(
      x + along,
      2 * y + 1,
      isIndexed ? (light < 0.5 ? 236 : ramps.wall[2]) : scaled(wall[1], light * (0.9 + 0.1 * (along & 1))),
    );
  }
}

function stakesOf({ rules, shut, player }: PlayerView, { id, keeper, prize }: ZonePlan, { signs }: Theme): string {
  if (shut.includes(id) || player.hero.seals.includes(id)) return "";
  return keeper && prize ? `${nameOf(keeper)} ${signs.relic} ${rules.relics[prize].name}` : nameOf(rules.boss);
}

export function drawWorld(canvas: Canvas, area: Rectangle, view: PlayerView, atlas: Atlas, chosen?: Place): void {
  const { theme } = canvas;
  const { sky, bands } = measure(area, view);
  const middle = area.width >> 1;
  const span = Math.min(20, Math.floor(area.width / 6));
  const pixels = new Pixels(area.width, area.height);
  const labels: [x: number, y: number, line: TextLine][] = [];
  paintSkyline(pixels, [SURFACE], 2 * sky, 0.85, theme);
  pixels.shade(2 * sky + 1, (x, y) =>
    theme.look.colours === 256 ? 235 : scaled(EARTH, 0.6 + 0.15 * Math.floor(3 * swell(x / 22, y / 1.5))),
  );
  let top = sky + 1;
  for (const [index, layer] of view.plan.layers.entries()) {
    const rows = bands[index] ?? 1;
    for (const [order, plan] of layer.entries()) {
      const { id } = plan;
      const isWest = order < layer.length - 1;
      const left = layer.length === 1 ? middle - (span >> 1) - APART : isWest ? middle - APART - span : middle + APART;
      const width = layer.length === 1 ? span + 2 * APART : span;
      const floors = atlas.get(id) ?? [];
      const isShut = view.shut.includes(id);
      if (index === 0 && !isShut) pixels.fill(left + (width >> 1), 2 * sky, 1, 2, SHAFT, 0.6);
      for (const [depth, notes] of floors.entries()) {
        const share = Math.floor((width + 1) / floors.length);
        const cave =
          rows > 1
            ? { x: left + depth, y: top + depth, width: width - 2 * depth, height: 1 }
            : { x: left + depth * share, y: top, width: share - 1, height: 1 };
        // The one floor of a shallow dungeon reaches down to the next layer.
        if (rows > floors.length && !isShut)
          pixels.fill(left + (width >> 1), 2 * top + 2, 1, 2 * (rows - 1), SHAFT, 0.4);
        paintCave(pixels, theme, id, cave, isShut ? 0.25 : notes.visited ? 1 : 0.65);
        const centre = cave.x + (cave.width >> 1);
        if (view.zone === id && view.depth === depth) labels.push([centre, cave.y, [[theme.signs.you, "white"]]]);
        if (notes.waiting > 0) labels.push([centre + 1, cave.y, [[`${theme.signs.down}${notes.waiting}`, "below"]]]);
        if (chosen?.zone === id && chosen.depth === depth)
          labels.push([cave.x, cave.y, [[theme.signs.pointer, "title"]]]);
      }
      const beside = (text: string, ink: InkName, y: number): void => {
        const room = isWest ? left - 2 : area.width - left - width - 2;
        if (text.length <= room) labels.push([isWest ? left - 1 - text.length : left + width + 1, y, [[text, ink]]]);
      };
      const [name, ink] = zoneLabel(view, id, theme);
      beside(name, ink, top);
      if (rows > 1) beside(stakesOf(view, plan, theme), "dim", top + 1);
    }
    if (layer.length > 1 && !layer.some(({ id }) => view.shut.includes(id)))
      labels.push([middle - 1, top, [["or", "notice"]]]);
    top += rows;
  }
  pixels.drawOn(canvas.grid, theme, area);
  drawStars(canvas, { ...area, height: sky });
  for (const [x, y, line] of labels) writeOver(canvas, area.x + x, area.y + y, line, chosen ? BOLD : 0);
}
