import { type LoadId, loadOn } from "../../../content/loads";
import type { Command } from "../../../game/command";
import { foreseen } from "../../../game/predict";
import { directionTo, same } from "../../../map/geometry";
import { areaOf } from "../../../systems/area";
import type { Keypress } from "../../input/keypress";
import type { Controls } from "../../mode";
import type { Overlay } from "../../picture";
import { aimedBelow } from "../../preview/below";
import { forecast } from "../../preview/forecast";
import { loadsBeside, targetsFor } from "../../preview/placing";
import { bearing, nameOf } from "../../words/names";
import { Cursor } from "./cursor";

/** Aims what is in hand. With empty hands it first lifts what is beside the player, which takes a turn. */
export function beginThrow(controls: Controls): void {
  const { view, keys } = controls;
  const { load } = view.player.hero;
  const [first, second] = loadsBeside(view);
  if (load) controls.open(new Throwing(controls, load));
  else if (second) controls.open(new Lifting(controls));
  else if (first) liftToThrow(controls, { type: "lift", direction: directionTo(view.player.position, first) });
  else controls.say(`There is nothing in hand or beside you to throw. ${keys.label("fetch")} fetches something.`);
}

function liftToThrow(controls: Controls, lift: Command): void {
  controls.attempt(lift);
  const { player, outcome } = controls.view;
  if (player.hero.load && !outcome) controls.open(new Throwing(controls, player.hero.load));
}

class Lifting extends Cursor {
  constructor(controls: Controls) {
    const loads = loadsBeside(controls.view);
    super(controls, loads, loads[0]);
  }

  show(): Overlay {
    const { view } = this.controls;
    const load = this.stops.some((stop) => same(stop, this.at)) && loadOn(view.map.typeAt(this.at));
    return {
      cursor: this.at,
      area: this.stops,
      prompt: load
        ? [
            [
              [`Lift the ${nameOf(load)}, ${bearing(view.player.position, this.at)}. `, "title"],
              ...forecast(view, this.lift),
            ],
          ]
        : [[["Choose one of the things beside you.", "warning"]]],
      hints: this.hints(load ? "lift, then aim" : undefined),
    };
  }

  private get lift(): Command {
    return { type: "lift", direction: directionTo(this.controls.view.player.position, this.at) };
  }

  protected choose(): void {
    if (!this.stops.some((stop) => same(stop, this.at))) return;
    this.controls.open();
    liftToThrow(this.controls, this.lift);
  }
}

class Throwing extends Cursor {
  constructor(
    controls: Controls,
    private readonly load: LoadId,
  ) {
    const targets = targetsFor(controls.view, load);
    super(controls, targets, targets[0]);
  }

  /** The key that opened it, pressed again, is Enter. Waiting for a better throw closes it. */
  override press(key: Keypress): void {
    const { controls } = this;
    if (key.action === "stand" || key.action === "wait") {
      controls.open();
      if (key.action === "stand") controls.travel({ to: "stand" });
      else controls.attempt({ type: "wait" });
      return;
    }
    const confirms = key.action === "throw" && !key.doubled;
    super.press(confirms ? { ...key, name: "enter", action: "interact" } : key);
  }

  show(): Overlay {
    const { view, keys } = this.controls;
    const { position } = view.player;
    const { thrown, heavy } = view.rules.loads[this.load];
    if (this.stops.length === 0 && same(this.at, position)) {
      return {
        cursor: this.at,
        prompt: [
          [
            [`Nothing worth the ${nameOf(this.load)} is within ${thrown.range} yet.`, "title"],
            " You can aim at any tile.",
          ],
        ],
        hints: [
          ...(view.monsters.length > 0 ? [[keys.label("stand"), "let them come"] as const] : []),
          ...this.hints(undefined),
        ],
      };
    }
    const result = foreseen(view, this.command);
    const below = result.ok ? aimedBelow(view, result) : {};
    const fallsWhole = result.ok && !result.own.some(({ type }) => type === "struck") && below.drop;
    return {
      ...below,
      cursor: this.at,
      area: result.ok && !fallsWhole ? areaOf(view.map, thrown, position, this.at) : [],
      prompt: [
        [[`${heavy ? "Heave" : "Throw"} the ${nameOf(this.load)}, ${bearing(position, this.at)}.`, "title"]],
        forecast(view, this.command),
      ],
      hints: this.hints(result.ok ? "throw" : undefined),
    };
  }

  private get command(): Command {
    return { type: "throw", target: { x: this.at.x, y: this.at.y } };
  }

  protected choose(): void {
    if (!foreseen(this.controls.view, this.command).ok) return;
    this.controls.open();
    this.controls.attempt(this.command);
  }
}
