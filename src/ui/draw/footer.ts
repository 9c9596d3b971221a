import type { PlayerView } from "../../game/view";
import { DIRECTIONS, type Rectangle, toward } from "../../map/geometry";
import type { Message } from "../../save/journal";
import { messageText } from "../log";
import { outlookOf } from "../outlook";
import type { Hint } from "../overlay";
import { type Line, type Span, textOf, wrapped } from "../text";
import type { Canvas } from "./canvas";

/** A turn's messages run on as one paragraph. Those from before the last turn are dim. */
export function drawLog(canvas: Canvas, area: Rectangle, messages: readonly Message[], turn: number): void {
  const rows: Line[] = [];
  for (let end = messages.length; end > 0 && rows.length < area.height; ) {
    const when = messages[end - 1]?.turn;
    let start = end - 1;
    while (start > 0 && messages[start - 1]?.turn === when && messages[start]?.tone !== "notice") start--;
    const paragraph = messages
      .slice(start, end)
      .map(
        (message, index): Span => [(index > 0 ? " " : "") + messageText(message), when === turn ? message.tone : "dim"],
      );
    rows.unshift(...wrapped(paragraph, area.width));
    end = start;
  }
  canvas.lines(area, rows.slice(-area.height));
}

/** What each move, and staying, would cost this turn. It is shown only when one of them costs something. */
export function drawCompass(canvas: Canvas, area: Rectangle, view: PlayerView): void {
  const { moves, staying } = outlookOf(view);
  if (staying === 0 && !DIRECTIONS.some((direction) => moves[direction])) return;
  const cost = (damage: number | undefined): Line => {
    if (damage === undefined) return [[` ${canvas.theme.signs.empty}`, "dim"]];
    if (damage >= view.player.health.current) return [[" X", "bad"]];
    return [[String(damage).padStart(2), damage > 0 ? "warning" : "good"]];
  };
  const centre = { x: 1, y: 2 };
  canvas.line(area.x + 1, area.y, [["move cost", "dim"]], area.width);
  canvas.line(area.x + 1 + 3 * centre.x, area.y + centre.y, cost(staying), 2);
  for (const direction of DIRECTIONS) {
    const { x, y } = toward(centre, direction);
    canvas.line(area.x + 1 + 3 * x, area.y + y, cost(moves[direction]), 2);
  }
}

/** As many hints as fit. The last, which is the way to help or out, always does. */
export function hintLine(hints: readonly Hint[], width: number): Line {
  const line = hints.flatMap(([key, does]): Span[] => [
    [key, "key"],
    [` ${does}   `, "dim"],
  ]);
  return hints.length < 3 || textOf(line).trimEnd().length <= width ? line : hintLine(hints.toSpliced(-2, 1), width);
}
