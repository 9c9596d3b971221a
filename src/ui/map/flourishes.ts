// Motion in letters, which can only go from tile to tile.

import { line, type Point, pointsOf, squareAround } from "../../map/geometry";
import type { Effects, Flourish } from "../motion/effects";
import type { InkName } from "../text";
import { type Sign, signOf } from "../theme/signs";
import type { Theme } from "../theme/theme";
import type { Tableau } from "./tableau";

const DROP_HEIGHT = 4;

export interface Lettering {
  /** A thing covers whatever is on its tile. A speck shows only where there is nothing. */
  readonly things: (Point & { readonly sign: Sign })[];
  readonly specks: (Point & { readonly sign: Sign })[];
  readonly washes: Effects["washes"];
}

function addBurst(into: Lettering, { at, progress }: Flourish, radius: number, ink: InkName): void {
  const reach = 1 + Math.floor(progress * radius);
  for (const tile of pointsOf(squareAround(at, reach))) {
    if (Math.round(Math.hypot(tile.x - at.x, tile.y - at.y)) !== reach) continue;
    into.specks.push({ ...tile, sign: [reach === 1 ? "*" : reach < radius ? ":" : ".", ink] });
    into.washes.push({ ...tile, ink, strength: 0.3 * (1 - progress) });
  }
}

/** Down a shaft of light. */
function addFall(into: Lettering, { at, progress }: Flourish, sign: Sign): void {
  into.things.push({ x: at.x, y: at.y - Math.ceil(DROP_HEIGHT * (1 - progress ** 2)), sign });
  for (let y = 0; y <= DROP_HEIGHT; y++)
    into.washes.push({
      x: at.x,
      y: at.y - y,
      ink: "below",
      strength: y === 0 ? 0.2 + 0.5 * progress : 0.26 - 0.04 * y,
    });
}

function flightGlyph(from: Point, to: Point, { signs }: Theme): string {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return signs.flight.charAt(Math.abs(x) > 2 * Math.abs(y) ? 0 : Math.abs(y) > 2 * Math.abs(x) ? 1 : x * y > 0 ? 2 : 3);
}

export function letteringOf({ moving, flourishes, washes, rules }: Tableau, theme: Theme): Lettering {
  const into: Lettering = {
    things: moving.map(({ at, kind }) => ({ ...at, sign: signOf(kind, theme, rules) })),
    specks: [],
    washes: [...washes],
  };
  for (const flourish of flourishes) {
    const { at, progress } = flourish;
    if (flourish.is === "burst") addBurst(into, flourish, flourish.radius, flourish.ink);
    else if (flourish.is === "fall") addFall(into, flourish, signOf(flourish.kind, theme, rules));
    else if (flourish.is === "flight") {
      const { to, kind, ink } = flourish;
      const path = line(at, to);
      const head = Math.floor(progress * path.length);
      const sign: Sign = kind ? signOf(kind, theme, rules) : [flightGlyph(at, to, theme), ink];
      for (const tile of path.slice(Math.max(0, head - 1), head + 1))
        (kind ? into.things : into.specks).push({ ...tile, sign });
    } else {
      const [glyphs, ink]: Sign = flourish.is === "dying" ? ["×*.", "grey"] : ["•·", "below"];
      into.specks.push({ ...at, sign: [glyphs.charAt(Math.floor(progress * glyphs.length)), ink] });
    }
  }
  return into;
}
