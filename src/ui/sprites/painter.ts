import type { HeroId } from "../../content/heroes";
import type { Point, Rectangle } from "../../map/geometry";
import type { Who } from "../../systems/events";
import type { Grid } from "../../terminal/grid";
import { BOLD } from "../../terminal/style";
import { CONTRAST, type Theme } from "../theme/theme";
import type { Framing } from "./camera";
import { spriteOf } from "./catalogue";
import type { Brush, Easel } from "./easel";
import type { Paint } from "./paints";
import { resized, type Sprite } from "./sprite";

/** A label's letters, and what is behind them. */
export type Livery = readonly [ink: Paint, paper: Paint];

/** Where on a tile a label goes: 0 is its left or top, and 1 its right or bottom. */
export const CORNERS = {
  topLeft: { x: 0, y: 0 },
  topRight: { x: 1, y: 0 },
  bottomLeft: { x: 0, y: 1 },
  bottomRight: { x: 1, y: 1 },
  top: { x: 0.5, y: 0 },
  bottom: { x: 0.5, y: 1 },
  middle: { x: 0.5, y: 0.5 },
} as const;

/** Paints one frame by tiles, which need not be whole ones. Labels are ordinary text, and lie over all the pixels. */
export class Painter {
  readonly size: number;
  private readonly labels: (Point & { readonly text: string; readonly livery: Livery })[] = [];

  constructor(
    readonly easel: Easel,
    private readonly framing: Framing,
    private readonly hero: HeroId,
  ) {
    this.size = framing.size;
  }

  /** A tile's pixels; with a `scale`, so much of the middle of it. */
  areaOf({ x, y }: Point, scale: number = 1): Rectangle {
    const { size, origin } = this.framing;
    const side = Math.max(2, 2 * Math.round((size * scale) / 2));
    const inset = (size - side) / 2;
    return {
      x: Math.round(x * size) - origin.x + inset,
      y: Math.round(y * size) - origin.y + inset,
      width: side,
      height: side,
    };
  }

  sprite(sprite: Sprite | undefined, at: Point, brush?: Brush, scale: number = 1): void {
    const area = this.areaOf(at, scale);
    if (sprite) this.easel.stamp(resized(sprite, area.width), area, brush);
  }

  thing(kind: Who["kind"], at: Point, brush?: Brush, scale?: number): void {
    this.sprite(spriteOf(kind, this.hero), at, brush, scale);
  }

  /** From the middle of one tile to that of another. */
  dotted(from: Point, to: Point, paint: Paint, gap: number = 2): void {
    const [start, end] = [this.areaOf(from, 0), this.areaOf(to, 0)];
    const length = Math.max(1, Math.abs(end.x - start.x), Math.abs(end.y - start.y));
    for (let along = 0; along <= length; along += gap) {
      const [x, y] = [start.x + ((end.x - start.x) * along) / length, start.y + ((end.y - start.y) * along) / length];
      this.easel.dot(Math.round(x), Math.round(y), paint);
    }
  }

  label(at: Point, corner: Point, text: string, livery: Livery): void {
    const { x, y, width, height } = this.areaOf(at);
    const [column, row] = [x + corner.x * (width - text.length), y / 2 + corner.y * (height / 2 - 1)];
    this.labels.push({ x: Math.floor(column), y: Math.floor(row), text, livery });
  }

  /** For what is out of the frame: on the nearest stretch of its edge that is free. `text` is given the way to look. */
  edgeLabel(at: Point, text: (arrow: string) => string, livery: Livery): void {
    const { width, height } = this.easel;
    const middle = this.areaOf(at, 0);
    const [east, south] = [Math.abs(middle.x - width / 2) - width / 2, Math.abs(middle.y - height / 2) - height / 2];
    const isSide = east > south;
    const words = text(isSide ? (middle.x > width / 2 ? "→" : "←") : middle.y > height / 2 ? "↓" : "↑");
    const [lastX, lastY] = [width - words.length, height / 2 - 1];
    const x = isSide
      ? middle.x > width / 2
        ? lastX
        : 0
      : Math.max(0, Math.min(lastX, middle.x - (words.length >> 1)));
    const y = isSide ? Math.max(0, Math.min(lastY, middle.y >> 1)) : middle.y > height / 2 ? lastY : 0;
    const isTaken = (row: number): boolean =>
      this.labels.some((each) => each.y === row && each.x < x + words.length && x < each.x + each.text.length);
    let row = y;
    while (isTaken(row)) row += y > lastY / 2 ? -1 : 1;
    this.labels.push({ x, y: row, text: words, livery });
  }

  drawOn(grid: Grid, theme: Theme): void {
    const { easel } = this;
    easel.drawOn(grid);
    for (const { x, y, text, livery } of this.labels)
      grid.write(x, y, text, theme.paint(easel.colourOf(livery[0]), easel.colourOf(livery[1]), BOLD, CONTRAST.text));
  }
}
