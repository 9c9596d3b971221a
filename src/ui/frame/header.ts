import { castText } from "../../game/rules";
import type { Effects, LandingToll } from "../motion/effects";
import type { Picture } from "../picture";
import type { Span, TextLine } from "../text";
import { signOf } from "../theme/signs";
import type { Canvas } from "../widgets/canvas";

/** The most that the arrow and the total take. */
const TOTAL_WIDTH = "v  00 damage, 0 dead".length;

/** While a queue lands, and for a while after: each thing in it, lit as it comes down, and the harm that they have done so far. */
function landingLine(
  { theme }: Canvas,
  { view }: Picture,
  { things, down, damage, kills }: LandingToll,
  room: number,
): TextLine {
  const signs = things.map((thing, index): Span => {
    const [glyph, ink] = signOf(thing.kind, theme, view.rules);
    return index < down ? [glyph, ink] : [theme.signs.empty, "dim"];
  });
  return [
    [`${theme.signs.down} `, "below"],
    ...signs.slice(0, Math.max(0, room - TOTAL_WIDTH)),
    [damage > 0 ? ` ${damage} damage` : down === things.length ? " no damage" : "", "title"],
    [kills > 0 ? `, ${kills} dead` : "", "good"],
  ];
}

/** `turnAt` is the column where the sidebar's text begins. */
export function drawHeader(canvas: Canvas, picture: Picture, effects: Effects, turnAt: number): void {
  const { view } = picture;
  // A puzzle's flag is no warning, and gives way to a landing.
  const isPuzzle = view.rules.goal !== undefined;
  const toll = effects.landing ?? picture.landed;
  const flag = effects.landing || (isPuzzle && toll) ? undefined : picture.flag;
  const { name, kind } = view.rules.zones[view.zone];
  const floor = kind === "overworld" ? "" : `   Floor ${view.depth + 1}/${view.floorCount}`;
  const after = canvas.line(1, 0, [[name, "title"], floor, [view.wizard ? "   wizard" : "", "dim"]], turnAt) + 3;
  const room = turnAt - after - 1;
  const news: TextLine = flag
    ? [[flag, isPuzzle ? "dim" : "bad"]]
    : toll
      ? landingLine(canvas, picture, toll, room)
      : [];
  const centred = Math.max(after, toll && !flag ? (turnAt - TOTAL_WIDTH - toll.things.length) >> 1 : 0);
  canvas.line(centred, 0, news, turnAt - centred - 1);
  const cast = castText(view);
  const castAt = turnAt - cast.length - 3;
  if (news.length === 0 && castAt >= after - 1) {
    canvas.line(castAt, 0, [[cast, "dim"]], cast.length);
    canvas.target({ x: castAt, y: 0 }, cast.length, { term: "rung" });
  }
  canvas.line(turnAt, 0, [[`Turn ${view.turn}`, "dim"]], canvas.grid.width - turnAt);
}
