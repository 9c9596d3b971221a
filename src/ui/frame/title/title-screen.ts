import { zonesOfKind } from "../../../content/zones";
import { cached } from "../../../data/cached";
import type { Point, Rectangle } from "../../../map/geometry";
import type { Panel } from "../../picture";
import { paintSkyline } from "../../side-view/skyline";
import { wrapped } from "../../text";
import { hex, scaled, swell } from "../../theme/colours";
import { Theme } from "../../theme/theme";
import type { Canvas, Layers } from "../../widgets/canvas";
import { Pixels } from "../../widgets/pixels";
import { drawList, openBox, rangeText } from "../panel";
import { LOGO, LOGO_TEXT, paintLogo, paintStackedLogo } from "./logo";
import { paintScene, SCENE, SCENE_TEXT } from "./scene";

const EARTH = hex(0x241e20);
const DUSK = { sky: [17, 17, 17, 54, 53, 89, 131], hills: 233, turf: 22 } as const;
const FRONT_WIDTH = 33;
const INDEX_WIDTH = 16;
const MOST = { width: 100, height: 26 };
const LEAST_SKY = 7;

/** Where the parts go, in cells of the area. */
interface TitleLayout {
  readonly scale: number;
  /** Rows above the ground. */
  readonly sky: number;
  readonly front: Rectangle;
  readonly scene: Point;
  readonly page: Rectangle;
}

function layOutTitle({ width, height }: Rectangle): TitleLayout {
  const scale = width >= 2 * LOGO.width + 4 && height >= SCENE.height + 13 ? 2 : 1;
  const rows = (scale * SCENE.height) / 2;
  const sky = Math.max(LEAST_SKY, Math.min(6 + 6 * scale, height - rows - 1, height >> 1));
  const gap = Math.min(8, (width - FRONT_WIDTH - scale * SCENE.width) >> 1);
  const x = (width - FRONT_WIDTH - gap - scale * SCENE.width) >> 1;
  const y = sky + 1 + ((height - sky - 1 - rows) >> 1);
  const page = { width: Math.min(MOST.width, width - 2), height: Math.min(MOST.height, height - sky - 1) };
  return {
    scale,
    sky,
    front: { x, y: y + ((rows - SCENE.height / 2) >> 1), width: FRONT_WIDTH, height: SCENE.height / 2 },
    scene: { x: x + FRONT_WIDTH + gap, y },
    page: { ...page, x: (width - page.width) >> 1, y: sky + 1 },
  };
}

/** In 256 colours three lands' skies would be a patchwork behind the name, so there is one. */
function paintDusk(pixels: Pixels, ground: number): void {
  for (let x = 0; x < pixels.width; x++) {
    const hill = ground * (1 - 0.3 * swell(x / 9, 3));
    for (let y = 0; y < ground; y++)
      pixels.set(x, y, y >= hill ? DUSK.hills : (DUSK.sky[Math.floor((DUSK.sky.length * y) / ground)] ?? DUSK.hills));
    pixels.set(x, ground, DUSK.turf);
  }
}

function paint(area: Rectangle, { scale, sky, scene }: TitleLayout, theme: Theme, isFront: boolean): Pixels {
  const pixels = new Pixels(area.width, area.height);
  const isIndexed = theme.look.colours === 256;
  if (isIndexed) paintDusk(pixels, 2 * sky);
  else paintSkyline(pixels, zonesOfKind("overworld"), 2 * sky, 1, theme);
  pixels.shade(2 * sky + 1, (x, y) =>
    scaled(EARTH, (1 - (0.5 * y) / pixels.height) * (0.7 + 0.2 * Math.floor(3 * swell(x / 22, y / 2)))),
  );
  const top = Math.max(2, Math.floor(0.4 * (2 * sky - scale * LOGO.height)));
  paintLogo(pixels, { x: (area.width - scale * LOGO.width) >> 1, y: top }, scale);
  if (isFront) paintScene(pixels, { x: scene.x, y: 2 * scene.y }, scale, isIndexed);
  return pixels;
}

export const LETTERHEAD_ROWS = 11;

/** Over a page of the menu on a touch screen, in whatever rows that leaves. */
export function drawLetterhead({ area, theme, grid }: Canvas): void {
  if (!theme.hasPixels) return;
  const pixels = new Pixels(area.width, area.height);
  const hasName = area.height >= LETTERHEAD_ROWS;
  const ground = pixels.height - (hasName ? LETTERHEAD_ROWS + 1 : 1);
  if (theme.look.colours === 256) paintDusk(pixels, ground);
  else paintSkyline(pixels, zonesOfKind("overworld"), ground, 1, theme);
  pixels.shade(ground + 1, () => EARTH);
  if (hasName) paintStackedLogo(pixels, ground);
  pixels.drawOn(grid, new Theme({ ...theme.look, palette: "default" }));
}

function writeInAscii(canvas: Canvas, { sky, scene, front }: TitleLayout, isFront: boolean): void {
  const { width } = canvas.area;
  const top = (sky - LOGO_TEXT.length) >> 1;
  for (const [row, text] of LOGO_TEXT.entries())
    canvas.line((width - LOGO.width) >> 1, top + row, [[text, row < 2 ? "orange" : "below"]], width);
  const ground = Array.from({ length: width }, (_, x) => "__.,_^".charAt(Math.floor(6 * swell(x / 1.7, 2))));
  canvas.line(0, sky - 1, [[ground.join(""), "dim"]], width);
  if (isFront) canvas.lines({ x: scene.x, y: front.y + 1, ...SCENE }, SCENE_TEXT);
}

/** The places of the list and of the words about its selected row. */
function split(box: Canvas, panel: Panel): [list: Rectangle, about: Rectangle] {
  const inner = { x: 2, y: 1, width: box.area.width - 4, height: box.area.height - 2 };
  const rows = panel.lines.length;
  const needed = (panel.detail ?? []).flatMap((line) => wrapped(line, inner.width)).length;
  if (panel.screen === "front") {
    const top = rows + Number(rows + needed < inner.height);
    return [inner, { ...inner, y: inner.y + top, height: inner.height - top }];
  }
  if (panel.screen === "notice") {
    const height = Math.min(inner.height - 2 * rows - 1, needed);
    return [
      { ...inner, y: height + 3, height: rows },
      { ...inner, y: 2, height },
    ];
  }
  const width = panel.screen === "index" ? INDEX_WIDTH : inner.width >> 1;
  return [
    { ...inner, width },
    { ...inner, x: inner.x + width + 2, width: inner.width - width - 2 },
  ];
}

/** The menu, which has the whole window: the game's name over the lands, and a page dug into the earth below. */
export class TitleScreen {
  /** With the scene and without. */
  private readonly pictures = new Map<boolean, Pixels>();
  private night: Theme | undefined;

  /** Gives the cell for the cursor. */
  draw(layers: Layers, area: Rectangle, panel: Panel): Point {
    const { theme } = layers;
    const layout = layOutTitle(area);
    const isFront = panel.screen === "front";
    const canvas = layers.open("title", area);
    // Flipped for a light background, a night scene would be its own negative.
    this.night ??= new Theme({ ...theme.look, palette: "default" });
    if (theme.hasPixels)
      cached(this.pictures, isFront, () => paint(area, layout, theme, isFront)).drawOn(canvas.grid, this.night);
    else writeInAscii(canvas, layout, isFront);

    const within = isFront ? layout.front : layout.page;
    const place = { ...within, x: area.x + within.x, y: area.y + within.y };
    const { lines, selected = 0, scroll = { top: 0 }, detail = [] } = panel;
    const shown = Math.min(lines.length, place.height - 2);
    // The list holds still until the selection would leave it, so that it does not slide from under the pointer.
    scroll.top = Math.max(selected + 1 - shown, Math.min(scroll.top, selected, lines.length - shown));
    const box = openBox(layers, "panel", place, panel, rangeText(scroll.top, shown, lines.length));
    // A question's answers are a row apart, so that a click that just misses one does not give the other.
    const pitch = panel.screen === "notice" ? 2 : 1;
    const [list, about] = split(box, panel);
    const cursor = drawList(box, list, panel, scroll.top, pitch);
    box.lines(
      about,
      detail.flatMap((line) => wrapped(line, about.width)),
    );
    return { x: place.x + cursor.x, y: place.y + cursor.y };
  }
}
