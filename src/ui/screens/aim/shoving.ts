import type { Command } from "../../../game/command";
import { foreseen } from "../../../game/predict";
import { DIRECTIONS, type Direction, directionTo, distance, toward } from "../../../map/geometry";
import { directionOf, type Keypress } from "../../input/keypress";
import type { Controls, Mode } from "../../mode";
import type { Hint, Overlay, Pointed } from "../../picture";
import { aimedBelow } from "../../preview/below";
import { forecast } from "../../preview/forecast";
import { capitalised, type TextLine } from "../../text";
import { tileOf } from "./clicks";

function shove(direction: Direction): Command {
  return { type: "shove", direction };
}

/** Waits for the direction of a shove, and shows what each would do. Tab and Enter serve where no key points that way. */
export class Shoving implements Mode {
  /** Where there is something to shove, whether or not it can be. */
  private readonly listed: readonly Direction[];
  private readonly possible: readonly Direction[];
  private selected: Direction | undefined;

  constructor(private readonly controls: Controls) {
    const results = DIRECTIONS.map((direction) => ({ direction, ...foreseen(controls.view, shove(direction)) }));
    this.listed = results.flatMap((each) => (each.ok || each.refusal !== "nothingToShove" ? each.direction : []));
    this.possible = results.flatMap((each) => (each.ok ? each.direction : []));
    this.selected = this.possible[0];
  }

  press(key: Keypress): void {
    const { possible, selected } = this;
    // Closed by a slip, it would leave the direction that follows to be played as a move.
    if (!key.action || key.action === "shove") return;
    if (selected && (key.action === "nextTarget" || key.action === "previousTarget")) {
      const step = key.action === "nextTarget" ? 1 : -1;
      this.selected = possible.at((possible.indexOf(selected) + step) % possible.length);
      return;
    }
    this.give(key.action === "interact" ? selected : directionOf(key));
  }

  point(at: Pointed, clicked: boolean): void {
    const tile = tileOf(this.controls.view, at);
    const { position } = this.controls.view.player;
    const beside = tile && distance(tile, position) === 1 ? directionTo(position, tile) : undefined;
    const direction = at.promptLine ? this.listed[at.promptLine - 1] : beside;
    if (clicked) this.give(direction);
    else if (direction && this.possible.includes(direction)) this.selected = direction;
  }

  show(): Overlay {
    const { view, keys } = this.controls;
    const { selected } = this;
    const choices = this.listed.map(
      (direction): TextLine => [[`${capitalised(direction)}: `, "key"], ...forecast(view, shove(direction))],
    );
    const result = selected && foreseen(view, shove(selected));
    const ways =
      this.possible.length > 2 ? ` ${keys.label("nextTarget")} shows each of ${this.possible.length} in turn.` : "";
    const enter: Hint[] = selected ? [["Enter", `shove ${selected}`]] : [];
    const next: Hint[] = this.possible.length > 1 ? [[keys.label("nextTarget"), "another way"]] : [];
    return {
      prompt: [
        [
          choices.length > 0 ? "Shove which way?" : "Shove which way? There is nothing beside you to shove.",
          [ways, "dim"],
        ],
        ...choices,
      ],
      chosenLine: selected ? this.listed.indexOf(selected) + 1 : 1,
      ...(result?.ok && aimedBelow(view, result)),
      area: selected && [toward(view.player.position, selected)],
      hints: [...(selected ? [["direction", "shove"] as const] : []), ...enter, ...next, ["Esc", "cancel"]],
    };
  }

  private give(direction: Direction | undefined): void {
    this.controls.open();
    if (direction) this.controls.attempt(shove(direction));
  }
}
