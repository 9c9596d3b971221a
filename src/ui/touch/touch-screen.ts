import { onMap } from "../../map/cells";
import type { Point, Rectangle } from "../../map/geometry";
import { textWidth } from "../../terminal/cells";
import { drawLanding, drawLog, drawPrompt, rowsFor, rowsOfTurn } from "../frame/footer";
import { BAND, newsOf, placeOf } from "../frame/header";
import { drawLetterhead } from "../frame/title/title-screen";
import { tableauOf } from "../map/tableau";
import type { Effects } from "../motion/effects";
import type { Buttons, Panel, Picture, Pointed } from "../picture";
import { Storeys } from "../side-view/storeys";
import { drawInHalves } from "../sidebar/sidebar";
import { SpriteMap } from "../sprites/sprite-map";
import { type TextLine, textOf } from "../text";
import type { Layers } from "../widgets/canvas";
import { drawButtons, drawMenuButtons } from "./button-bar";
import { BUTTON_ROWS, layOutTouch, type TouchLayout } from "./layout";
import { LetterWindow } from "./letter-window";
import { drawSheet } from "./sheet";

/** In cells: a map that holds a whole room in pictures. */
const PICTURES = { width: 72, height: 22 };
/** In rows: a room and its walls. */
const LEAST_MAP = 9;
const NO_BUTTONS: Buttons = { offers: [], usual: [], pad: {} };
const SKIP: Buttons = { ...NO_BUTTONS, offers: [{ label: "", does: "skip", key: "right" }] };

/** A frame for a phone or a tablet, either way up. */
export class TouchScreen {
  private readonly layout: TouchLayout;
  private readonly near: LetterWindow | SpriteMap;
  private readonly far: LetterWindow;
  private readonly stack = new Storeys();
  private map: LetterWindow | SpriteMap;
  private hasPanel = false;

  constructor(
    private readonly parts: Layers,
    private readonly area: Rectangle,
  ) {
    const { theme } = parts;
    const { tiles = "auto" } = theme.look;
    this.layout = layOutTouch(area.width, area.height);
    const { width, height } = this.layout.map;
    const hasRoom = tiles === "pictures" || (tiles === "auto" && width >= PICTURES.width && height >= PICTURES.height);
    const isPictured = theme.hasPixels && hasRoom;
    this.near = isPictured ? new SpriteMap(theme, width, height) : new LetterWindow(theme, tiles === "narrow" ? 1 : 2);
    this.far = new LetterWindow(theme, isPictured && width < PICTURES.width ? 2 : 1);
    this.map = this.near;
  }

  /** Gives the cell for the cursor, if there is one. */
  draw(whole: Picture, effects: Effects): Point | undefined {
    const { parts, layout } = this;
    const overlay = effects.landing ? { hints: [] } : whole.overlay;
    const picture = { ...whole, ...whole.overlay.moment, overlay };
    const { view, buttons = NO_BUTTONS } = picture;
    const { panel } = picture.overlay;
    this.hasPanel = panel !== undefined;
    if (panel?.screen) this.drawMenu(picture, panel, buttons);
    else {
      this.drawGame(picture, effects);
      drawButtons(parts, layout, effects.landing ? SKIP : buttons, view);
      if (panel) drawSheet(parts, { ...layout.frame, y: 1, height: layout.frame.height - 1 }, panel, view);
    }
    return panel ? undefined : this.cellOf(picture.overlay.cursor ?? view.player.position);
  }

  pointedAt(cell: Point): Pointed {
    const { map } = this.layout;
    const [name, pointed] = this.parts.at(cell);
    if (this.hasPanel) return ["panel", "offers", "usual", "pad"].includes(name ?? "") ? pointed : { isOutside: true };
    if (name !== "map") return pointed;
    const tile = this.map.tileAt({ x: cell.x - map.x, y: cell.y - map.y });
    return onMap(tile) ? { tile } : {};
  }

  cellOf(tile: Point): Point {
    const [{ x, y }, { map }] = [this.map.cellOf(tile), this.layout];
    return { x: map.x + x, y: map.y + y };
  }

  private drawMenu({ view }: Picture, panel: Panel, buttons: Buttons): void {
    const { parts, layout, area } = this;
    const frame = layout.isUpright ? { ...area, height: area.height - BUTTON_ROWS } : layout.frame;
    if (layout.isUpright) drawMenuButtons(parts, { ...area, y: frame.height, height: BUTTON_ROWS }, buttons);
    else drawButtons(parts, layout, buttons, view);
    const top = drawSheet(parts, frame, panel, view);
    if (top > BUTTON_ROWS) drawLetterhead(parts.open("title", { ...frame, height: top }));
  }

  private drawGame(picture: Picture, effects: Effects): void {
    const { parts, layout } = this;
    const { view, messages, overlay } = picture;
    const { log, map, status, isUpright } = layout;
    const { prompt } = overlay;
    // Words that would not fit take rows from the map. A forecast must be read whole, so it may take the status too.
    const wanted = prompt ? rowsFor(prompt, log.width) : rowsOfTurn(messages, view.turn, log.width, parts.theme);
    const extra = effects.landing ? 0 : Math.max(0, wanted - log.height);
    const given = Math.min(extra, map.height - LEAST_MAP);
    const rows = log.height + (prompt ? Math.min(extra, log.y - 1) : given);
    const words = { ...log, y: log.y + log.height - rows, height: rows };
    const raised = (area: Rectangle): Rectangle => (isUpright ? { ...area, y: area.y - given } : area);

    this.map = picture.wholeFloor?.isOn ? this.far : this.near;
    const height = this.map instanceof LetterWindow ? map.height - given : map.height;
    const news = this.drawHeader(picture, effects);
    const [{ grid }, tableau] = [parts.open("map", { ...map, height }), tableauOf(picture, effects)];
    if (this.map instanceof LetterWindow) this.map.draw(grid, tableau, news ? 1 : 0);
    else this.map.draw(grid, tableau);
    if (news) {
      const width = textWidth(textOf(news));
      parts.open("news", { ...map, width: Math.min(map.width, width + 2), height: 1 }, BAND).line(1, 0, news, width);
    }
    if (given > 0) parts.open("under the map", { ...map, y: map.y + map.height - given, height: given });
    const stack = this.stack.storeysOf(view, effects.landing);
    const [own, others] = [parts.open("player", raised(status[0])), parts.open("in sight", raised(status[1]))];
    drawInHalves(own, others, picture, stack, effects);
    if (effects.landing) drawLanding(parts.open("log", words), effects.landing.told);
    else if (prompt) drawPrompt(parts.open("log", words), prompt);
    else drawLog(parts.open("log", words), messages, view.turn);
  }

  /** Gives the news if the top row has no room for it. */
  private drawHeader(picture: Picture, effects: Effects): TextLine | undefined {
    const { parts } = this;
    const row = { ...this.layout.frame, height: 1 };
    const canvas = parts.open("header", row, BAND);
    const turn = `Turn ${picture.view.turn}`;
    const turnAt = row.width - turn.length - 1;
    const after = canvas.line(1, 0, placeOf(picture.view), turnAt - 2) + 2;
    canvas.line(turnAt, 0, [[turn, "dim"]], turn.length);
    const news = newsOf(canvas, picture, effects, row.width - 2);
    const width = textWidth(textOf(news));
    if (after + width >= turnAt) return news;
    canvas.line(after, 0, news, width);
    return undefined;
  }
}
