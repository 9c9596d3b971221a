import { MAP_HEIGHT, MAP_WIDTH } from "../../map/cells";
import type { Point, Rectangle } from "../../map/geometry";
import { INVERSE } from "../../terminal/grid";
import type { Panel } from "../overlay";
import { type Line, textOf, wrapped } from "../text";
import type { Canvas } from "./canvas";
import type { Layers } from "./layers";

/** A small panel just covers the width of the map, and leaves the sidebar whole. */
const SNUG_WIDTH = MAP_WIDTH - 4;

/** Where a panel's lines were drawn, for the mouse. */
export interface Rows extends Rectangle {
  /** The index of the first line shown. */
  readonly first: number;
  readonly selected: Point | undefined;
}

function drawBox(canvas: Canvas, box: Rectangle, title: string, footnote: string): void {
  const { bar, rule, corners } = canvas.theme.signs;
  const inner = box.width - 2;
  for (let row = 1; row < box.height - 1; row++) {
    canvas.line(box.x, box.y + row, [[bar + " ".repeat(inner) + bar, "dim"]], box.width);
  }
  const edge = (y: number, ends: string, label: string): void => {
    canvas.line(box.x, y, [[ends.charAt(0) + rule.repeat(inner) + ends.charAt(1), "dim"]], box.width);
    if (label) canvas.line(box.x + 2, y, [[` ${label} `, "title"]], inner - 2);
  };
  edge(box.y, corners.slice(0, 2), title);
  edge(box.y + box.height - 1, corners.slice(2), footnote);
}

/** The selected line has a pointer and is inverted, so that it shows without colour. */
export function drawPanel(layers: Layers, name: string, screen: Rectangle, panel: Panel, focus: Point): Rows {
  const { selected, scroll } = panel;
  const isMenu = selected !== undefined;
  const isBroad = panel.wide || (isMenu && panel.lines.some((line) => textOf(line).length + 2 > SNUG_WIDTH));
  const width = isBroad ? screen.width - 4 : SNUG_WIDTH;
  const lines = isMenu ? panel.lines : panel.lines.flatMap((line) => wrapped(line, width));
  const detail: Line[] = panel.detail ? [[], ...panel.detail.flatMap((line) => wrapped(line, width))] : [];
  const height = panel.wide
    ? screen.height - 2
    : Math.min(screen.height - 2, lines.length + (panel.detail ? Math.max(4, detail.length) : 0));
  const shown = Math.min(
    lines.length,
    Math.max(3, height - (isMenu && panel.wide ? Math.max(4, detail.length) : detail.length)),
  );
  const first = Math.max(0, Math.min(lines.length - shown, isMenu ? selected - (shown >> 1) : (scroll?.top ?? 0)));
  if (scroll) scroll.top = first;

  // It keeps to the half of the map that the player is not in.
  const top = focus.y < MAP_HEIGHT / 2 ? Math.max(0, MAP_HEIGHT - height - 2) : 0;
  const box = { x: screen.x, y: screen.y + top, width: width + 4, height: height + 2 };
  const canvas = layers.open(name, box);
  const [x, y] = [2, 1];
  drawBox(
    canvas,
    canvas.area,
    panel.title,
    shown < lines.length ? `${first + 1}-${first + shown} of ${lines.length}` : "",
  );
  lines.slice(first, first + shown).forEach((line, row) => {
    if (!isMenu) canvas.line(x, y + row, line, width);
    else if (first + row !== selected) canvas.line(x + 2, y + row, line, width - 2);
    else canvas.line(x, y + row, [`${canvas.theme.signs.pointer} ${textOf(line)}`.padEnd(width)], width, INVERSE);
  });
  canvas.lines({ x, y: y + shown, width, height: height - shown }, detail);
  const corner = { x: box.x + x, y: box.y + y };
  return {
    ...corner,
    width,
    height: shown,
    first,
    selected: isMenu ? { ...corner, y: corner.y + selected - first } : undefined,
  };
}
