import type { Keypress } from "../../input/keypress";
import type { Controls, Mode } from "../../mode";
import type { Overlay } from "../../picture";
import { otherHints } from "../../touch/buttons";

/** The buttons that a touch screen has no room to keep up. */
export class MoreButtons implements Mode {
  constructor(
    private readonly controls: Controls,
    private readonly playing: Mode,
  ) {}

  press(key: Keypress): void {
    this.controls.open();
    if (key.action !== "cancel") this.playing.press(key);
  }

  show(): Overlay {
    const { keys, view } = this.controls;
    return { hints: [...otherHints(this.playing.show().hints, keys, view), ["Esc", "back"]] };
  }
}
