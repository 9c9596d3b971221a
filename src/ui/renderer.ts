import { onMap } from "../map/cells";
import type { Point } from "../map/geometry";
import { textWidth } from "../terminal/cells";
import { Grid, type Layer } from "../terminal/grid";
import { drawBare } from "./frame/bare";
import { drawHints, drawLanding, drawLog, drawPrompt, rowsFor, shortened } from "./frame/footer";
import { BAND, drawHeader } from "./frame/header";
import { drawInvitation } from "./frame/invitation";
import { drawPanel } from "./frame/panel";
import { TitleScreen } from "./frame/title/title-screen";
import { MapPanel } from "./map/map-panel";
import { tableauOf } from "./map/tableau";
import { Terrain } from "./map/terrain";
import { Effects } from "./motion/effects";
import type { Hint, Overlay, Panel, Picture, Pointed } from "./picture";
import { Panorama } from "./side-view/section";
import { Storeys } from "./side-view/storeys";
import { drawCompass, hasCompass } from "./sidebar/compass";
import { barOf, isFoe, monstersLanding } from "./sidebar/in-sight";
import { Legend } from "./sidebar/legend";
import { drawSidebar } from "./sidebar/sidebar";
import { SpriteMap } from "./sprites/sprite-map";
import { capitalised, wrapped } from "./text";
import type { Theme } from "./theme/theme";
import { fitsTouch } from "./touch/layout";
import { TouchScreen } from "./touch/touch-screen";
import { drawBar } from "./widgets/bars";
import type { Canvas } from "./widgets/canvas";
import { Layers } from "./widgets/canvas";
import {
  fits,
  hasPictures,
  LEAST_COLUMNS,
  LEAST_ROWS,
  layOutLetters,
  layOutPictures,
  type ScreenLayout,
} from "./widgets/layout";

/** Nothing is laid over a landing, not even the ending that it brings. */
function landingOverlay({ view }: Picture): Overlay {
  const isSolved = view.rules.goal && view.outcome?.result === "won";
  return { hints: [["any key", "skip"], ...(isSolved ? [["", "Solved"] as const] : [])] };
}

/** Draws the active floor's `GameMap`, as its fog shows it, and everything around it. */
export class Renderer {
  private readonly grid: Grid;
  private readonly parts: Layers;
  private readonly letters: ScreenLayout;
  private readonly pictures: { readonly layout: ScreenLayout; readonly map: SpriteMap } | undefined;
  /** That of the frame last drawn. */
  private layout: ScreenLayout;
  private readonly terrain: Terrain;
  private readonly panorama = new Panorama();
  private readonly stack = new Storeys();
  private readonly titleScreen = new TitleScreen();
  private readonly legend: Legend;
  /** It draws the whole frame, in place of all the rest. */
  private readonly touch: TouchScreen | undefined;
  private hasPanel = false;

  constructor(theme: Theme, columns: number = LEAST_COLUMNS, rows: number = LEAST_ROWS) {
    this.grid = new Grid(columns, rows);
    this.parts = new Layers(theme);
    this.legend = new Legend(theme);
    this.letters = layOutLetters(columns, rows, theme);
    this.layout = this.letters;
    this.terrain = new Terrain(theme, this.letters.tileWidth);
    if (theme.look.touch && fitsTouch(columns, rows))
      this.touch = new TouchScreen(this.parts, { x: 0, y: 0, width: columns, height: rows });
    else if (this.hasRoom && hasPictures(columns, rows, theme)) {
      const layout = layOutPictures(columns, rows);
      this.pictures = { layout, map: new SpriteMap(theme, layout.map.width, layout.map.height) };
    }
  }

  get hasRoom(): boolean {
    return this.touch !== undefined || fits(this.grid.width, this.grid.height);
  }

  /** The parts of the frame last drawn, for the terminal's elements. */
  get layers(): readonly Layer[] {
    return this.parts.drawn;
  }

  /** The whole frame, at rest or at one instant of its motion. The grid is the same one each time: clone it to keep it. */
  draw(picture: Picture, effects: Effects = new Effects()): Grid {
    const { grid, parts } = this;
    parts.begin();
    const backdrop = parts.open("backdrop", { x: 0, y: 0, width: grid.width, height: grid.height });
    grid.cursor = undefined;
    const { panel, hints, moment } = picture.overlay;
    this.layout = (!picture.wholeFloor?.isOn && !panel?.screen && this.pictures?.layout) || this.letters;
    if (this.touch) grid.cursor = this.touch.draw(picture, effects);
    else if (!this.hasRoom) this.askForRoom(backdrop);
    else if (panel?.screen) this.drawMenu(panel, hints);
    else if (effects.landing) this.drawGame({ ...picture, ...moment, overlay: landingOverlay(picture) }, effects);
    else this.drawGame({ ...picture, ...moment }, effects);
    for (const layer of parts.drawn) grid.paste(layer);
    return grid;
  }

  /** While a panel is up, only it and the hints answer. */
  pointedAt(cell: Point): Pointed {
    if (this.touch) return this.touch.pointedAt(cell);
    const { map, tileWidth } = this.layout;
    const [name, pointed] = this.parts.at(cell);
    if (this.hasPanel) return name === "panel" || name === "hints" ? pointed : { isOutside: true };
    if (name !== "map") return pointed;
    const [x, y] = [cell.x - map.x, cell.y - map.y];
    const tile = this.spriteMap?.tileAt({ x, y }) ?? { x: Math.floor(x / tileWidth), y };
    return onMap(tile) ? { tile } : {};
  }

  /** The cell of the frame last drawn that stands for a tile. */
  cellOf(tile: Point): Point {
    if (this.touch) return this.touch.cellOf(tile);
    const { map, tileWidth } = this.layout;
    const { x, y } = this.spriteMap?.cellOf(tile) ?? { x: tileWidth * tile.x, y: tile.y };
    return { x: map.x + x, y: map.y + y };
  }

  private get spriteMap(): SpriteMap | undefined {
    return this.layout.hasPictures && this.pictures?.map;
  }

  private drawMenu(panel: Panel, hints: readonly Hint[]): void {
    const { frame } = this.layout;
    this.hasPanel = true;
    const area = { ...frame, height: frame.height - 1 };
    this.grid.cursor =
      panel.screen === "bare"
        ? drawBare(this.parts.open("panel", { ...area, x: 0, width: this.grid.width }), panel)
        : this.titleScreen.draw(this.parts, area, panel);
    this.drawHints(hints);
  }

  private drawHints(hints: readonly Hint[]): void {
    const { frame } = this.layout;
    const canvas = this.parts.reopen("hints", { ...frame, y: frame.y + frame.height - 1, height: 1 }, hints, BAND);
    if (canvas) drawHints(canvas, hints);
  }

  private drawGame(picture: Picture, effects: Effects): void {
    const { parts, layout } = this;
    const { frame, map, sidebar, section, tileWidth } = layout;
    const { view, overlay } = picture;
    drawHeader(parts.open("header", { ...frame, height: 1 }, BAND), picture, effects, sidebar.x - frame.x + 2);
    const stack = this.stack.storeysOf(view, effects.landing);
    if (section) this.panorama.draw(parts.open("section", section), view, stack, effects);
    const { grid, theme } = parts.open("map", map);
    const tableau = tableauOf(picture, effects);
    if (this.spriteMap) this.spriteMap.draw(grid, tableau);
    else {
      this.terrain.draw(grid, tableau);
      new MapPanel(grid, theme, tileWidth, tableau).draw();
    }
    this.drawFoe(picture, effects);
    if (this.pictures && !effects.landing) this.drawSwitch(picture);
    const side = parts.open("sidebar", sidebar);
    drawSidebar(side, picture, stack, effects, layout);
    if (picture.hasLegend && !effects.landing) this.legend.draw(side, tableau, view.turn, this.spriteMap !== undefined);
    this.drawHints(overlay.hints);
    const focus = this.cellOf(overlay.cursor ?? view.player.position);
    if (effects.landing) drawLanding(parts.open("log", layout.log), effects.landing.told);
    else this.drawWords(picture, focus);
    this.hasPanel = overlay.panel !== undefined;
    this.grid.cursor = overlay.panel ? drawPanel(parts, "panel", layout, overlay.panel, view, focus) : focus;
  }

  /** A keeper's or the boss's health, as wide as the map. */
  private drawFoe({ view }: Picture, effects: Effects): void {
    const { foe: area } = this.layout;
    const foe = (effects.landing ? monstersLanding(effects.landing) : view.monsters).find((each) => isFoe(view, each));
    if (!area || !foe?.health) return;
    const bar = barOf(view, foe.monster, foe.health, true);
    const label = ` ${capitalised(view.rules.monsters[foe.monster].name)} ${bar.current}/${bar.max}`;
    const canvas = this.parts.open("foe", area);
    drawBar(canvas, 0, 0, area.width, [[label, "title"]], bar);
    canvas.target(canvas.area, area.width, { monster: foe.id });
  }

  /** Between pictures and the whole floor, in the top row. */
  private drawSwitch({ wholeFloor }: Picture): void {
    if (!wholeFloor) return;
    const { frame } = this.layout;
    const words = wholeFloor.isOn ? " pictures" : " floor";
    const width = textWidth(wholeFloor.key) + words.length + 1;
    const canvas = this.parts.open("switch", { x: frame.x + frame.width - width, y: frame.y, width, height: 1 }, BAND);
    canvas.line(0, 0, [[wholeFloor.key, "key"], words], width);
    canvas.target(canvas.area, width, { isWholeFloorSwitch: true });
  }

  /**
   * Words run under the compass if it is not up, and a prompt does if it must. One that is longer still takes the
   * map's last rows, or goes in a box if the player or the cursor is there.
   */
  private drawWords({ view, messages, overlay: { prompt, chosenLine, invitation } }: Picture, focus: Point): void {
    const { parts, layout } = this;
    const { compass, frame } = layout;
    const taken = invitation ? drawInvitation(parts, layout, invitation) : 0;
    const log = { ...layout.log, y: layout.log.y + taken, height: layout.log.height - taken };
    const isBeside = compass && hasCompass(view);
    if (isBeside) drawCompass(parts.open("compass", compass), { x: 1, y: 0 }, view);
    const widths = compass ? [...(isBeside ? [log.width] : []), frame.width - 2] : [log.width];
    if (!prompt) {
      const news = messages.findLast(({ turn }) => turn === view.turn);
      const canvas = parts.reopen("log", { ...log, width: widths[0] ?? log.width }, [news, messages]);
      if (canvas) drawLog(canvas, messages, view.turn);
      return;
    }
    const whole = widths.some((each) => rowsFor(prompt, each) <= log.height);
    const lines = whole ? prompt : shortened(prompt, chosenLine, { ...log, width: Math.max(...widths) });
    const width = widths.find((each) => rowsFor(lines, each) <= log.height);
    const height = rowsFor(lines, Math.max(...widths));
    const tall = { ...log, y: log.y + log.height - height, width: Math.max(...widths), height };
    const player = this.cellOf(view.player.position);
    if (width) drawPrompt(parts.open("log", { ...log, width: width > log.width ? width + 1 : width }), lines);
    else if (Math.max(focus.y, player.y) + 1 < tall.y)
      drawPrompt(parts.open("log", { ...tall, width: tall.width + 1 }), lines);
    else drawPanel(parts, "prompt", layout, { title: "", lines: prompt }, view, focus, player);
  }

  private askForRoom(canvas: Canvas): void {
    const { width, height } = canvas.area;
    const text = `Hollowdeep needs ${LEAST_COLUMNS}x${LEAST_ROWS}; this terminal is ${width}x${height}. Make it larger to go on.`;
    canvas.lines(canvas.area, wrapped([text], width));
  }
}
