import { contains, type Point, type Rectangle } from "../../map/geometry";
import type { Colour } from "../../terminal/colour";
import { Grid, type Layer } from "../../terminal/grid";
import type { Pointed } from "../renderer";
import { Canvas } from "./canvas";
import type { Theme } from "./theme";

/** The named parts of one frame, from the back to the front. Each becomes an element of the blessed screen. */
export class Layers {
  readonly drawn: Layer[] = [];
  private readonly canvases = new Map<string, Canvas>();

  constructor(readonly theme: Theme) {}

  begin(): void {
    this.drawn.length = 0;
  }

  /** A blank canvas in front of those opened before, with its own corner at (0, 0). */
  open(name: string, { x, y, width, height }: Rectangle, tint?: Colour): Canvas {
    let canvas = this.canvases.get(name);
    if (canvas?.grid.width !== width || canvas.grid.height !== height) {
      canvas = new Canvas(new Grid(width, height), this.theme);
      this.canvases.set(name, canvas);
    }
    this.drawn.push({ name, x, y, grid: canvas.grid, isStill: name === "backdrop" });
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
}
