import type { PlayerView } from "../../game/view";
import { DIRECTIONS, type Direction, type Point, toward } from "../../map/geometry";
import { type Cost, moveCostsOf, stayingCost } from "../preview/move-costs";
import { hex } from "../theme/colours";
import type { Canvas } from "../widgets/canvas";

const PAPERS = { good: [hex(0x14201c), 233], warning: [hex(0x302410), 236], bad: [hex(0x600010), 52] } as const;

function isCostly({ damage, marked, blocked }: Cost): boolean {
  return damage > 0 || marked || blocked === true;
}

/** Only when some move costs something, or is wasted. */
export function hasCompass(view: PlayerView): boolean {
  return [stayingCost(view), ...Object.values(moveCostsOf(view).moves)].some(isCostly);
}

/**
 * The damage that a move, or staying, would bring this turn: `X` is death, `*` a blow, `#` a blow on a shield and `!` a
 * marked tile. Nothing where there is no such move.
 */
export function costSign(
  view: PlayerView,
  way: Direction | "stay",
): { text: string; ink: keyof typeof PAPERS } | undefined {
  const cost = way === "stay" ? stayingCost(view) : moveCostsOf(view).moves[way];
  if (!cost) return undefined;
  const sign = cost.unsure ? "?" : cost.blocked ? "#" : cost.strikes ? "*" : cost.marked ? "!" : " ";
  const text = (cost.dies ? "X" : String(cost.damage)).padStart(2) + sign;
  return { text, ink: cost.dies ? "bad" : isCostly(cost) ? "warning" : "good" };
}

export function drawCompass(canvas: Canvas, corner: Point, view: PlayerView, pitch: number = 3): void {
  const { theme } = canvas;
  canvas.line(corner.x, corner.y, [["you'd take", "dim"]], 10);
  canvas.target(corner, 10, { term: "costs" });
  for (const direction of ["stay", ...DIRECTIONS] as const) {
    const cost = costSign(view, direction);
    const { x, y } = direction === "stay" ? { x: 1, y: 2 } : toward({ x: 1, y: 2 }, direction);
    const at = { x: corner.x + pitch * x, y: corner.y + y };
    if (!cost) {
      canvas.line(at.x, at.y, [[` ${theme.signs.empty}`, "dim"]], 3);
      continue;
    }
    canvas.line(at.x, at.y, [[cost.text, cost.ink]], 3, 0, theme.isRich ? theme.tint(PAPERS[cost.ink]) : canvas.paper);
    canvas.target(at, 3, { direction });
  }
}
