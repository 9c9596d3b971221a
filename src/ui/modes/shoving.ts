import { predict } from "../../game/predict";
import { DIRECTIONS } from "../../map/geometry";
import { directionOf, type Keypress } from "../input/keypress";
import type { Overlay } from "../overlay";
import { forecast } from "../preview/forecast";
import { capitalised, type Line } from "../text";
import type { Controls, Mode } from "./mode";

/** Waits for the direction of a shove, and shows what each would do. */
export class Shoving implements Mode {
  constructor(private readonly controls: Controls) {}

  press(key: Keypress): void {
    if (key.held && key.action === "shove") return;
    const direction = directionOf(key);
    this.controls.open();
    if (direction) this.controls.attempt({ type: "shove", direction });
  }

  show(): Overlay {
    const { view } = this.controls;
    const choices = DIRECTIONS.flatMap((direction): Line[] => {
      const result = predict(view, { type: "shove", direction });
      if (!result.ok && result.refusal === "nothingToShove") return [];
      return [[[`${capitalised(direction)}: `, "key"], ...forecast(view, { type: "shove", direction })]];
    });
    return {
      prompt: [
        [choices.length > 0 ? "Shove which way?" : "Shove which way? There is nothing beside you to shove."],
        ...choices,
      ],
      hints: [
        ["direction", "shove"],
        ["Esc", "cancel"],
      ],
    };
  }
}
