import { ZONES } from "../content/zones";
import { contains, type Point } from "../map/geometry";
import { Grid } from "../terminal/grid";
import { Canvas } from "./draw/canvas";
import { drawCompass, drawLog, hintLine } from "./draw/footer";
import { fits, type Layout, LEAST_COLUMNS, LEAST_ROWS, layOut } from "./draw/layout";
import { drawMap } from "./draw/map-panel";
import { drawPanel, type Rows } from "./draw/panel";
import { drawSidebar } from "./draw/sidebar";
import type { Theme } from "./draw/theme";
import type { Panel, Picture } from "./overlay";
import { wrapped } from "./text";

/** What is under the mouse. */
export interface Pointed {
  readonly tile?: Point;
  readonly line?: number;
}

/** Draws the active floor's `GameMap`, as its fog shows it, and everything around it. */
export class Renderer {
  private readonly canvas: Canvas;
  private readonly layout: Layout;
  private rows: Rows | undefined;

  constructor(theme: Theme, columns: number = LEAST_COLUMNS, rows: number = LEAST_ROWS) {
    this.canvas = new Canvas(new Grid(columns, rows), theme);
    this.layout = layOut(columns, rows);
  }

  get hasRoom(): boolean {
    return fits(this.canvas.grid.width, this.canvas.grid.height);
  }

  /** The grid is the same one each time: clone it to keep it. */
  draw(picture: Picture): Grid {
    const { grid, theme } = this.canvas;
    grid.clear(theme.blank);
    if (this.hasRoom) this.drawGame({ ...picture, ...picture.overlay.moment });
    else this.askForRoom();
    return grid;
  }

  pointedAt(point: Point): Pointed {
    const { rows, layout } = this;
    if (rows) return contains(rows, point) ? { line: rows.first + point.y - rows.y } : {};
    return contains(layout.map, point) ? { tile: { x: point.x - layout.map.x, y: point.y - layout.map.y } } : {};
  }

  private drawGame(picture: Picture): void {
    const { canvas, layout } = this;
    const { frame, log } = layout;
    const { view, overlay } = picture;
    this.drawHeader(picture);
    drawMap(canvas, layout.map, picture);
    drawSidebar(canvas, layout.sidebar, view);
    // A prompt too long for the log goes in a box, away from the cursor.
    let overflow: Panel | undefined;
    if (overlay.prompt) {
      const width = frame.width - 2;
      const rows = overlay.prompt.flatMap((line) => wrapped(line, width));
      if (rows.length <= log.height) canvas.lines({ ...log, width }, rows);
      else overflow = { title: "", lines: overlay.prompt };
    } else {
      drawLog(canvas, log, picture.messages, view.turn);
      drawCompass(canvas, layout.compass, view);
    }
    canvas.line(frame.x + 1, frame.y + frame.height - 1, hintLine(overlay.hints, frame.width - 2), frame.width - 1);
    const focus = overlay.cursor ?? view.player.position;
    const room = { ...frame, y: frame.y + 1, height: frame.height - 2 };
    if (overflow) drawPanel(canvas, room, overflow, focus);
    canvas.grid.cursor = { x: layout.map.x + focus.x, y: layout.map.y + focus.y };
    this.rows = overlay.panel && drawPanel(canvas, room, overlay.panel, focus);
  }

  private drawHeader({ view, flag }: Picture): void {
    const { x, y, width } = this.layout.frame;
    const { name, kind } = ZONES[view.zone];
    const floor = kind === "overworld" ? "" : `   Floor ${view.depth + 1}/${view.floorCount}`;
    const after = this.canvas.line(x + 1, y, [[name, "title"], floor, [view.wizard ? "   wizard" : "", "dim"]], width);
    if (flag) this.canvas.line(after + 3, y, [[flag, "bad"]], this.layout.sidebar.x - after - 4);
    this.canvas.line(this.layout.sidebar.x, y, [[`Turn ${view.turn}`, "dim"]], this.layout.sidebar.width);
  }

  private askForRoom(): void {
    const { grid } = this.canvas;
    const text = `Hollowdeep needs ${LEAST_COLUMNS}x${LEAST_ROWS}; this terminal is ${grid.width}x${grid.height}. Make it larger to go on.`;
    this.canvas.lines({ x: 0, y: 0, width: grid.width, height: grid.height }, wrapped([text], grid.width));
    grid.cursor = undefined;
  }
}
