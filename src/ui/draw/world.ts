// The whole world from the side: the lands along the top, and each dungeon's floors under its own.

import { dungeonsIn, type ZoneId, zonesOfKind } from "../../content/zones";
import type { Atlas } from "../../game/atlas";
import type { Place } from "../../game/snapshot";
import type { PlayerView } from "../../game/view";
import { MAP_WIDTH } from "../../map/cells";
import type { Point, Rectangle } from "../../map/geometry";
import { BOLD } from "../../terminal/style";
import { shortName } from "../messages/names";
import type { InkName, Line } from "../text";
import type { Canvas } from "./canvas";
import { materialOf } from "./materials";
import { hex, scaled, swell } from "./mixing";
import { Pixels, writeOver } from "./pixels";
import { paintSkyline } from "./skyline";

const EARTH = hex(0x201c1c);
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

export function drawWorld(canvas: Canvas, area: Rectangle, view: PlayerView, atlas: Atlas, chosen?: Place): void {
  const { theme } = canvas;
  const { lands, span, sky, rows } = measure(area);
  const pixels = new Pixels(area.width, area.height);
  const labels: [x: number, y: number, line: Line][] = [];
  const label = (centre: number, y: number, text: string, ink: InkName): void =>
    void labels.push([Math.round(centre - text.length / 2), y, [[text, ink]]]);
  paintSkyline(pixels, lands, 2 * sky, 0.85, theme);
  for (let y = 2 * sky + 1; y < pixels.height; y++) {
    const fade = Math.min(1, (pixels.height - y) / 4);
    for (let x = 0; x < area.width; x++)
      pixels.set(x, y, scaled(EARTH, fade * (0.6 + 0.15 * Math.floor(3 * swell(x / 22, y / 1.5)))));
  }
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
        const stone = materialOf(zone).wall[1];
        const glow = notes.visited ? 0.85 : 0.45;
        pixels.fill(centre - half, 2 * row, 2 * half, 2, scaled(stone, glow * (rows > 1 ? 0.6 : 1 - 0.14 * depth)));
        if (rows > 1)
          pixels.fill(
            centre - half,
            2 * row + 2,
            2 * half,
            1,
            theme.look.colours === 256 ? materialOf(zone).ramps.wall[2] : scaled(stone, glow * 1.3),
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
