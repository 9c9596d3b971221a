import { routeTo } from "../../auto/routes";
import type { GearId } from "../../content/items";
import type { Ruleset } from "../../content/ruleset";
import { heardBelow, lookBelow } from "../../game/across";
import type { Command } from "../../game/command";
import { foreseen, validTargets } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { MAP_HEIGHT, MAP_WIDTH } from "../../map/cells";
import {
  type Direction,
  distance,
  includes,
  neighbours,
  type Point,
  pointsOf,
  same,
  squareAround,
  squaredDistance,
  toward,
} from "../../map/geometry";
import { HOLES } from "../../map/tile";
import { areaOf } from "../../systems/area";
import { harmTo } from "../../systems/events";
import { directionOf, type Keypress, runDirectionOf } from "../input/keypress";
import { bearing } from "../messages/names";
import { refusalText } from "../messages/reasons";
import type { Hint, Overlay } from "../overlay";
import { holeUsed } from "../preview/below";
import { blowsOf } from "../preview/blows";
import { describe } from "../preview/describe";
import { bombsLit, forecast, landingsOf } from "../preview/forecast";
import { moveCostsOf } from "../preview/move-costs";
import type { Pointed } from "../renderer";
import { pointsOfInterest } from "../screen-reader/surveys";
import { capitalised, counted } from "../text";
import { clickTile, tileOf } from "./clicks";
import type { Controls, Mode } from "./mode";

const LONG_STEP = 5;

/** A cursor on the map: moved by keys or the mouse, jumped by Tab, and acted on by Enter or a click. */
export abstract class Cursor implements Mode {
  protected at: Point;
  protected hasMoved = false;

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
    } else if (key.action === "cancel" || (key.action === "look" && !key.held)) {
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

/** Describes a tile and the way there. */
export function inspect({ view }: Controls, at: Point): Omit<Overlay, "hints"> {
  return {
    prompt: describe(view, at),
    hole: lookBelow(view, at) && at,
    path: view.map.isExplored(at) ? routeTo(view, [at]) : undefined,
  };
}

export class Looking extends Cursor {
  constructor(controls: Controls, onNearest: boolean) {
    const stops = pointsOfInterest(controls.view);
    super(controls, stops, onNearest ? stops[0] : undefined);
  }

  show(): Overlay {
    const seen = inspect(this.controls, this.at);
    const steps = seen.path?.length;
    const isHole = this.controls.view.map.is(this.at, HOLES);
    const walk = isHole
      ? this.isBeside()
        ? "ask to jump"
        : "walk up to it"
      : steps
        ? `walk there (${counted(steps, "step")})`
        : undefined;
    return {
      ...seen,
      cursor: this.at,
      hints: this.hints(this.blow() ? "strike it" : walk),
    };
  }

  protected choose(): void {
    this.controls.open();
    const direction = this.blow();
    if (direction) this.controls.attempt({ type: "move", direction });
    else if (this.controls.view.map.is(this.at, HOLES)) clickTile(this.controls, this.at);
    else this.controls.travel({ to: "tile", at: this.at });
  }

  private isBeside(): boolean {
    return distance(this.at, this.controls.view.player.position) === 1;
  }

  private blow(): Direction | undefined {
    return blowsOf(this.controls.view).find(({ monster }) => same(monster.position, this.at))?.direction;
  }
}

/** A verb that reaches only the next tile is given like a shove. */
export function isAimedByDirection({ kit, gear }: Ruleset, item: GearId): boolean {
  return item === kit.verb && gear[item].range === 1;
}

/** The hazards that a note would draw a monster into. Played at the monster itself, it would only hold it for a turn. */
function snares(view: PlayerView, item: GearId, nearby: readonly Point[]): Point[] {
  const { rules, map, player, monsters } = view;
  if (!rules.gear[item].effects.some((effect) => effect.do === "pipe")) return [];
  const slot = player.hero.pack.findIndex(({ kind }) => kind === item);
  return nearby.filter((target) => {
    if (!rules.terrain[map.typeAt(target)].hazard || monsters.some(({ position }) => same(position, target)))
      return false;
    const result = foreseen(view, { type: "use", slot, target });
    return result.ok && monsters.some((monster) => harmTo(monster, result.own) > 0);
  });
}

/** Where Tab stops when this is aimed, and where the cursor starts if not on the player. */
export function aimsFor(view: PlayerView, item: GearId): { stops: Point[]; start: Point | undefined } {
  const { position } = view.player;
  const monsters = validTargets(
    view,
    item,
    moveCostsOf(view).nearestFirst.map((monster) => monster.position),
  );
  const nearby = pointsOf(squareAround(position, view.rules.gear[item].range)).sort(
    (a, b) => squaredDistance(a, position) - squaredDistance(b, position),
  );
  // What can be thrown down a hole stops at each, after the monsters. So does a dig at each monster below.
  const heard = item === view.rules.kit.verb ? heardBelow(view) : [];
  const holes = validTargets(
    view,
    item,
    nearby.filter((tile) => (view.map.is(tile, HOLES) || includes(heard, tile)) && !includes(monsters, tile)),
  );
  // The pipe and the lamp do something of their own at the player's feet.
  const feet = item === view.rules.kit.verb && monsters.length > 0 ? validTargets(view, item, [position]) : [];
  const first = [...snares(view, item, nearby), ...monsters];
  const stops =
    first.length + holes.length > 0 ? [...first, ...holes, ...feet] : validTargets(view, item, nearby.slice(1));
  // Nothing is aimed at the player's own feet by default.
  const start =
    first[0] ?? (view.rules.gear[item].range === 1 ? validTargets(view, item, neighbours(position))[0] : undefined);
  return { stops, start };
}

export class Aiming extends Cursor {
  constructor(
    controls: Controls,
    private readonly slot: number,
    private readonly item: GearId,
  ) {
    const { stops, start } = aimsFor(controls.view, item);
    super(controls, stops, start);
  }

  /** The verb's key, pressed again, is Enter. So is the way to the cursor, if it is aimed by direction. */
  override press(key: Keypress): void {
    const { player, rules } = this.controls.view;
    const direction = isAimedByDirection(rules, this.item) ? directionOf(key) : undefined;
    const side = direction && toward(player.position, direction);
    const confirms = side ? same(side, this.at) : key.action === "verb" && this.item === rules.kit.verb;
    if (confirms && !key.held) super.press({ ...key, name: "enter", action: "interact" });
    else if (side) this.at = side;
    else super.press(key);
  }

  show(): Overlay {
    const { view } = this.controls;
    const { position } = view.player;
    const gear = view.rules.gear[this.item];
    const result = foreseen(view, this.command());
    const isIdle = same(this.at, position) && !this.hasMoved;
    const [bomb] = result.ok && gear.effects.some((effect) => effect.do === "bomb") ? bombsLit(view, result) : [];
    const blast = bomb && areaOf(view.map, view.rules.deeds.blast, bomb.position, bomb.position);
    return {
      cursor: this.at,
      hole: (result.ok ? holeUsed(view, result) : undefined) ?? (lookBelow(view, this.at) && this.at),
      area: result.ok && !isIdle ? (blast ?? areaOf(view.map, gear, position, this.at)) : [],
      path: result.ok && !isIdle ? landingsOf(result) : [],
      prompt: [
        [
          [`${capitalised(gear.name)}, ${bearing(position, this.at)}. `, "title"],
          // The verb is used in every fight, where the rows are better spent on its forecast.
          [this.item === view.rules.kit.verb && result.ok && !isIdle ? "" : gear.about, "dim"],
        ],
        isIdle
          ? [[`Choose ${gear.aim === "creature" ? "a monster" : "a tile"} in sight, within ${gear.range}.`, "warning"]]
          : result.ok
            ? forecast(view, this.command())
            : [[refusalText(view, this.command(), result.refusal), "warning"]],
      ],
      hints: this.hints(result.ok && !isIdle ? "use" : undefined),
    };
  }

  protected choose(): void {
    const { view } = this.controls;
    if (validTargets(view, this.item, [this.at]).length === 0) return;
    // The cursor starts on the player when there is nothing to aim at, and a second Enter must not throw there.
    if (same(this.at, view.player.position) && !this.hasMoved) return;
    this.controls.open();
    this.controls.attempt(this.command());
  }

  private command(): Command {
    return { type: "use", slot: this.slot, target: { x: this.at.x, y: this.at.y } };
  }
}
