import { castText } from "../../game/rules";
import type { PlayerView } from "../../game/view";
import type { Effects, LandingToll } from "../motion/effects";
import type { Picture } from "../picture";
import type { Span, TextLine } from "../text";
import { hex } from "../theme/colours";
import { signOf } from "../theme/signs";
import type { Canvas } from "../widgets/canvas";

export const BAND = hex(0x18161e);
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

export function placeOf(view: PlayerView): TextLine {
  const { name, kind } = view.rules.zones[view.zone];
  const floor = kind === "overworld" ? "" : `   Floor ${view.depth + 1}/${view.floorCount}`;
  return [[name, "title"], floor, [view.wizard ? "   wizard" : "", "dim"]];
}

/** A puzzle's flag is no warning, and gives way to a landing. */
function tollShown({ view, landed, flag }: Picture, effects: Effects): LandingToll | undefined {
  return effects.landing ?? (flag && !view.rules.goal ? undefined : landed);
}

export function newsOf(canvas: Canvas, picture: Picture, effects: Effects, room: number): TextLine {
  const toll = tollShown(picture, effects);
  if (toll) return landingLine(canvas, picture, toll, room);
  return picture.flag ? [[picture.flag, picture.view.rules.goal ? "dim" : "bad"]] : [];
}

/** `turnAt` is the column where the sidebar's text begins. */
export function drawHeader(canvas: Canvas, picture: Picture, effects: Effects, turnAt: number): void {
  const { view } = picture;
  const toll = tollShown(picture, effects);
  const after = canvas.line(1, 0, placeOf(view), turnAt) + 3;
  const news = newsOf(canvas, picture, effects, turnAt - after - 1);
  const centred = Math.max(after, toll ? (turnAt - TOTAL_WIDTH - toll.things.length) >> 1 : 0);
  canvas.line(centred, 0, news, turnAt - centred - 1);
  const cast = castText(view);
  const castAt = turnAt - cast.length - 3;
  if (news.length === 0 && castAt >= after - 1) {
    canvas.line(castAt, 0, [[cast, "dim"]], cast.length);
    canvas.target({ x: castAt, y: 0 }, cast.length, { term: "rung" });
  }
  canvas.line(turnAt, 0, [[`Turn ${view.turn}`, "dim"]], canvas.grid.width - turnAt);
}
