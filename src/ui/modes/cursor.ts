import { routeTo } from "../../auto/routes";
import { GEAR, type GearId } from "../../content/items";
import type { Command } from "../../game/command";
import { validTargets } from "../../game/predict";
import { MAP_HEIGHT, MAP_WIDTH } from "../../map/cells";
import { neighbours, type Point, pointsOf, same, squareAround, squaredDistance, toward } from "../../map/geometry";
import { areaOf } from "../../systems/area";
import { needsClearLine } from "../../systems/use";
import { directionOf, type Keypress, runDirectionOf } from "../input/keypress";
import { bearing } from "../messages/names";
import type { Hint, Overlay } from "../overlay";
import { describe } from "../preview/describe";
import { forecast } from "../preview/forecast";
import { moveCostsOf } from "../preview/move-costs";
import type { Pointed } from "../renderer";
import { pointsOfInterest } from "../screen-reader/surveys";
import { capitalised, counted } from "../text";
import type { Controls, Mode } from "./mode";

const LONG_STEP = 5;

/** A cursor on the map: moved by keys or the mouse, jumped by Tab, and acted on by Enter or a click. */
export abstract class Cursor implements Mode {
  protected at: Point;

  constructor(
    protected readonly controls: Controls,
    private readonly stops: readonly Point[],
    start: Point | undefined,
  ) {
    this.at = start ?? controls.view.player.position;
  }

  abstract show(): Overlay;
  protected abstract choose(): void;

  press(key: Keypress): void {
    const direction = directionOf(key) ?? runDirectionOf(key);
    if (direction) {
      const { x, y } = toward(this.at, direction, directionOf(key) ? 1 : LONG_STEP);
      this.at = { x: Math.max(0, Math.min(MAP_WIDTH - 1, x)), y: Math.max(0, Math.min(MAP_HEIGHT - 1, y)) };
    } else if (key.action === "nextTarget" || key.action === "previousTarget") {
      const now = this.stops.findIndex((stop) => same(stop, this.at));
      this.at =
        (key.action === "nextTarget" ? (this.stops[now + 1] ?? this.stops[0]) : this.stops.at(Math.max(now, 0) - 1)) ??
        this.at;
    } else if (key.action === "interact") {
      this.controls.latch();
      this.choose();
    } else if (key.action === "cancel" || (key.action === "look" && !key.held)) {
      this.controls.open();
    }
  }

  point({ tile }: Pointed, clicked: boolean): void {
    if (!tile) return;
    this.at = tile;
    if (clicked) this.choose();
  }

  protected hints(enter: string | undefined): Hint[] {
    const next: Hint = [this.controls.keys.label("nextTarget"), "next"];
    return [...(enter ? [["Enter", enter] as const] : []), ["direction", "move the cursor"], next, ["Esc", "close"]];
  }
}

/** Describes a tile and the way there. */
export function inspect({ view }: Controls, at: Point): Omit<Overlay, "hints"> {
  return { prompt: describe(view, at), path: view.map.isExplored(at) ? routeTo(view, [at]) : undefined };
}

export class Looking extends Cursor {
  constructor(controls: Controls, onNearest: boolean) {
    const stops = pointsOfInterest(controls.view);
    super(controls, stops, onNearest ? stops[0] : undefined);
  }

  show(): Overlay {
    const seen = inspect(this.controls, this.at);
    const steps = seen.path?.length;
    return {
      ...seen,
      cursor: this.at,
      hints: this.hints(steps ? `walk there (${counted(steps, "step")})` : undefined),
    };
  }

  protected choose(): void {
    this.controls.open();
    this.controls.travel({ to: "tile", at: this.at });
  }
}

export class Aiming extends Cursor {
  constructor(
    controls: Controls,
    private readonly slot: number,
    private readonly item: GearId,
  ) {
    const { view } = controls;
    const { position } = view.player;
    const monsters = validTargets(
      view,
      item,
      moveCostsOf(view).nearestFirst.map((monster) => monster.position),
    );
    const nearby = pointsOf(squareAround(position, GEAR[item].range)).sort(
      (a, b) => squaredDistance(a, position) - squaredDistance(b, position),
    );
    const stops = monsters.length > 0 ? monsters : validTargets(view, item, nearby);
    // Nothing is aimed at the player's own feet by default.
    super(
      controls,
      stops,
      monsters[0] ?? (GEAR[item].range === 1 ? validTargets(view, item, neighbours(position))[0] : undefined),
    );
  }

  show(): Overlay {
    const { view } = this.controls;
    const { position } = view.player;
    const gear = GEAR[this.item];
    const isValid = validTargets(view, this.item, [this.at]).length > 0;
    const what = { creature: "a monster", footing: "a safe, free tile", any: "a tile" }[gear.aim ?? "any"];
    const needs = `${what} in sight, within ${gear.range}${needsClearLine(this.item) ? ", with nothing solid between" : ""}`;
    return {
      cursor: this.at,
      area: isValid ? areaOf(view.map, gear, position, this.at) : [],
      prompt: [
        [
          [`${capitalised(gear.name)}, ${bearing(position, this.at)}. `, "title"],
          [gear.about, "dim"],
        ],
        isValid ? forecast(view, this.command()) : [[`Choose ${needs}.`, "warning"]],
      ],
      hints: this.hints(isValid ? "use" : undefined),
    };
  }

  protected choose(): void {
    if (validTargets(this.controls.view, this.item, [this.at]).length === 0) return;
    this.controls.open();
    this.controls.attempt(this.command());
  }

  private command(): Command {
    return { type: "use", slot: this.slot, target: { x: this.at.x, y: this.at.y } };
  }
}
