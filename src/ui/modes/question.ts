import { keyLabel } from "../input/bindings";
import type { Keypress } from "../input/keypress";
import type { Overlay } from "../overlay";
import type { Controls, Mode } from "./mode";

export interface Asking {
  readonly text: string;
  /** The keys that mean yes. The first is the one shown. */
  readonly yes: readonly string[];
  readonly does: string;
  /** A held or queued key neither answers nor dismisses it. */
  readonly deliberate?: boolean;
  onYes(): void;
  onNo?(): void;
}

/** Any key but the one for yes means no. */
export class Question implements Mode {
  constructor(
    private readonly controls: Controls,
    private readonly asking: Asking,
  ) {}

  press({ name, hasty, action }: Keypress): void {
    const { yes, deliberate, onYes, onNo } = this.asking;
    if (deliberate && hasty && action !== "cancel") return;
    this.controls.open();
    if (yes.includes(name)) onYes();
    else onNo?.();
  }

  show(): Overlay {
    const { text, yes, does } = this.asking;
    return {
      prompt: [[[text, "warning"]]],
      hints: [
        [keyLabel(yes[0] ?? ""), does],
        ["Esc", "no"],
      ],
    };
  }
}
