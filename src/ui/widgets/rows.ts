import type { Rectangle } from "../../map/geometry";
import type { Pointed } from "../picture";
import type { TextLine } from "../text";
import { textOf } from "../text";
import { type Bar, drawBar } from "./bars";
import type { Canvas } from "./canvas";

/** One row of the sidebar. */
export interface SidebarRow {
  readonly line: TextLine;
  readonly bar?: Bar;
  readonly pointed?: Pointed;
  /** For each span of the line, where they stand for different things. */
  readonly spans?: readonly Pointed[];
}

export const GAP: SidebarRow = { line: [] };

/** What does not fit is counted, not dropped in silence. */
export function cut(rows: readonly SidebarRow[], room: number, more: string = ""): readonly SidebarRow[] {
  if (rows.length <= room) return rows;
  return room < 1 ? [] : [...rows.slice(0, room - 1), { line: [[`and ${rows.length - room + 1} more${more}`, "dim"]] }];
}

export function drawRows(canvas: Canvas, { x, y, width, height }: Rectangle, rows: readonly SidebarRow[]): void {
  for (const [index, { line, bar, pointed, spans = [] }] of rows.slice(0, height).entries()) {
    if (bar) drawBar(canvas, x, y + index, width, line, bar);
    else canvas.line(x, y + index, line, width);
    if (pointed) canvas.target({ x, y: y + index }, width, pointed);
    for (const [at, each] of spans.entries()) {
      const [start, end] = [textOf(line.slice(0, at)).length, textOf(line.slice(0, at + 1)).length];
      canvas.target({ x: x + start, y: y + index }, end - start, each);
    }
  }
}
