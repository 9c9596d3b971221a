import type { Colour } from "../../terminal/colour";
import { flagsOf, foregroundOf } from "../../terminal/style";
import type { InkName, Line } from "../text";
import type { Canvas } from "./canvas";
import { mix } from "./mixing";
import { CONTRAST } from "./theme";

export interface Bar {
  readonly current: number;
  readonly max: number;
  readonly ink: InkName;
  /** How much of it is about to go, or has just gone. */
  readonly losing?: number;
  /** It is marked off into this many equal parts. */
  readonly phases?: number;
}

/**
 * A line with a health bar behind it, or after it where backgrounds have too few colours. What is about to be lost
 * is crossed out.
 */
export function drawBar(canvas: Canvas, x: number, y: number, width: number, label: Line, bar: Bar): void {
  const { theme, grid } = canvas;
  const { signs } = theme;
  const end = canvas.line(x, y, label, width);
  const start = theme.isRich ? x : end + 1;
  const cells = x + width - start;
  const share = (health: number): number => Math.ceil((cells * Math.max(0, health)) / bar.max);
  const [kept, filled] = [share(bar.current - (bar.losing ?? 0)), Math.min(cells, share(bar.current))];
  if (!theme.isRich) {
    if (cells < 4) return;
    const gauge: Line = [
      [signs.full.repeat(kept), bar.ink],
      [signs.loss.repeat(filled - kept), "bad"],
      [signs.empty.repeat(cells - filled), "dim"],
    ];
    canvas.line(start, y, gauge, cells);
    return;
  }
  const tinted = (ink: InkName, strength: number): Colour => mix(theme.paper, theme.colourOf(ink), strength);
  const papers = {
    kept: tinted(bar.ink, bar.ink === "magenta" ? 0.24 : 0.36),
    losing: tinted("bad", 0.3),
    gone: tinted("grey", 0.12),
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
