// Below: where a hole comes out, and who is in that room.

import { type Below, lookBelow } from "../../game/across";
import type { PlayerView } from "../../game/view";
import { directionTo, distance, type Point } from "../../map/geometry";
import { zoneUnder } from "../../world/zone";
import type { Picture } from "../picture";
import { holeBeside, roomText } from "../preview/below";
import { type TextLine, wrapped } from "../text";
import type { Theme } from "../theme/theme";
import type { Canvas } from "../widgets/canvas";
import { nameOf, shortName } from "../words/names";

export const BELOW_ROWS = 4;

/** The hole that is pointed or aimed at, or else the nearest that the player stands beside. */
export function holeOf({ view, overlay }: Picture): Point | undefined {
  return overlay.hole ?? (view.outcome || view.isOfOlderRules ? undefined : holeBeside(view));
}

/** The map has no shadow on a hole, so what is right under it comes first. Then as many of the room as fit. */
function companyLines({ cells }: Below, names: string, theme: Theme, width: number): TextLine[] {
  const { monster, item } = cells[4] ?? {};
  const under = monster ? `${nameOf(monster.kind)} ${monster.health}/${monster.max}` : item && nameOf(item);
  const first: TextLine[] = under ? [[[`${theme.signs.down} ${under}`, "below"]]] : [];
  const parts = names.split(", ");
  const shorter = parts.slice(1).map((_, left) => `${parts.slice(0, -1 - left).join(", ")} and more`);
  // The last part says who is awake, so leaving only that out leaves out nobody.
  const forms = [names, parts.slice(0, -1).join(", "), ...shorter.slice(1)].map((text) => wrapped([text], width));
  return [...first, ...(forms.find((lines) => first.length + lines.length < BELOW_ROWS) ?? [])];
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
  const zone = below?.zone ?? zoneUnder(view.floor, hole) ?? view.zone;
  const where = [zone !== view.zone && shortName(zone), below && below.floors > 1 && `${below.floors} down`]
    .filter(Boolean)
    .join(" ");
  canvas.line(
    x,
    y,
    [
      [`Below${way}`, "below"],
      where
        ? ` ${where}`
        : [below?.room === "plain" ? "" : ` ${room.toLowerCase().replace("room with ", "by the ")}`, "dim"],
    ],
    width,
  );
  canvas.target({ x, y }, width, { tile: hole });
  const lines = below ? companyLines(below, names, theme, width) : [[["Not yet seen into.", "dim"] as const]];
  canvas.lines({ x, y: y + 1, width, height: BELOW_ROWS - 1 }, lines);
}
