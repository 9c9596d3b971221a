import type { PlayerView } from "../../game/view";
import { DIRECTIONS, includes, type Rectangle, toward } from "../../map/geometry";
import type { Message } from "../../save/run/journal";
import { messageText } from "../messages/log";
import type { Hint } from "../overlay";
import { type Cost, moveCostsOf } from "../preview/move-costs";
import { type Line, type Span, textOf, wrapped } from "../text";
import type { Canvas } from "./canvas";

/** One turn's messages, which share a row while they fit on it. */
function rowsOf(messages: readonly Message[], width: number, isNew: boolean): Line[] {
  const rows: Line[] = [];
  for (const message of messages) {
    const [text, ink] = [messageText(message), isNew ? message.tone : "dim"] as const;
    const last = rows.at(-1);
    if (last && textOf(last).length + text.length < width) rows[rows.length - 1] = [...last, [` ${text}`, ink]];
    else rows.push(...wrapped([[text, ink]], width));
  }
  return rows;
}

/** The latest messages. Those from before this turn are dim. */
export function drawLog(canvas: Canvas, area: Rectangle, messages: readonly Message[], turn: number): void {
  const rows: Line[] = [];
  for (let end = messages.length, start = end; end > 0 && rows.length < area.height; end = start) {
    const when = messages[end - 1]?.turn;
    while (start > 0 && messages[start - 1]?.turn === when) start--;
    rows.unshift(...rowsOf(messages.slice(start, end), area.width, when === turn));
  }
  canvas.lines(area, rows.slice(-area.height));
}

function isCostly({ damage, marked, blocked }: Cost): boolean {
  return damage > 0 || marked || blocked === true;
}

/**
 * The damage that each move, and staying, would bring this turn: `X` is death, `*` a blow, `#` a blow on a
 * shield and `!` a marked tile. It is shown only when one of them costs something, or is wasted.
 */
export function drawCompass(canvas: Canvas, area: Rectangle, view: PlayerView): void {
  const { moves, staying } = moveCostsOf(view);
  const stay: Cost = { damage: staying, strikes: false, marked: includes(view.marks, view.player.position) };
  if (![stay, ...Object.values(moves)].some(isCostly)) return;
  const cell = (cost: Cost | undefined): Line => {
    if (!cost) return [[` ${canvas.theme.signs.empty}`, "dim"]];
    const isFatal = cost.damage >= view.player.health.current;
    const sign = cost.blocked ? "#" : cost.strikes ? "*" : cost.marked ? "!" : "";
    const text = (isFatal ? "X" : String(cost.damage)).padStart(2) + sign;
    return [[text, isFatal ? "bad" : isCostly(cost) ? "warning" : "good"]];
  };
  const centre = { x: 1, y: 2 };
  canvas.line(area.x + 1, area.y, [["you'd take", "dim"]], area.width);
  canvas.line(area.x + 1 + 3 * centre.x, area.y + centre.y, cell(stay), 3);
  for (const direction of DIRECTIONS) {
    const { x, y } = toward(centre, direction);
    canvas.line(area.x + 1 + 3 * x, area.y + y, cell(moves[direction]), 3);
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

/** The index of the hint that `hintLine` puts at a column. */
export function hintAt(hints: readonly Hint[], width: number, column: number): number | undefined {
  const line = hintLine(hints, width);
  const shown = line.length / 2;
  for (let index = 0; index < shown && column >= 0; index++) {
    if (column < textOf(line.slice(0, 2 * index + 2)).length - 1) return index === shown - 1 ? hints.length - 1 : index;
  }
  return undefined;
}
