// Motion in pixels: what falls, flies, bursts and fades, and the numbers that it leaves.

import { cellOf } from "../../map/cells";
import { grown, includes, type Point } from "../../map/geometry";
import { indexed } from "../../terminal/colour";
import type { Tableau } from "../map/tableau";
import type { Flourish } from "../motion/effects";
import type { InkName } from "../text";
import { grain, scaled } from "../theme/colours";
import { PALETTES } from "../theme/palettes";
import { THING_ART } from "./art/things";
import { CORNERS, type Painter } from "./painter";
import type { Paint } from "./paints";
import { LIVERIES, SIGNALS } from "./signals";
import { sheet } from "./sprite";

/** In tiles, where the frame has the room. */
const FALL_HEIGHT = 4;
const SPECKS_PER_TILE = 14;

const FIGURES = sheet(`
  0   1   2   3   4   5   6   7   8   9   -   +
  www .w. www www w.w www www www www www ... ...
  w.w ww. ..w ..w w.w w.. w.. ..w w.w w.w ... .w.
  w.w .w. www .ww www www www ..w www www .ww www
  w.w .w. w.. ..w ..w ..w w.w .w. w.w ..w ... .w.
  www www www www ..w www www .w. www www ... ...
`);

/** The map is a picture, so it has the same colours on any paper. */
function paintOf(ink: InkName, brightness: number = 1): Paint {
  const colour = scaled(PALETTES.default.rich.inks[ink === "stone" || ink === "ground" ? "grey" : ink], brightness);
  return [colour, indexed(colour)];
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Specks that are thrown up and out, slow down, and go dark. */
function burst(painter: Painter, at: Point, radius: number, ink: InkName, progress: number): void {
  const paints = [paintOf("white"), paintOf(ink), paintOf(ink), paintOf(ink, 0.6)];
  const count = Math.ceil(SPECKS_PER_TILE * (radius + 1));
  for (let speck = 0; speck < count; speck++) {
    const [turn, force] = [(speck + grain(speck, at.x)) / count, 0.45 + 0.55 * grain(at.y, speck)];
    const reach = (0.3 + radius * force) * (1 - (1 - progress) ** 2);
    const x = at.x + reach * Math.cos(2 * Math.PI * turn);
    const y = at.y + reach * Math.sin(2 * Math.PI * turn) - 2 * force * progress * (1 - progress);
    const side = Math.ceil((painter.size / 8) * (progress < 0.6 && speck % 2 ? 2 : 1));
    const paint = paints[Math.floor(paints.length * progress + force - 0.45)];
    if (paint) painter.easel.fill({ ...painter.areaOf({ x, y }, 0), width: side, height: side }, paint);
  }
}

function draw(painter: Painter, flourish: Flourish): void {
  const { at, progress } = flourish;
  switch (flourish.is) {
    case "burst":
      burst(painter, at, flourish.radius, flourish.ink, progress);
      break;
    case "fall": {
      // It comes out of the distance, and its shadow spreads to meet it.
      const height = Math.max(1, Math.min(FALL_HEIGHT, painter.areaOf(at).y / painter.size));
      const high = { x: at.x, y: at.y - height * (1 - progress ** 2) };
      painter.easel.stain(painter.areaOf(at, 0.25 + progress), SIGNALS.black);
      for (const side of [-0.25, 0.25])
        painter.dotted(
          { x: at.x + side, y: high.y - 0.5 - 1.5 * progress },
          { x: at.x + side, y: high.y },
          SIGNALS.shadow,
        );
      painter.thing(flourish.kind, high, {}, 0.5 + progress);
      break;
    }
    case "flight": {
      const head = between(at, flourish.to, progress);
      const arc = { x: head.x, y: head.y - 3 * progress * (1 - progress) };
      if (flourish.kind) painter.thing(flourish.kind, arc, {}, 0.75);
      else painter.dotted(between(at, flourish.to, Math.max(0, progress - 0.3)), head, paintOf(flourish.ink), 1);
      break;
    }
    case "sinking":
      painter.thing(flourish.kind, at, progress > 0.5 ? { flat: SIGNALS.shadow } : {}, 0.9 * (1 - progress));
      break;
    case "dying":
      if (progress < 0.35) painter.thing(flourish.kind, at, { flat: SIGNALS.white });
      else painter.sprite(THING_ART.skull, { x: at.x, y: at.y - 0.6 * (progress - 0.35) }, {}, 0.75);
      burst(painter, at, 0.6, "grey", progress);
      break;
  }
}

/** Figures as large as a creature, edged in black, which leap up from it. */
function drawLargeNumber(painter: Painter, { text, ink, progress, ...at }: Tableau["numbers"][number]): void {
  const area = painter.areaOf({ x: at.x, y: at.y - 0.3 - 0.45 * Math.min(1, 4 * progress) });
  const [left, top] = [area.x + (area.width >> 1) - 2 * text.length, Math.max(1, area.y + (area.height >> 1) - 2)];
  const stamp = (dx: number, dy: number, flat: Paint): void => {
    for (const [index, figure] of [...text].entries())
      painter.easel.stamp(FIGURES[figure] ?? [], { x: left + 4 * index + dx, y: top + dy }, { flat });
  };
  for (const dx of [-1, 0, 1]) for (const dy of [-1, 0, 1]) stamp(dx, dy, SIGNALS.black);
  stamp(0, 0, paintOf(progress < 0.12 ? "white" : ink === "key" ? "brightYellow" : ink));
}

export function drawFlourishes(painter: Painter, tableau: Tableau): void {
  const isLit = (at: Point): boolean => tableau.lit[cellOf(at)] === 1;
  for (const { kind, at } of tableau.moving) if (isLit(at)) painter.thing(kind, at);
  for (const wash of tableau.washes)
    if (isLit(wash) && !includes(tableau.marks, wash))
      painter.easel.wash(painter.areaOf(wash), paintOf(wash.ink)[0], wash.strength);
  for (const flourish of tableau.flourishes)
    if (isLit(flourish.at) || (flourish.is === "flight" && isLit(flourish.to))) draw(painter, flourish);
  for (const number of tableau.numbers) {
    if (!isLit(number)) continue;
    // In a fight the next key is on its way, and nothing may hide the tile behind.
    if (tableau.landing && /^[-+\d]+$/.test(number.text)) drawLargeNumber(painter, number);
    else
      painter.label(
        number,
        CORNERS.top,
        number.text,
        number.isOwn && number.ink === "bad" ? LIVERIES.danger : [SIGNALS.black, paintOf(number.ink)],
      );
  }
  if (tableau.cursor) painter.easel.outline(grown(painter.areaOf(tableau.cursor), 1), SIGNALS.white);
}
