import type { Point } from "../../map/geometry";
import type { Panel } from "../picture";
import { type TextLine, textOf, wrapped } from "../text";
import type { Canvas } from "../widgets/canvas";

/** A word wider than the window fills each row to its edge. */
function rowsOf(line: TextLine, width: number): TextLine[] {
  const text = textOf(line);
  if (text.includes(" ")) return wrapped(line, width);
  return Array.from({ length: Math.ceil(text.length / width) }, (_, row) => [
    text.slice(row * width, (row + 1) * width),
  ]);
}

/** Text to be selected, with no border or margin for a selection to take in. Gives the cell for the cursor. */
export function drawBare(canvas: Canvas, { title, lines, detail = [], scroll = { top: 0 } }: Panel): Point {
  const { width, height } = canvas.area;
  const notes = detail.flatMap((line) => wrapped(line, width));
  const rows = lines.flatMap((line) => rowsOf(line, width));
  const room = Math.max(1, height - 1 - notes.length);
  scroll.top = Math.max(0, Math.min(scroll.top, rows.length - room));
  const range = rows.length > room ? `   rows ${scroll.top + 1}-${scroll.top + room} of ${rows.length}` : "";
  const x = canvas.line(
    0,
    0,
    [
      [title, "title"],
      [range, "warning"],
    ],
    width,
  );
  const y = rows.length < room ? 2 : 1;
  canvas.lines({ x: 0, y, width, height: room }, rows.slice(scroll.top));
  canvas.lines({ x: 0, y: Math.min(y + rows.length + 1, height - notes.length), width, height: notes.length }, notes);
  return { x: Math.min(x, width - 1), y: 0 };
}
