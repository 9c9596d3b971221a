import type { Point } from "../../map/geometry";
import { keyLabel } from "../input/bindings";
import type { Keypress } from "../input/keypress";
import type { Controls, Mode } from "../mode";
import type { Overlay } from "../picture";

export interface Asking {
  readonly text: string;
  /** The one key that means yes. */
  readonly yes: string;
  readonly does: string;
  /** What there is to know before answering. */
  readonly detail?: string;
  /** The hole that it is about. */
  readonly hole?: Point;
  onYes(): void;
  onNo?(): void;
}

/** Any key but the one for yes means no. A key that is held or piled up means neither. */
export class Question implements Mode {
  readonly asks = true;

  constructor(
    private readonly controls: Controls,
    private readonly asking: Asking,
  ) {}

  press({ name, held, hasty, action }: Keypress): void {
    const { yes, onYes, onNo } = this.asking;
    if (name === yes ? hasty : held && action !== "cancel") return;
    this.controls.open();
    // The letters that people answer with are also moves.
    if ([yes, "y", "n"].includes(name)) this.controls.latch();
    if (name === yes) onYes();
    else onNo?.();
  }

  show(): Overlay {
    const { text, detail, hole, yes, does } = this.asking;
    return {
      prompt: [[[text, "warning"], detail ? ` ${detail}` : ""]],
      hole,
      hints: [
        [keyLabel(yes), does],
        ["Esc", "no (as is any other key)"],
      ],
    };
  }
}
