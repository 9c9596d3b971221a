import type { PlayerView } from "../../game/view";
import { MAP_WIDTH } from "../../map/cells";
import { Grid } from "../../terminal/grid";
import { BOLD } from "../../terminal/style";
import type { Effects } from "../motion/effects";
import { Canvas } from "./canvas";
import { type Pixels, writeOver } from "./pixels";
import { drawImpact, drawSection, groundOf, storeysIn } from "./section";
import type { Storey } from "./stack";
import { drawWorld, placeOutdoors } from "./world";

/** The picture above the map: the dungeon from the side, or outdoors the world. It is painted again only when it changes. */
export class Panorama {
  private scenery: Grid | undefined;
  private readonly grounds = new Map<string, Pixels>();
  private key = "";

  draw(canvas: Canvas, view: PlayerView, storeys: readonly Storey[], { landing }: Effects): void {
    const { grid, theme, area } = canvas;
    const stack = storeys.length > 0 ? storeys : undefined;
    const key = JSON.stringify([view.seed, view.zone, view.depth, view.player.hero.seals, stack]);
    if (!this.scenery || key !== this.key) {
      const scenery = new Canvas(new Grid(area.width, area.height), theme);
      const place = `${view.zone} ${storeys.length}`;
      if (stack)
        drawSection(
          scenery,
          view,
          stack,
          this.grounds.getOrInsertComputed(place, () => groundOf(scenery, view)).copy(),
        );
      else drawWorld(scenery, area, view, view.atlas());
      [this.scenery, this.key] = [scenery.grid, key];
    }
    grid.paste({ name: "scenery", x: 0, y: 0, grid: this.scenery });
    if (stack && landing) drawImpact(canvas, view, landing);
    const { x, y } = stack
      ? {
          x: (view.player.position.x * area.width) / MAP_WIDTH,
          y: storeysIn(area.height, stack.length).standing(view.depth),
        }
      : placeOutdoors(area, view);
    writeOver(canvas, x, y, [[theme.signs.you, "white"]], BOLD);
  }
}
