// Below: where a hole comes out, and who is in that room.

import { type Below, lookBelow } from "../../game/across";
import type { PlayerView } from "../../game/view";
import { directionTo, distance, type Point } from "../../map/geometry";
import { TILES, TileType } from "../../map/tile";
import { BOLD, UNDERLINE } from "../../terminal/style";
import type { Picture } from "../picture";
import { holeBeside, roomText } from "../preview/below";
import { type Span, type TextLine, wrapped } from "../text";
import { hex } from "../theme/colours";
import { itemSign, type Sign, signOf } from "../theme/signs";
import type { Theme } from "../theme/theme";
import type { Canvas } from "../widgets/canvas";

export const BELOW_ROWS = 4;
const GRID_WIDTH = 7;
const PAPERS = { around: [hex(0x0c2424), 234], landing: [hex(0x14544c), 23], rock: [hex(0x2c3838), 237] } as const;

/** The hole that is pointed or aimed at, or else the nearest that the player stands beside. */
export function holeOf({ view, overlay }: Picture): Point | undefined {
  return overlay.hole ?? (view.outcome || view.isOfOlderRules ? undefined : holeBeside(view));
}

function cellSign({ terrain, monster, item }: Below["cells"][number], theme: Theme, view: PlayerView): Sign {
  if (monster) return signOf(monster.kind, theme, view.rules);
  if (item) return itemSign(item, theme, view.rules);
  const { fg } = TILES[terrain];
  return [theme.tileGlyphs[terrain] ?? " ", fg === "ground" || fg === "stone" ? "dim" : fg];
}

/** Who is there: by name if they fit, and otherwise by their letters. */
function companyLines(
  { monsters, items }: Below,
  names: string,
  theme: Theme,
  view: PlayerView,
  width: number,
): TextLine[] {
  const loot = items.map((item): Span => itemSign(item, theme, view.rules));
  const named = wrapped(loot.length > 0 ? [names, " ", ...loot] : [names], width);
  if (named.length < BELOW_ROWS) return named;
  const awake = monsters.filter((monster) => monster.awake).length;
  const state: Span =
    awake === 0 ? ["asleep", "dim"] : [awake < monsters.length ? `${awake} awake` : "awake", "warning"];
  const letters = monsters.flatMap(({ kind }): TextLine => [signOf(kind, theme, view.rules), " "]);
  return [...wrapped(letters, width), [state, " ", ...loot]];
}

export function drawBelow(canvas: Canvas, { x, y }: Point, width: number, view: PlayerView, hole: Point): void {
  const { theme } = canvas;
  const below = lookBelow(view, hole);
  const { position } = view.player;
  const way =
    distance(position, hole) === 1
      ? ` ${directionTo(position, hole)
          .replace(/(.)(orth|outh|ast|est)/g, "$1")
          .toUpperCase()}`
      : "";
  const [room = "", names = ""] = below ? roomText(below, view.rules).split(": ") : [];
  canvas.line(
    x,
    y,
    [
      [`Below${way}`, "below"],
      [` ${room.toLowerCase().replace("room with ", "by the ")}`, "dim"],
    ],
    width,
  );
  canvas.target({ x, y }, width, { tile: hole });
  if (!below) {
    canvas.lines({ x, y: y + 1, width, height: BELOW_ROWS - 1 }, wrapped([["Not yet seen into.", "dim"]], width));
    return;
  }
  const paper = (name: keyof typeof PAPERS): number => (theme.isRich ? theme.tint(PAPERS[name]) : canvas.paper);
  for (let row = 1; row < BELOW_ROWS; row++)
    canvas.line(x, y + row, [" ".repeat(GRID_WIDTH)], GRID_WIDTH, 0, paper("around"));
  canvas.line(x + 2, y + 2, [["[ ]", "below"]], 3, 0, paper("landing"));
  for (const [index, cell] of below.cells.entries()) {
    const flags = !cell.monster ? 0 : cell.monster.awake ? BOLD : UNDERLINE;
    const behind = paper(index === 4 ? "landing" : cell.terrain === TileType.Wall ? "rock" : "around");
    canvas.line(
      x + 1 + 2 * (index % 3),
      y + 1 + Math.floor(index / 3),
      [cellSign(cell, theme, view)],
      1,
      flags,
      behind,
    );
  }
  const beside = { x: x + GRID_WIDTH + 1, y: y + 1, width: width - GRID_WIDTH - 1, height: BELOW_ROWS - 1 };
  canvas.lines(beside, companyLines(below, names, theme, view, beside.width));
}
