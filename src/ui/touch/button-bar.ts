import type { PlayerView } from "../../game/view";
import { DIRECTIONS, type Rectangle, toward } from "../../map/geometry";
import { textWidth } from "../../terminal/cells";
import { BOLD } from "../../terminal/style";
import { ARROWS } from "../input/bindings";
import type { Button, Buttons } from "../picture";
import { costSign, hasCompass } from "../sidebar/compass";
import { type TextLine, textOf, wrapped } from "../text";
import { hex } from "../theme/colours";
import type { Canvas, Layers } from "../widgets/canvas";
import { BUTTON_ROWS, type TouchLayout } from "./layout";

/** Neighbours differ in shade, since a gap between them would be a place to miss. */
const PAPERS = {
  offer: [hex(0x34305a), hex(0x282448)],
  usual: [hex(0x22202e), hex(0x18161f)],
  pad: [hex(0x1e2c30), hex(0x152024)],
  warning: [hex(0x483410), hex(0x38280c)],
  bad: [hex(0x700014), hex(0x58000f)],
} as const;

function drawKey(
  canvas: Canvas,
  area: Rectangle,
  lines: readonly TextLine[],
  key: string | undefined,
  shades: keyof typeof PAPERS,
  shade: number,
): void {
  const { theme } = canvas;
  const paper = theme.isRich ? theme.tone(PAPERS[shades][shade % 2] ?? 0) : canvas.paper;
  const top = Math.max(0, (area.height - lines.length + 1) >> 1);
  for (let row = 0; row < area.height; row++) {
    const [line = [], y] = [lines[row - top], area.y + row];
    const indent = Math.max(0, (area.width - textWidth(textOf(line))) >> 1);
    const isEdge = !theme.isRich && row === area.height - 1 && line.length === 0;
    canvas.line(
      area.x,
      y,
      [isEdge ? ` ${theme.signs.rule.repeat(area.width - 2)} ` : " ".repeat(area.width)],
      area.width,
      0,
      paper,
    );
    canvas.line(area.x + indent, y, line, area.width - indent, shades === "offer" ? BOLD : 0, paper);
  }
  canvas.targets.push([area, { key }]);
}

function drawButton(canvas: Canvas, area: Rectangle, button: Button, shades: keyof typeof PAPERS, shade: number): void {
  const { label, does, key, isIdle } = button;
  const words: TextLine = [[does, isIdle ? "dim" : "title"]];
  const cap: TextLine = [[label, isIdle ? "dim" : "key"]];
  const rows = wrapped(words, area.width);
  const lines = !label
    ? rows
    : rows.length < area.height
      ? [cap, ...rows, ...(rows.length === 1 ? [[]] : [])]
      : wrapped([...cap, " ", ...words], area.width);
  drawKey(canvas, area, lines, key, shades, shade);
}

/** One of three by three. */
function ninth({ width, height }: Rectangle, column: number, row: number): Rectangle {
  const [x, end] = [Math.round((width * column) / 3), Math.round((width * (column + 1)) / 3)];
  return { x, y: (height * row) / 3, width: end - x, height: height / 3 };
}

/** Side by side, each as wide as its words ask. */
function drawRow(canvas: Canvas, buttons: readonly Button[]): void {
  const { width, height } = canvas.area;
  const needs = buttons.map(({ does }) => Math.max(8, does.length / 2, ...does.split(" ").map(({ length }) => length)));
  const edge = (count: number): number => {
    const sum = (some: number[]): number => some.reduce((a, b) => a + b, 0);
    return Math.round((width * sum(needs.slice(0, count))) / sum(needs));
  };
  for (const [at, button] of buttons.entries())
    drawButton(canvas, { x: edge(at), y: 0, width: edge(at + 1) - edge(at), height }, button, "offer", at);
}

/** The first is at the foot, nearest to the thumb. */
function drawColumn(canvas: Canvas, buttons: readonly Button[]): void {
  const { width, height } = canvas.area;
  for (const [at, button] of buttons.entries())
    drawButton(canvas, { x: 0, y: height - BUTTON_ROWS * (at + 1), width, height: BUTTON_ROWS }, button, "offer", at);
}

/** In play it is also the grid of what each move would cost. */
function drawPad(canvas: Canvas, { pad, padWords, showsCosts }: Buttons, view: PlayerView): void {
  const hasCosts = showsCosts && hasCompass(view);
  for (const way of ["stay", ...DIRECTIONS] as const) {
    const key = pad[way];
    if (!key) continue;
    const { x, y } = way === "stay" ? { x: 1, y: 1 } : toward({ x: 1, y: 1 }, way);
    const cost = hasCosts ? costSign(view, way) : undefined;
    const compass = way.replace(/(.)(orth|outh|ast|est)/g, "$1").toUpperCase();
    const arrow = way === "stay" ? "wait" : canvas.theme.look.unicode ? ARROWS[way] : compass;
    const lines: TextLine[] = [
      [],
      [[arrow, hasCosts && !cost ? "faint" : "title"]],
      cost ? [[cost.text.trim(), cost.ink]] : [[padWords?.[way] ?? "", "dim"]],
    ];
    const shades = cost && cost.ink !== "good" ? cost.ink : "pad";
    drawKey(canvas, ninth(canvas.area, x, y), lines, key, shades, x + y);
  }
}

export function drawButtons(layers: Layers, layout: TouchLayout, buttons: Buttons, view: PlayerView): void {
  (layout.isUpright ? drawRow : drawColumn)(layers.open("offers", layout.offers), buttons.offers);
  const usual = layers.open("usual", layout.usual);
  for (const [at, button] of buttons.usual.entries())
    if (button) drawButton(usual, ninth(usual.area, at % 3, Math.floor(at / 3)), button, "usual", at);
  drawPad(layers.open("pad", layout.pad), buttons, view);
}

/** A page of the menu needs the room more, and so few buttons that they fit in one row. */
export function drawMenuButtons(layers: Layers, area: Rectangle, { offers, usual, pad }: Buttons): void {
  const arrows = (["north", "south"] as const).flatMap((way): Button[] =>
    pad[way]
      ? [{ label: "", does: layers.theme.look.unicode ? ARROWS[way] : way === "north" ? "up" : "down", key: pad[way] }]
      : [],
  );
  const others = usual.filter((button) => button !== undefined).reverse();
  drawRow(layers.open("offers", area), [...others, ...arrows, ...offers.toReversed()]);
}
