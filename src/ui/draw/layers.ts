import type { Rectangle } from "../../map/geometry";
import { Grid, type Layer } from "../../terminal/grid";
import { Canvas } from "./canvas";
import type { Theme } from "./theme";

/** The named parts of one frame, from the back to the front. Each becomes an element of the blessed screen. */
export class Layers {
  readonly drawn: Layer[] = [];
  private readonly canvases = new Map<string, Canvas>();

  constructor(private readonly theme: Theme) {}

  begin(): void {
    this.drawn.length = 0;
  }

  /** A blank canvas in front of those opened before, with its own corner at (0, 0). */
  open(name: string, { x, y, width, height }: Rectangle): Canvas {
    let canvas = this.canvases.get(name);
    if (canvas?.grid.width !== width || canvas.grid.height !== height) {
      canvas = new Canvas(new Grid(width, height), this.theme);
      this.canvases.set(name, canvas);
    }
    canvas.grid.clear(this.theme.blank);
    this.drawn.push({ name, x, y, grid: canvas.grid });
    return canvas;
  }
}
