import { ZONES } from "../content/zones";
import type { EntityId } from "../ecs/components";
import { contains, type Direction, type Point } from "../map/geometry";
import { Grid, type Layer } from "../terminal/grid";
import type { Canvas } from "./draw/canvas";
import { drawCompass, drawLog, hintAt, hintLine } from "./draw/footer";
import { Layers } from "./draw/layers";
import { fits, type Layout, LEAST_COLUMNS, LEAST_ROWS, layOut } from "./draw/layout";
import { drawMap } from "./draw/map-panel";
import { drawPanel, type Rows } from "./draw/panel";
import { drawSidebar } from "./draw/sidebar";
import type { Theme } from "./draw/theme";
import type { Hint, Panel, Picture } from "./overlay";
import { wrapped } from "./text";

/** What is under the mouse. */
export interface Pointed {
  readonly tile?: Point;
  /** Of a panel. */
  readonly line?: number;
  /** An index into the overlay's hints, its prompt, its panel's tabs or the pack. */
  readonly hint?: number;
  readonly promptLine?: number;
  readonly tab?: number;
  readonly slot?: number;
  /** A cell of the grid of move costs. */
  readonly direction?: Direction | "stay";
  /** A monster's row in the sidebar. */
  readonly monster?: EntityId;
}

/** Draws the active floor's `GameMap`, as its fog shows it, and everything around it. */
export class Renderer {
  private readonly grid: Grid;
  private readonly parts: Layers;
  private readonly layout: Layout;
  private rows: Rows | undefined;
  private hints: readonly Hint[] = [];

  constructor(theme: Theme, columns: number = LEAST_COLUMNS, rows: number = LEAST_ROWS) {
    this.grid = new Grid(columns, rows);
    this.parts = new Layers(theme);
    this.layout = layOut(columns, rows);
  }

  get hasRoom(): boolean {
    return fits(this.grid.width, this.grid.height);
  }

  /** The parts of the frame last drawn, for the terminal's elements. */
  get layers(): readonly Layer[] {
    return this.parts.drawn;
  }

  /** The whole frame. The grid is the same one each time: clone it to keep it. */
  draw(picture: Picture): Grid {
    const { grid, parts } = this;
    parts.begin();
    const backdrop = parts.open("backdrop", { x: 0, y: 0, width: grid.width, height: grid.height });
    grid.cursor = undefined;
    if (this.hasRoom) this.drawGame({ ...picture, ...picture.overlay.moment });
    else this.askForRoom(backdrop);
    for (const layer of parts.drawn) grid.paste(layer);
    return grid;
  }

  pointedAt(point: Point): Pointed {
    const { rows, layout } = this;
    const { frame } = layout;
    if (point.y === frame.y + frame.height - 1)
      return { hint: hintAt(this.hints, frame.width - 2, point.x - frame.x - 1) };
    if (rows) return contains(rows, point) ? { line: rows.first + point.y - rows.y } : {};
    return contains(layout.map, point) ? { tile: { x: point.x - layout.map.x, y: point.y - layout.map.y } } : {};
  }

  private drawGame(picture: Picture): void {
    const { parts, layout } = this;
    const { frame, log, sidebar } = layout;
    const { view, overlay } = picture;
    this.drawHeader(parts.open("header", { ...frame, height: 1 }), picture);
    const map = parts.open("map", layout.map);
    drawMap(map, map.area, picture);
    const side = parts.open("sidebar", { ...sidebar, x: sidebar.x - 2, width: sidebar.width + 2 });
    drawSidebar(side, { ...sidebar, x: 2, y: 0 }, view);
    // A prompt too long for the log goes in a box, away from the cursor.
    let overflow: Panel | undefined;
    if (overlay.prompt) {
      const prompt = parts.open("log", { ...log, width: frame.width - 2 });
      const rows = overlay.prompt.flatMap((line) => wrapped(line, prompt.grid.width));
      if (rows.length <= log.height) prompt.lines(prompt.area, rows);
      else overflow = { title: "", lines: overlay.prompt };
    } else {
      const [messages, compass] = [parts.open("log", log), parts.open("compass", layout.compass)];
      drawLog(messages, messages.area, picture.messages, view.turn);
      drawCompass(compass, compass.area, view);
    }
    const hints = parts.open("hints", { ...frame, y: frame.y + frame.height - 1, height: 1 });
    hints.line(1, 0, hintLine(overlay.hints, frame.width - 2), frame.width - 1);
    this.hints = overlay.hints;
    const focus = overlay.cursor ?? view.player.position;
    const room = { ...frame, y: frame.y + 1, height: frame.height - 2 };
    if (overflow) drawPanel(parts, "prompt", room, overflow, focus);
    this.rows = overlay.panel && drawPanel(parts, "panel", room, overlay.panel, focus);
    this.grid.cursor = this.rows ? this.rows.selected : { x: layout.map.x + focus.x, y: layout.map.y + focus.y };
  }

  private drawHeader(canvas: Canvas, { view, flag }: Picture): void {
    const { frame, sidebar } = this.layout;
    const { name, kind } = ZONES[view.zone];
    const floor = kind === "overworld" ? "" : `   Floor ${view.depth + 1}/${view.floorCount}`;
    const after = canvas.line(1, 0, [[name, "title"], floor, [view.wizard ? "   wizard" : "", "dim"]], frame.width);
    if (flag) canvas.line(after + 3, 0, [[flag, "bad"]], sidebar.x - frame.x - after - 4);
    canvas.line(sidebar.x - frame.x, 0, [[`Turn ${view.turn}`, "dim"]], sidebar.width);
  }

  private askForRoom(canvas: Canvas): void {
    const { width, height } = canvas.area;
    const text = `Hollowdeep needs ${LEAST_COLUMNS}x${LEAST_ROWS}; this terminal is ${width}x${height}. Make it larger to go on.`;
    canvas.lines(canvas.area, wrapped([text], width));
  }
}
