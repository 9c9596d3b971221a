// The whole world from the side: the lands along the top, and each dungeon's floors under its own.

import { dungeonsIn, type ZoneId, zonesOfKind } from "../../content/zones";
import type { Atlas } from "../../game/atlas";
import type { Place } from "../../game/snapshot";
import type { PlayerView } from "../../game/view";
import { MAP_WIDTH } from "../../map/cells";
import type { Point, Rectangle } from "../../map/geometry";
import { BOLD } from "../../terminal/style";
import type { InkName, TextLine } from "../text";
import { hex, scaled, swell } from "../theme/colours";
import { materialOf } from "../theme/materials";
import type { Theme } from "../theme/theme";
import type { Canvas } from "../widgets/canvas";
import { Pixels, writeOver } from "../widgets/pixels";
import { shortName } from "../words/names";
import { paintSkyline } from "./skyline";

const EARTH = hex(0x3c3028);
const DEEPEST = 3;

function measure({ width, height }: Rectangle): { lands: ZoneId[]; span: number; sky: number; rows: number } {
  const lands = zonesOfKind("overworld");
  const rows = height >= 13 ? 2 : 1;
  return { lands, span: width / lands.length, sky: height - DEEPEST * rows - 2, rows };
}

/** Where someone outdoors stands in the picture. */
export function placeOutdoors(area: Rectangle, view: PlayerView): Point {
  const { lands, span, sky } = measure(area);
  const along = lands.indexOf(view.zone) + view.player.position.x / MAP_WIDTH;
  return { x: area.x + Math.floor(along * span), y: area.y + sky - 1 };
}

/** A floor in small: a hollow in the earth, which is lit once it has been visited. */
function paintCave(
  pixels: Pixels,
  theme: Theme,
  zone: ZoneId,
  { x, y, width, height }: Rectangle,
  isLit: boolean,
): void {
  const { wall, ramps } = materialOf(zone);
  const isIndexed = theme.look.colours === 256;
  for (let along = 0; along < width; along++) {
    const fromWall = Math.min(along, width - 1 - along);
    const glow = isLit ? 0.16 + 0.13 * Math.min(fromWall, 4) : 0.06;
    const air = isIndexed ? (isLit && fromWall > 1 ? 237 : 232) : scaled(wall[1], glow);
    const floor = isIndexed
      ? isLit
        ? ramps.wall[2]
        : 238
      : scaled(wall[1], (isLit && height > 2 ? 1.2 : isLit ? 0.72 : 0.5) + 0.12 * (along & 1));
    const corner = fromWall === 0 ? 1 : 0;
    pixels.fill(x + along, y + corner, 1, 2 - corner, air);
    pixels.set(x + along, y + Math.min(2, height - 1), floor);
  }
}

export function drawWorld(canvas: Canvas, area: Rectangle, view: PlayerView, atlas: Atlas, chosen?: Place): void {
  const { theme } = canvas;
  const { lands, span, sky, rows } = measure(area);
  const pixels = new Pixels(area.width, area.height);
  const labels: [x: number, y: number, line: TextLine][] = [];
  const label = (centre: number, y: number, text: string, ink: InkName): void =>
    void labels.push([Math.round(centre - text.length / 2), y, [[text, ink]]]);
  paintSkyline(pixels, lands, 2 * sky, 0.85, theme);
  pixels.shade(2 * sky + 1, (x, y) => {
    const light = Math.min(1, (pixels.height - y) / 4) * (0.6 + 0.15 * Math.floor(3 * swell(x / 22, y / 1.5)));
    return theme.look.colours === 256 ? 235 : scaled(EARTH, light);
  });
  for (const [index, land] of lands.entries()) {
    const isChosen = chosen?.zone === land;
    label(
      (index + 0.5) * span,
      0,
      isChosen ? `[${shortName(land)}]` : shortName(land),
      isChosen || land === view.zone ? "title" : "dim",
    );
    const dungeons = dungeonsIn(land);
    for (const [order, zone] of dungeons.entries()) {
      const centre = Math.round((index + (order + 0.5) / dungeons.length) * span);
      const isTaken = view.player.hero.seals.includes(zone);
      label(
        centre,
        sky + 1,
        shortName(zone) + (isTaken ? ` ${theme.signs.seal}` : ""),
        isTaken ? "magenta" : chosen?.zone === zone ? "title" : "plain",
      );
      for (const [depth, notes] of (atlas.get(zone) ?? []).entries()) {
        const half = Math.max(2, Math.min(7, Math.floor(span / dungeons.length / 2) - 1) - depth);
        const row = sky + 2 + depth * rows;
        paintCave(
          pixels,
          theme,
          zone,
          { x: centre - half, y: 2 * row, width: 2 * half, height: 2 * rows },
          notes.visited,
        );
        const isHere = view.zone === zone && view.depth === depth;
        if (isHere) label(centre, row, theme.signs.you, "white");
        if (notes.waiting > 0) label(centre + half - 1, row, `${theme.signs.down}${notes.waiting}`, "below");
        if (chosen?.zone === zone && chosen.depth === depth)
          label(centre - half - 0.5, row, theme.signs.pointer, "title");
      }
    }
  }
  pixels.drawOn(canvas.grid, theme, area);
  for (const [x, y, line] of labels) writeOver(canvas, area.x + x, area.y + y, line, chosen ? BOLD : 0);
}
