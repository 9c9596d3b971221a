import type { PlayerView } from "../../game/view";
import { DIRECTIONS, type Point, toward } from "../../map/geometry";
import { type Cost, moveCostsOf, stayingCost } from "../preview/move-costs";
import { hex } from "../theme/colours";
import type { Canvas } from "../widgets/canvas";

const PAPERS = { safe: [hex(0x14201c), 233], costly: [hex(0x302410), 236], fatal: [hex(0x600010), 52] } as const;

function isCostly({ damage, marked, blocked }: Cost): boolean {
  return damage > 0 || marked || blocked === true;
}

/** Only when some move costs something, or is wasted. */
export function hasCompass(view: PlayerView): boolean {
  return [stayingCost(view), ...Object.values(moveCostsOf(view).moves)].some(isCostly);
}

/**
 * The damage that each move, and staying, would bring this turn: `X` is death, `*` a blow, `#` a blow on a
 * shield and `!` a marked tile.
 */
export function drawCompass(canvas: Canvas, corner: Point, view: PlayerView, pitch: number = 3): void {
  const { theme } = canvas;
  canvas.line(corner.x, corner.y, [["you'd take", "dim"]], 10);
  canvas.target(corner, 10, { term: "costs" });
  for (const direction of ["stay", ...DIRECTIONS] as const) {
    const cost = direction === "stay" ? stayingCost(view) : moveCostsOf(view).moves[direction];
    const { x, y } = direction === "stay" ? { x: 1, y: 2 } : toward({ x: 1, y: 2 }, direction);
    const at = { x: corner.x + pitch * x, y: corner.y + y };
    if (!cost) {
      canvas.line(at.x, at.y, [[` ${theme.signs.empty}`, "dim"]], 3);
      continue;
    }
    const isFatal = cost.dies;
    const sign = cost.unsure ? "?" : cost.blocked ? "#" : cost.strikes ? "*" : cost.marked ? "!" : " ";
    const text = (isFatal ? "X" : String(cost.damage)).padStart(2) + sign;
    const paper = theme.isRich
      ? theme.tint(PAPERS[isFatal ? "fatal" : isCostly(cost) ? "costly" : "safe"])
      : canvas.paper;
    canvas.line(at.x, at.y, [[text, isFatal ? "bad" : isCostly(cost) ? "warning" : "good"]], 3, 0, paper);
    canvas.target(at, 3, { direction });
  }
}
