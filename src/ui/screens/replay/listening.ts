import type { Command } from "../../../game/command";
import { type Keypress, pageStepOf } from "../../input/keypress";
import type { Controls, Mode } from "../../mode";
import type { Overlay } from "../../picture";
import { SURVEYS } from "../../preview/surveys";

/** Goes through a past run's commands, as far as the next turn with anything to tell. */
export class Listening implements Mode {
  constructor(
    private readonly controls: Controls,
    private readonly next: () => Command | undefined,
    private readonly leave: () => void,
    /** For the keys that describe. */
    private readonly ordinary?: Mode,
  ) {}

  press(key: Keypress): void {
    const { action, name } = key;
    if (action === "cancel" || action === "menu") this.leave();
    else if (action && Object.hasOwn(SURVEYS, action)) this.ordinary?.press(key);
    else if (pageStepOf(key) > 0 || name === "space") this.advance();
  }

  show(): Overlay {
    return {
      prompt: this.ordinary?.show().prompt,
      hints: [
        [this.controls.keys.label("east"), "go on"],
        ["Esc", "back to the menu"],
      ],
    };
  }

  private advance(): void {
    const { controls } = this;
    for (const { messages } = controls.journal; controls.journal.messages === messages; ) {
      const command = this.next();
      if (command) controls.perform(command);
      else controls.say("That is the end of the run.");
    }
  }
}
