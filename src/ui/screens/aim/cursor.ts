import { MAP_HEIGHT, MAP_WIDTH } from "../../../map/cells";
import { type Point, same, toward } from "../../../map/geometry";
import { directionOf, type Keypress, runDirectionOf } from "../../input/keypress";
import type { Controls, Mode } from "../../mode";
import type { Hint, Overlay, Pointed } from "../../picture";
import { tileOf } from "./clicks";

const LONG_STEP = 5;

/** A cursor on the map: moved by keys or the mouse, jumped by Tab, and acted on by Enter or a click. */
export abstract class Cursor implements Mode {
  protected at: Point;
  protected hasMoved = false;

  constructor(
    protected readonly controls: Controls,
    protected stops: readonly Point[],
    start: Point | undefined,
  ) {
    this.at = start ?? controls.view.player.position;
  }

  abstract show(): Overlay;
  protected abstract choose(): void;

  press(key: Keypress): void {
    const direction = directionOf(key) ?? runDirectionOf(key);
    if (direction) {
      this.hasMoved = true;
      const { x, y } = toward(this.at, direction, directionOf(key) ? 1 : LONG_STEP);
      this.at = { x: Math.max(0, Math.min(MAP_WIDTH - 1, x)), y: Math.max(0, Math.min(MAP_HEIGHT - 1, y)) };
    } else if (key.action === "nextTarget" || key.action === "previousTarget") {
      this.hasMoved ||= this.stops.length > 0;
      const now = this.stops.findIndex((stop) => same(stop, this.at));
      this.at =
        (key.action === "nextTarget" ? (this.stops[now + 1] ?? this.stops[0]) : this.stops.at(Math.max(now, 0) - 1)) ??
        this.at;
    } else if (key.action === "interact") {
      this.controls.latch();
      this.choose();
    } else if (key.action === "cancel" || (key.action === "look" && !key.doubled)) {
      this.controls.open();
    }
  }

  point(at: Pointed, clicked: boolean): void {
    const tile = tileOf(this.controls.view, at);
    if (!tile) return;
    this.at = tile;
    this.hasMoved = true;
    if (clicked) this.choose();
  }

  protected hints(enter: string | undefined): Hint[] {
    const hasNext = this.stops.some((stop) => !same(stop, this.at));
    const next: Hint[] = hasNext ? [[this.controls.keys.label("nextTarget"), "next"]] : [];
    return [...(enter ? [["Enter", enter] as const] : []), ["direction", "move the cursor"], ...next, ["Esc", "close"]];
  }
}
