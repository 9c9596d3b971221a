import type { Effects } from "../motion/effects";
import type { Picture } from "../overlay";
import { type Line, type Span, textOf } from "../text";
import type { Canvas } from "./canvas";
import { signOf } from "./signs";

/** While a queue lands: each thing in it, lit as it comes down, and the harm that they have done so far. */
function landingLine(
  { theme }: Canvas,
  { view }: Picture,
  { things, down, damage }: NonNullable<Effects["landing"]>,
): Line {
  const signs = things.map((kind, index): Span => {
    const [glyph, ink] = kind ? signOf(kind, theme, view.rules) : (["*", "plain"] as const);
    return index < down ? [glyph, ink] : [theme.signs.empty, "dim"];
  });
  return [[`${theme.signs.down} `, "below"], ...signs.slice(0, 16), [damage > 0 ? ` ${damage} damage` : "", "title"]];
}

/** `turnAt` is the column where the sidebar's text begins. */
export function drawHeader(canvas: Canvas, picture: Picture, effects: Effects, turnAt: number): void {
  const { view, flag } = picture;
  const { name, kind } = view.rules.zones[view.zone];
  const floor = kind === "overworld" ? "" : `   Floor ${view.depth + 1}/${view.floorCount}`;
  const after = canvas.line(1, 0, [[name, "title"], floor, [view.wizard ? "   wizard" : "", "dim"]], turnAt) + 3;
  const news: Line = flag ? [[flag, "bad"]] : effects.landing ? landingLine(canvas, picture, effects.landing) : [];
  const centred = flag
    ? after
    : Math.max(after, (turnAt - 16 - (effects.landing?.things.length ?? textOf(news).length)) >> 1);
  canvas.line(centred, 0, news, turnAt - centred - 1);
  canvas.line(turnAt, 0, [[`Turn ${view.turn}`, "dim"]], canvas.grid.width - turnAt);
}
