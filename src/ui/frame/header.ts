import { castText } from "../../game/rules";
import type { Effects, Landing } from "../motion/effects";
import type { Picture } from "../picture";
import { type Span, type TextLine, textOf } from "../text";
import { signOf } from "../theme/signs";
import type { Canvas } from "../widgets/canvas";

/** While a queue lands: each thing in it, lit as it comes down, and the harm that they have done so far. */
function landingLine(
  { theme }: Canvas,
  { view }: Picture,
  { things, down, damage, kills }: Landing,
  turnAt: number,
): TextLine {
  const signs = things.map((thing, index): Span => {
    const [glyph, ink] = thing ? signOf(thing.kind, theme, view.rules) : (["*", "plain"] as const);
    return index < down ? [glyph, ink] : [theme.signs.empty, "dim"];
  });
  return [
    [`${theme.signs.down} `, "below"],
    ...signs.slice(0, turnAt > 100 ? 40 : 9),
    [damage > 0 ? ` ${damage} damage` : "", "title"],
    [kills > 0 ? `, ${kills} dead` : "", "good"],
  ];
}

/** `turnAt` is the column where the sidebar's text begins. */
export function drawHeader(canvas: Canvas, picture: Picture, effects: Effects, turnAt: number): void {
  const { view } = picture;
  // A puzzle's flag is no warning, and gives way to a landing.
  const isPuzzle = view.rules.goal !== undefined;
  const flag = isPuzzle && effects.landing ? undefined : picture.flag;
  const { name, kind } = view.rules.zones[view.zone];
  const floor = kind === "overworld" ? "" : `   Floor ${view.depth + 1}/${view.floorCount}`;
  const after = canvas.line(1, 0, [[name, "title"], floor, [view.wizard ? "   wizard" : "", "dim"]], turnAt) + 3;
  const news: TextLine = flag
    ? [[flag, isPuzzle ? "dim" : "bad"]]
    : effects.landing
      ? landingLine(canvas, picture, effects.landing, turnAt)
      : [];
  const centred = flag
    ? after
    : Math.max(after, (turnAt - 22 - (effects.landing?.things.length ?? textOf(news).length)) >> 1);
  canvas.line(centred, 0, news, turnAt - centred - 1);
  const cast = castText(view);
  const castAt = turnAt - cast.length - 3;
  if (news.length === 0 && castAt >= after - 1) {
    canvas.line(castAt, 0, [[cast, "dim"]], cast.length);
    canvas.target({ x: castAt, y: 0 }, cast.length, { term: "rung" });
  }
  canvas.line(turnAt, 0, [[`Turn ${view.turn}`, "dim"]], canvas.grid.width - turnAt);
}
