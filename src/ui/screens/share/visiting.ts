import type { Host } from "../../host";
import { NO_KEY } from "../../input/bindings";
import { type Keypress, pageStepOf } from "../../input/keypress";
import type { Controls, Mode } from "../../mode";
import type { Hint, Moment, Overlay } from "../../picture";
import { SURVEYS } from "../../preview/surveys";

/** An opened code, at one of its turns. */
export interface Visit {
  moment(): Moment;
  /** What Enter does here, if anything. */
  takeOver(): { readonly does: string; go(): void } | undefined;
  /** By so many turns, or as far as there are. */
  step(turns: number): void;
  watch(): void;
}

/** Someone else's game, which can be looked at and moved through, but not changed. */
export class Visiting implements Mode {
  constructor(
    private readonly controls: Controls,
    private readonly host: Host,
    private readonly visit: Visit,
    /** For the keys that describe. */
    private readonly ordinary: Mode,
  ) {}

  press(key: Keypress): void {
    const { name, action, held, hasty } = key;
    const { host, visit } = this;
    const leap = { home: Number.NEGATIVE_INFINITY, end: Number.POSITIVE_INFINITY, ",": -1, ".": 1 }[name];
    if (action === "menu" || action === "cancel") {
      if (!held) host.openMenu();
    } else if (leap ?? pageStepOf(key)) visit.step(leap ?? pageStepOf(key));
    else if (action && (Object.hasOwn(SURVEYS, action) || ["look", "atlas", "help"].includes(action)))
      this.ordinary.press(key);
    else if (held || hasty) return;
    else if (action === "interact") visit.takeOver()?.go();
    else if (name === "space") visit.watch();
    else if (name === this.shareKey) host.share();
  }

  show(): Overlay {
    const { keys } = this.controls;
    const takeOver = this.visit.takeOver();
    const hints: Hint[] = [
      ...(takeOver ? [["Enter", takeOver.does] as const] : []),
      ["Space", "watch"],
      [keys.label("west", "east"), "step"],
      [this.shareKey, "share"],
      [keys.label("look"), "look"],
      [keys.label("menu"), "menu"],
    ];
    return { moment: this.visit.moment(), prompt: this.ordinary.show().prompt, hints };
  }

  private get shareKey(): string {
    return this.controls.keys.freeLetter("s", ["menu", "west", "east", "look"]) ?? NO_KEY;
  }
}
