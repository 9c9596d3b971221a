import { dequal } from "dequal";
import { contains, type Point, type Rectangle } from "../../map/geometry";
import { textWidth } from "../../terminal/cells";
import type { Colour } from "../../terminal/colour";
import { Grid, type Layer } from "../../terminal/grid";
import type { Pointed } from "../picture";
import type { TextLine } from "../text";
import { showable } from "../theme/glyphs";
import type { Theme } from "../theme/theme";

/** A grid, the theme to write on it with, and what a pointer would find on it. */
export class Canvas {
  readonly targets: (readonly [Rectangle, Pointed])[] = [];
  paper: Colour;

  constructor(
    readonly grid: Grid,
    readonly theme: Theme,
  ) {
    this.paper = theme.paper;
  }

  get area(): Rectangle {
    return { x: 0, y: 0, width: this.grid.width, height: this.grid.height };
  }

  /** Starts afresh on a tinted paper, where there are colours for one. */
  clear(tint?: Colour): this {
    const { theme } = this;
    this.paper = tint !== undefined && theme.isRich ? theme.tone(tint) : theme.paper;
    this.grid.clear(theme.ink("plain", 0, this.paper));
    this.targets.length = 0;
    return this;
  }

  /** Writes a line, cut at `width`, and gives the column after it. */
  line(x: number, y: number, line: TextLine, width: number, flags: number = 0, paper: Colour = this.paper): number {
    const end = x + width;
    let column = x;
    for (const span of line) {
      const [text, ink] = typeof span === "string" ? ([span, "plain"] as const) : span;
      column = this.grid.write(column, y, this.shown(text), this.theme.ink(ink, flags, paper), end - column);
    }
    return column;
  }

  lines(area: Rectangle, lines: readonly TextLine[]): void {
    lines.slice(0, area.height).forEach((line, row) => {
      this.line(area.x, area.y + row, line, area.width);
    });
  }

  target({ x, y }: Point, width: number, pointed: Pointed): void {
    this.targets.push([{ x, y, width, height: 1 }, pointed]);
  }

  /** A seed or a path may hold letters that this terminal cannot show. */
  private shown(text: string): string {
    const { repertoire, look } = this.theme;
    if (!look.wideLetters) return showable(text, repertoire);
    return text.replace(/[^ -~]/gu, (letter) => (textWidth(letter) === 2 ? letter : showable(letter, repertoire)));
  }
}

/** The named parts of one frame, from the back to the front. Each becomes an element of the blessed screen. */
export class Layers {
  readonly drawn: Layer[] = [];
  private readonly canvases = new Map<string, Canvas>();

  private readonly sources = new WeakMap<Canvas, unknown>();

  constructor(readonly theme: Theme) {}

  begin(): void {
    this.drawn.length = 0;
  }

  /** A blank canvas in front of those opened before, with its own corner at (0, 0). */
  open(name: string, area: Rectangle, tint?: Colour): Canvas {
    const canvas = this.place(name, area);
    this.sources.delete(canvas);
    return canvas.clear(tint);
  }

  /** The same, but nothing if the canvas still shows what was drawn from an equal `source`. */
  reopen(name: string, area: Rectangle, source: unknown, tint?: Colour): Canvas | undefined {
    const canvas = this.place(name, area);
    if (dequal(this.sources.get(canvas), source)) return undefined;
    this.sources.set(canvas, source);
    return canvas.clear(tint);
  }

  /** The name of the layer that shows at a cell, and what it has there. */
  at(cell: Point): readonly [name: string | undefined, Pointed] {
    const layer = this.drawn.findLast(({ x, y, grid }) =>
      contains({ x, y, width: grid.width, height: grid.height }, cell),
    );
    if (!layer) return [undefined, {}];
    const within = { x: cell.x - layer.x, y: cell.y - layer.y };
    return [layer.name, this.canvases.get(layer.name)?.targets.find(([area]) => contains(area, within))?.[1] ?? {}];
  }

  private place(name: string, { x, y, width, height }: Rectangle): Canvas {
    let canvas = this.canvases.get(name);
    if (canvas?.grid.width !== width || canvas.grid.height !== height) {
      canvas = new Canvas(new Grid(width, height), this.theme);
      this.canvases.set(name, canvas);
    }
    this.drawn.push({ name, x, y, grid: canvas.grid, isStill: name === "backdrop" });
    return canvas;
  }
}
