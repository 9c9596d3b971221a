import type { PlayerView } from "../../game/view";
import { MAP_WIDTH } from "../../map/cells";
import { cheapest, contains, type Point, type Rectangle } from "../../map/geometry";
import { BOLD, INVERSE } from "../../terminal/style";
import type { Panel } from "../picture";
import { drawWorld, placeOutdoors } from "../side-view/world";
import { portraitOf } from "../sprites/portrait";
import { type TextLine, textOf, wrapped } from "../text";
import { hex } from "../theme/colours";
import type { Canvas, Layers } from "../widgets/canvas";
import type { ScreenLayout } from "../widgets/layout";
import { writeOver } from "../widgets/pixels";
import { BANNER_ROWS, bannerWidth, drawBanner } from "./banner";

/** A small panel just covers the width of the narrow map, and leaves the sidebar whole. */
const SNUG_WIDTH = MAP_WIDTH - 4;
const MOST = { width: 100, height: 36 };
/** In cells across. */
const PORTRAIT = 16;
const EPITAPH_ROWS = 10;
/** Of those, the rows for its detail. */
const DETAIL_ROWS = 3;
const PAPER = hex(0x14121c);
export const CHOSEN = hex(0x383454);

export function openBox(
  layers: Layers,
  name: string,
  box: Rectangle,
  { title, tabs }: Panel,
  footnote: string = "",
): Canvas {
  const canvas = layers.open(name, box, PAPER);
  const { bar, rule, corners } = canvas.theme.signs;
  const inner = box.width - 2;
  for (let row = 1; row < box.height - 1; row++) for (const x of [0, inner + 1]) canvas.line(x, row, [[bar, "dim"]], 1);
  const edge = (y: number, ends: string, label: string): number => {
    canvas.line(0, y, [[ends.charAt(0) + rule.repeat(inner) + ends.charAt(1), "dim"]], box.width);
    return label ? canvas.line(2, y, [[` ${label} `, "title"]], inner - 2) : 2;
  };
  edge(box.height - 1, corners.slice(2), footnote);
  let x = edge(0, corners.slice(0, 2), tabs ? (title.split(" ")[0] ?? "") : title);
  for (const [tab, page] of tabs?.names.entries() ?? []) {
    const end = canvas.line(x, 0, [tab === tabs?.current ? [` [${page}]`, "key"] : [`  ${page} `, "dim"]], inner - x);
    canvas.target({ x, y: 0 }, end - x, { tab });
    x = end;
  }
  return canvas;
}

/**
 * Under the map if there is room there, and otherwise in the half of it that the cell `focus` is not in. If the player
 * is in that half, it moves to the nearest rows that leave both in view.
 */
function placeFor(layout: ScreenLayout, width: number, height: number, focus: Point, player: Point): Rectangle {
  const { frame, map, foe } = layout;
  const [x, under, bottom] = [frame.x, map.y + map.height, frame.y + frame.height - 1];
  if (foe && under + height <= bottom)
    return { x, y: under, width: Math.max(width, map.width), height: bottom - under };
  const top = frame.y + 1;
  const wanted = Math.max(top, focus.y < map.y + map.height / 2 ? (foe ? bottom : under) - height : top);
  const boxAt = (y: number): Rectangle => ({ x, y, width, height });
  const clear = Array.from({ length: Math.max(0, bottom - height - top + 1) }, (_, row) => boxAt(top + row)).filter(
    (box) => !contains(box, focus) && !contains(box, player),
  );
  return cheapest(clear, ({ y }) => Math.abs(y - wanted)) ?? boxAt(wanted);
}

/** The end of a run, in a band that leaves the place where it happened in view. Its first line has the whole width. */
function drawEpitaph(layers: Layers, layout: ScreenLayout, panel: Panel, focus: Point): void {
  const { frame, map, foe, section } = layout;
  const bottom = frame.y + frame.height - 1 - EPITAPH_ROWS;
  const y = focus.y < bottom - 1 ? Math.min(bottom, map.y + map.height) : frame.y + 1;
  const width = foe && map.width >= 80 ? map.width : frame.width;
  const height = y > map.y ? bottom + EPITAPH_ROWS - y : EPITAPH_ROWS;
  const canvas = openBox(layers, "panel", { x: frame.x, y, width, height }, panel);
  const { detail, offer } = panel;
  const [headline = [], ...lines] = panel.lines;
  const banner = canvas.theme.hasPixels ? panel.banner : undefined;
  const indent = banner && !(section && y > map.y) ? bannerWidth(banner) + 3 : 0;
  if (banner && indent)
    drawBanner(canvas, { x: 2, y: detail ? 2 : 3, width: indent - 3, height: BANNER_ROWS + 1 }, banner, PAPER);
  else if (banner && section) drawBanner(layers.open("banner", section), { ...section, x: 0, y: 0 }, banner);
  canvas.line(2, 1, headline, width - 4, BOLD);
  const beside = {
    x: 2 + indent,
    y: 2,
    width: width - 4 - indent,
    height: EPITAPH_ROWS - 3 - (detail ? DETAIL_ROWS : 0),
  };
  canvas.lines(beside, lines.flatMap((line) => wrapped(line, beside.width)).slice(-beside.height));
  const top = beside.y + beside.height;
  const rows = detail?.flatMap((line) => wrapped(line, width - 4)).slice(0, height - 1 - top) ?? [];
  for (const [row, line] of rows.entries())
    canvas.target({ x: 2, y: top + row }, canvas.line(2, top + row, line, width - 4) - 2, { line: row });
  if (!offer) return;
  const end = canvas.line(2, height - 1, [[` ${offer[0]} `, "key"], `${offer[1]} `], width - 4);
  canvas.target({ x: 2, y: height - 1 }, end - 2, { line: rows.length });
}

/** The rows that a picture takes at the top of a panel with so many. */
function pictureRows({ banner, world }: Panel, room: number): number {
  if (world) return room >= 30 ? 14 : 8;
  return !banner ? 0 : room >= 26 ? 9 : BANNER_ROWS + 1;
}

export function drawPicture(canvas: Canvas, area: Rectangle, { banner, world }: Panel, view: PlayerView): void {
  if (banner) drawBanner(canvas, area, banner, PAPER);
  if (!world) return;
  drawWorld(canvas, area, view, view.atlas(), world);
  const { x, y } = placeOutdoors(area, view);
  if (view.rules.zones[view.zone].kind === "overworld")
    writeOver(canvas, x, y, [[canvas.theme.signs.you, "white"]], BOLD);
}

/** Which of some lines are on show, for the edge of their box, unless all are. */
export function rangeText(first: number, shown: number, total: number): string {
  return shown < total ? `${first + 1}-${first + shown} of ${total}` : "";
}

/**
 * A list from its line `first` on, `pitch` rows apart. The selected line has a pointer, so that it shows without colour.
 * Gives that line's cell.
 */
export function drawList(
  canvas: Canvas,
  area: Rectangle,
  { lines, selected = 0 }: Panel,
  first: number,
  pitch: number = 1,
): Point {
  const { theme } = canvas;
  const { x, width } = area;
  for (const [row, line] of lines.slice(first, first + area.height).entries()) {
    const y = area.y + row * pitch;
    const pointed: TextLine = [[`${theme.signs.pointer} `, "key"], ...line, " ".repeat(width)];
    if (first + row !== selected) canvas.line(x + 2, y, line, width - 2);
    else if (theme.isRich) canvas.line(x, y, pointed, width, BOLD, theme.tone(CHOSEN));
    else canvas.line(x, y, [textOf(pointed)], width, INVERSE);
    canvas.target({ x, y }, width, { line: first + row });
  }
  return { x, y: area.y + (selected - first) * pitch };
}

/** Gives the cell for the cursor, if there is one. */
export function drawPanel(
  layers: Layers,
  name: string,
  layout: ScreenLayout,
  panel: Panel,
  view: PlayerView,
  focus: Point,
  player: Point = focus,
): Point | undefined {
  if (panel.isEpitaph) {
    drawEpitaph(layers, layout, panel, focus);
    return undefined;
  }
  const { frame } = layout;
  const { selected, scroll } = panel;
  const isMenu = selected !== undefined;
  const isBroad = panel.wide || (isMenu && panel.lines.some((line) => textOf(line).length + 2 > SNUG_WIDTH));
  const isMapWide = layout.map.width >= 80;
  const broadest = Math.min(frame.width, isMapWide ? layout.map.width : MOST.width) - 4;
  const whole = isBroad || (layout.foe && isMapWide) ? broadest : SNUG_WIDTH;
  const hasPortraits = layout.hasPictures && isMapWide && panel.portraits?.some(Boolean);
  const width = hasPortraits ? whole - PORTRAIT - 2 : whole;
  const room = Math.min(frame.height - 2, MOST.height) - 2;
  const top = layers.theme.hasPixels ? pictureRows(panel, room) : 0;
  const lines = isMenu ? panel.lines : panel.lines.flatMap((line) => wrapped(line, width));
  const owners = panel.lines.flatMap((line, index) => wrapped(line, width).map(() => index));
  const detail: TextLine[] = panel.detail ? [[], ...panel.detail.flatMap((line) => wrapped(line, width))] : [];
  const height = panel.wide
    ? room - top
    : Math.min(
        room - top,
        Math.max(hasPortraits ? PORTRAIT / 2 : 0, lines.length + (panel.detail ? Math.max(4, detail.length) : 0)),
      );
  const shown = Math.min(
    lines.length,
    Math.max(3, height - (isMenu && panel.wide ? Math.max(4, detail.length) : detail.length)),
  );
  const first = Math.max(0, Math.min(lines.length - shown, isMenu ? selected - (shown >> 1) : (scroll?.top ?? 0)));
  if (scroll) scroll.top = first;

  const size = { width: whole + 4, height: top + height + 2 };
  const box = panel.wide
    ? { x: frame.x, y: frame.y + 1, ...size }
    : placeFor(layout, size.width, size.height, focus, player);
  const canvas = openBox(layers, name, box, panel, rangeText(first, shown, lines.length));
  if (top > 0) drawPicture(canvas, { x: 1, y: 1, width: width + 2, height: top }, panel, view);
  const [x, y] = [2, 1 + top];
  const subject = hasPortraits ? panel.portraits?.[selected ?? 0] : undefined;
  if (subject)
    canvas.grid.paste({
      name: "portrait",
      x: x + width + 2,
      y,
      grid: portraitOf(subject, PORTRAIT, view, canvas.theme),
    });
  canvas.lines({ x, y: y + shown, width, height: height - shown }, detail);
  if (isMenu) {
    const cursor = drawList(canvas, { x, y, width, height: shown }, panel, first);
    return { x: box.x + cursor.x, y: box.y + cursor.y };
  }
  for (const [row, line] of lines.slice(first, first + shown).entries()) {
    canvas.line(x, y + row, line, width);
    if (name === "prompt") canvas.target({ x, y: y + row }, width, { promptLine: owners[first + row] });
  }
  return undefined;
}
