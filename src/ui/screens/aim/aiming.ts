import { damageOf } from "../../../content/effects";
import type { GearId } from "../../../content/items";
import type { Ruleset } from "../../../content/ruleset";
import { dwellersBelow, lookBelow } from "../../../game/across";
import type { Command } from "../../../game/command";
import { intentOf } from "../../../game/intent";
import { foreseen, validTargets } from "../../../game/predict";
import type { PlayerView } from "../../../game/view";
import type { Point } from "../../../map/geometry";
import {
  cheapest,
  includes,
  neighbours,
  pointsOf,
  same,
  squareAround,
  squaredDistance,
  toward,
} from "../../../map/geometry";
import { HOLES, TileType } from "../../../map/tile";
import { areaOf } from "../../../systems/area";
import type { Monster } from "../../../systems/components";
import { harmTo } from "../../../systems/events";
import type { Keypress } from "../../input/keypress";
import { directionOf } from "../../input/keypress";
import type { Controls } from "../../mode";
import type { Overlay } from "../../picture";
import { aimedBelow } from "../../preview/below";
import { bombsLit, forecast, landingsOf } from "../../preview/forecast";
import { moveCostsOf } from "../../preview/move-costs";
import { openingOf } from "../../preview/openings";
import { capitalised } from "../../text";
import { bearing } from "../../words/names";
import { refusalText } from "../../words/reasons";
import { Cursor } from "./cursor";

/** A verb that reaches only the next tile is given like a shove. */
export function isAimedByDirection({ kit, gear }: Ruleset, item: GearId): boolean {
  return item === kit.verb && gear[item].range === 1;
}

function isPipe({ gear }: Ruleset, item: GearId): boolean {
  return gear[item].effects.some((effect) => effect.do === "pipe");
}

/** For each monster that is too far off to be played at, the tile nearest to it from which it would still hear. */
function earshots(view: PlayerView, item: GearId, nearby: readonly Point[]): Point[] {
  const { rules, map, player } = view;
  if (!isPipe(rules, item)) return [];
  return moveCostsOf(view).nearestFirst.flatMap(({ position }) => {
    if (includes(nearby, position)) return [];
    const heard = nearby.filter((tile) => includes(areaOf(map, rules.gear[item], player.position, tile), position));
    return cheapest(validTargets(view, item, heard), (tile) => squaredDistance(tile, position)) ?? [];
  });
}

/** The hazards that a note would draw a monster into. Played at the monster itself, it would only hold it for a turn. */
function snares(view: PlayerView, item: GearId, nearby: readonly Point[]): Point[] {
  const { rules, map, player, monsters } = view;
  if (!isPipe(rules, item)) return [];
  const slot = player.hero.pack.findIndex(({ kind }) => kind === item);
  return nearby.filter((target) => {
    if (!rules.terrain[map.typeAt(target)].hazard || monsters.some(({ position }) => same(position, target)))
      return false;
    const result = foreseen(view, { type: "use", slot, target });
    return result.ok && monsters.some((monster) => harmTo(monster, result.own) > 0);
  });
}

/** The oil that would set a monster alight, and not the player. */
function fuses(view: PlayerView, item: GearId, nearby: readonly Point[]): Point[] {
  const { rules, map, player, monsters } = view;
  if (!rules.gear[item].effects.some((effect) => effect.do === "kindle")) return [];
  const slot = player.hero.pack.findIndex(({ kind }) => kind === item);
  const oil = nearby.filter((tile) => map.typeAt(tile) === TileType.Oil);
  const fuse = [...monsters.flatMap(({ position }) => (includes(oil, position) ? position : [])), ...oil].find(
    (target) => {
      const result = foreseen(view, { type: "use", slot, target });
      if (!result.ok || result.after.player.conditions.burning) return false;
      return result.own.some((event) => event.type === "afflicted" && event.condition === "burning");
    },
  );
  return fuse ? [fuse] : [];
}

/** The monster that the verb would be rid of. A tip may have named it, so a second key must not go to another. */
function openingAim(view: PlayerView, item: GearId): Point | undefined {
  const command = item === view.rules.kit.verb ? openingOf(view)?.command : undefined;
  return command?.type === "use" ? command.target : undefined;
}

/** The damage that it is about to do; or a half, if it is only getting ready to. */
function menaceOf(view: PlayerView, monster: Monster): number {
  const intent = intentOf(view, monster);
  if ("damage" in intent && intent.damage > 0) return intent.damage;
  return intent.does === "windsUp" && damageOf(intent.attack.effects) > 0 ? 0.5 : 0;
}

/** Where Tab stops when this is aimed, and where the cursor starts if not on the player. */
export function aimsFor(view: PlayerView, item: GearId): { stops: Point[]; start: Point | undefined } {
  const { position } = view.player;
  const monsters = validTargets(
    view,
    item,
    moveCostsOf(view)
      .nearestFirst.toSorted((a, b) => menaceOf(view, b) - menaceOf(view, a))
      .map((monster) => monster.position),
  );
  const nearby = pointsOf(squareAround(position, view.rules.gear[item].range)).sort(
    (a, b) => squaredDistance(a, position) - squaredDistance(b, position),
  );
  // What can be thrown down a hole stops at each, after the monsters. So does a dig at each monster below.
  const heard =
    item === view.rules.kit.verb && view.rules.numbers.sounding ? dwellersBelow(view).map(({ at }) => at) : [];
  const holes = validTargets(
    view,
    item,
    nearby.filter((tile) => (view.map.is(tile, HOLES) || includes(heard, tile)) && !includes(monsters, tile)),
  );
  // The pipe and the lamp do something of their own at the player's feet.
  const feet = item === view.rules.kit.verb && monsters.length > 0 ? validTargets(view, item, [position]) : [];
  const first = [
    ...snares(view, item, nearby),
    ...fuses(view, item, nearby),
    ...monsters,
    ...earshots(view, item, nearby),
  ];
  const all = [...first, ...holes, ...feet];
  const stops =
    all.length > 0
      ? all.filter((tile, index) => !includes(all.slice(0, index), tile))
      : validTargets(view, item, nearby.slice(1));
  // Nothing is aimed at the player's own feet by default.
  const start =
    openingAim(view, item) ??
    first[0] ??
    (view.rules.gear[item].range === 1 ? validTargets(view, item, neighbours(position))[0] : undefined);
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
      hole: lookBelow(view, this.at) && this.at,
      ...(result.ok && !isIdle && aimedBelow(view, result)),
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
