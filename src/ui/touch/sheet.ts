// Any panel, in a narrow column: nothing is beside anything else, and a line that is too long goes on in the next row.

import type { PlayerView } from "../../game/view";
import type { Rectangle } from "../../map/geometry";
import { textWidth } from "../../terminal/cells";
import { BOLD, INVERSE } from "../../terminal/style";
import { CHOSEN, drawPicture, openBox, rangeText } from "../frame/panel";
import { LETTERHEAD_ROWS } from "../frame/title/title-screen";
import type { Panel } from "../picture";
import { type Span, type TextLine, textOf, wrapped } from "../text";
import type { Canvas, Layers } from "../widgets/canvas";
import { BUTTON_ROWS } from "./layout";

const PICTURE_ROWS = { banner: 4, sideView: 8 };
/** A list keeps this many rows, however long the words about its selected line. */
const LEAST_LIST = 4;
/** Kept for those words in any case, so that the list does not change its length with each. */
const USUAL_DETAIL = 5;

/** Columns that were lined up for a wide screen are closed up. */
function rowsOf(line: TextLine, width: number): TextLine[] {
  const isShort = textWidth(textOf(line).trimEnd()) <= width;
  if (isShort) return [line];
  const closed = (text: string, at: number): string => text.replace(at === 0 ? /(?<=\S) {4,}/g : / {3,}/g, "  ");
  return wrapped(
    line.map((span, at): Span => (typeof span === "string" ? closed(span, at) : [closed(span[0], at), span[1]])),
    width,
  );
}

/** The first and the end of the entries that fit. They hold still until the selected one would leave them. */
function entriesShown(heights: readonly number[], room: number, selected: number, top: number): [number, number] {
  const rows = (first: number, end: number): number => heights.slice(first, end).reduce((a, b) => a + b, 0);
  let first = Math.min(top, selected);
  while (first < selected && rows(first, selected + 1) > room) first++;
  while (first > 0 && rows(first - 1, heights.length) <= room) first--;
  let end = selected + 1;
  while (end < heights.length && rows(first, end + 1) <= room) end++;
  return [first, end];
}

function drawEntry(canvas: Canvas, area: Rectangle, rows: readonly TextLine[], isSelected: boolean): void {
  const { theme } = canvas;
  const { x, y, width, height } = area;
  const top = (height - rows.length) >> 1;
  for (let row = 0; row < height; row++) {
    const pointer: Span = [isSelected && row === top ? `${theme.signs.pointer} ` : "  ", "key"];
    const line = [pointer, ...(rows[row - top] ?? []), " ".repeat(width)];
    if (!isSelected) canvas.line(x, y + row, line, width);
    else if (theme.isRich) canvas.line(x, y + row, line, width, BOLD, theme.tone(CHOSEN));
    else canvas.line(x, y + row, [textOf(line)], width, INVERSE);
  }
}

/** It rests on the foot of the area, where the thumb is, and is as tall as it needs to be. Gives its top row. */
export function drawSheet(layers: Layers, area: Rectangle, panel: Panel, view: PlayerView): number {
  const { selected, scroll = { top: 0 }, tabs, screen, world, banner } = panel;
  const width = area.width - 4;
  const named = tabs
    ? `${panel.title.split(" ")[0]} ${tabs.names[tabs.current]} (${tabs.current + 1}/${tabs.names.length})`
    : panel.title;
  const isTitleShort = textWidth(named) <= width - 2;
  const whole = (panel.detail ?? []).flatMap((line) => rowsOf(line, width));
  const most = area.height - 5 - LEAST_LIST;
  const isCut = whole.length > most;
  const detail: TextLine[] = isCut ? [...whole.slice(0, most - 1), [["Tap here to read on.", "key"]]] : whole;
  const heading: TextLine[] = isTitleShort ? [] : wrapped([[named, "title"]], width);
  const told = panel.detail ? detail.length + 1 : 0;
  const kept = selected === undefined || screen === "notice" || told === 0 ? told : Math.max(told, USUAL_DETAIL);
  const entries =
    selected === undefined
      ? panel.lines.flatMap((line) => rowsOf(line, width)).map((row) => [row])
      : panel.lines.map((line) => rowsOf(line, width - 2));
  const free = area.height - 2 - heading.length - kept;
  const least = selected === undefined ? entries.length : 2 * LEAST_LIST;
  const wanted = !layers.theme.hasPixels ? 0 : world ? PICTURE_ROWS.sideView : banner ? PICTURE_ROWS.banner : 0;
  const picture = free - wanted >= least ? wanted : 0;
  const room = Math.max(Math.min(LEAST_LIST, entries.length), free - picture);
  const heightsAt = (pitch: number): number[] => entries.map(({ length }) => Math.max(pitch, length));
  const total = (heights: readonly number[]): number => heights.reduce((a, b) => a + b, 0);
  const spare = room - (screen === "front" ? LETTERHEAD_ROWS : 0);
  const pitch = selected === undefined ? 1 : total(heightsAt(BUTTON_ROWS)) <= spare ? BUTTON_ROWS : 2;
  const heights = heightsAt(pitch);
  const top = Math.max(0, Math.min(scroll.top, entries.length - 1));
  const [first, end] = entriesShown(heights, room, selected ?? top, top);
  scroll.top = first;

  // The words about a row go over a list that is whole, so that its rows stay under the finger as they change.
  const isOver = selected !== undefined && !panel.wide && end - first === entries.length;
  const before = isOver ? [...heading, ...detail] : heading;
  const after: TextLine[] = isOver || !panel.detail ? [] : [[], ...detail];
  const listed = panel.wide ? room : Math.min(room, total(heights));
  const height = Math.min(area.height, 2 + picture + heading.length + listed + kept);
  const box = { ...area, y: area.y + area.height - height, height };
  const title = isTitleShort ? named : "";
  const canvas = openBox(layers, "panel", box, { title, lines: [] }, rangeText(first, end - first, entries.length));
  if (picture > 0) drawPicture(canvas, { x: 1, y: 1, width: width + 2, height: picture }, panel, view);
  let y = 1 + picture;
  canvas.lines({ x: 2, y, width, height: height - 1 - y }, before);
  y += heading.length + (isOver ? kept : 0);
  canvas.lines({ x: 2, y: y + listed, width, height: Math.max(0, height - 1 - y - listed) }, after);
  for (let line = first; line < end; y += heights[line++] ?? 0) {
    const place = { x: 2, y, width, height: Math.max(0, Math.min(heights[line] ?? 0, height - 1 - y)) };
    if (selected === undefined) canvas.lines(place, entries[line] ?? []);
    else {
      drawEntry(canvas, place, entries[line] ?? [], line === selected);
      canvas.targets.push([place, { line }]);
    }
  }
  if (isCut) canvas.targets.push([canvas.area, { isCutDetail: true }]);
  return box.y;
}
