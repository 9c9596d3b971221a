// The offer of lessons, on a newcomer's first screen. A click on it is a click on the first hint, which is the same offer.

import { BOLD, INVERSE } from "../../terminal/style";
import { type TextLine, textOf } from "../text";
import type { Canvas, Layers } from "../widgets/canvas";
import type { ScreenLayout } from "../widgets/layout";
import { openBox } from "./panel";

const BOX = { width: 62, height: 7 };

function drawLoud(canvas: Canvas, x: number, y: number, width: number, text: string): void {
  const centred = text.padStart((width + text.length) >> 1).padEnd(width);
  canvas.line(x, y, [[centred, "key"]], width, BOLD | INVERSE);
}

/** Letters must all stay in view, so there it is a bar. Gives the rows that it has taken from the top of the log. */
export function drawInvitation(layers: Layers, layout: ScreenLayout, label: string): number {
  // A newcomer who is told "P" presses p.
  const key = /^[A-Z]$/.test(label) ? `Shift+${label}` : label;
  const { frame, map, foe, log, hasPictures } = layout;
  if (!hasPictures || !foe) {
    const canvas = layers.open("invitation", foe ?? { ...frame, y: log.y, height: 1 });
    const { width } = canvas.area;
    drawLoud(canvas, 0, 0, width, `NEW HERE? Press ${key} for a one-minute lesson: build your first trap`);
    canvas.target({ x: 0, y: 0 }, width, { hint: 0 });
    return foe ? 0 : 1;
  }
  const box = { ...BOX, x: map.x + ((map.width - BOX.width) >> 1), y: map.y + map.height - BOX.height };
  const canvas = openBox(layers, "invitation", box, { title: "New here?", lines: [] });
  const write = (y: number, line: TextLine): number =>
    canvas.line((BOX.width - textOf(line).length) >> 1, y, line, BOX.width - 2);
  write(1, ["Drop a boulder on a room of rats, and watch it land."]);
  drawLoud(canvas, 2, 3, BOX.width - 4, `Press ${key} for a one-minute lesson`);
  write(5, [["Or just start playing. The lessons are also in the menu.", "dim"]]);
  for (let y = 0; y < BOX.height; y++) canvas.target({ x: 0, y }, BOX.width, { hint: 0 });
  return 0;
}
