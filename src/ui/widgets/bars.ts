import { flagsOf, foregroundOf } from "../../terminal/style";
import type { TextLine } from "../text";
import { hex } from "../theme/colours";
import { CONTRAST } from "../theme/theme";
import type { Canvas } from "./canvas";

const TINTS = {
  good: [hex(0x2c5430), 22],
  blue: [hex(0x204c78), 24],
  warning: [hex(0x6c4810), 94],
  orange: [hex(0x843c0c), 94],
  magenta: [hex(0x3c2844), 238],
  dim: [hex(0x2c2c34), 236],
  bad: [hex(0x501818), 52],
  gone: [hex(0x16161a), 234],
} as const;

export interface Bar {
  readonly current: number;
  readonly max: number;
  readonly ink: Exclude<keyof typeof TINTS, "gone">;
  /** How much of it is about to go, or has just gone. */
  readonly losing?: number;
  /** It is marked off into this many equal parts. */
  readonly phases?: number;
}

/**
 * A line with a health bar behind it, or after it where backgrounds have too few colours. What is about to be lost
 * is crossed out.
 */
export function drawBar(canvas: Canvas, x: number, y: number, width: number, label: TextLine, bar: Bar): void {
  const { theme, grid } = canvas;
  const { signs } = theme;
  const end = canvas.line(x, y, label, width);
  const start = theme.isRich ? x : end + 1;
  const cells = x + width - start;
  const share = (health: number): number => Math.ceil((cells * Math.max(0, health)) / bar.max);
  const [kept, filled] = [share(bar.current - (bar.losing ?? 0)), Math.min(cells, share(bar.current))];
  if (!theme.isRich) {
    if (cells < 4) return;
    const gauge: TextLine = [
      [signs.full.repeat(kept), bar.ink],
      [signs.loss.repeat(filled - kept), "bad"],
      [signs.empty.repeat(cells - filled), "dim"],
    ];
    canvas.line(start, y, gauge, cells);
    return;
  }
  const isBlue = bar.ink === "good" && theme.look.palette === "colour-blind";
  const papers = {
    kept: theme.tint(TINTS[isBlue ? "blue" : bar.ink]),
    losing: theme.tint(TINTS.bad),
    gone: theme.tint(TINTS.gone),
  };
  const parts = bar.phases ?? 1;
  for (let cell = 0, at = y * grid.width + x; cell < cells; cell++, at++) {
    const look = grid.styles[at] ?? theme.blank;
    const paper = papers[cell < kept ? "kept" : cell < filled ? "losing" : "gone"];
    const isNotch = Math.floor(((cell + 1) * parts) / cells) > Math.floor((cell * parts) / cells) && cell < cells - 1;
    const sign = x + cell <= end ? "" : cell >= kept && cell < filled ? signs.loss : isNotch ? signs.bar : "";
    if (sign) grid.put(x + cell, y, sign, theme.ink(sign === signs.loss ? "bad" : "dim", 0, paper));
    else grid.styles[at] = theme.paint(foregroundOf(look), paper, flagsOf(look), CONTRAST.text);
  }
}
