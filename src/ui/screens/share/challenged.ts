import { keepingMenu } from "../../advice/hints";
import type { Host } from "../../host";
import type { Keypress } from "../../input/keypress";
import type { Controls, Mode } from "../../mode";
import type { Hint, Overlay, Pointed } from "../../picture";

export interface ChallengeResult {
  readonly isMet: boolean;
  readonly text: string;
}

interface ChallengeHost {
  /** Nothing while it is undecided. */
  result(): ChallengeResult | undefined;
  again(): void;
}

/** The ordinary mode until a challenge is decided, and then how it came out. */
export class Challenged implements Mode {
  constructor(
    private readonly controls: Controls,
    private readonly host: Host,
    private readonly challenge: ChallengeHost,
    private readonly ordinary?: Mode,
  ) {}

  press(key: Keypress): void {
    const { action, held, hasty } = key;
    const result = this.challenge.result();
    if (action === "restart") {
      if (!held) this.challenge.again();
    } else if (!result) this.ordinary?.press(key);
    else if (action === "menu" && !held) this.host.openMenu();
    else if (action !== "interact" || hasty) return;
    else if (result.isMet) this.host.share("answer");
    else this.challenge.again();
  }

  point(at: Pointed, clicked: boolean): void {
    if (!this.challenge.result()) this.ordinary?.point?.(at, clicked);
  }

  show(): Overlay {
    const { keys } = this.controls;
    const result = this.challenge.result();
    const again: Hint = [keys.label("restart"), "again"];
    if (!result) {
      const overlay = this.ordinary?.show() ?? { hints: [] };
      const usual = overlay.hints.filter(([, does]) => does !== "undo");
      return { ...overlay, hints: keepingMenu([...usual.slice(0, 1), again, ...usual.slice(1)], keys) };
    }
    const { isMet, text } = result;
    const next = isMet
      ? "Your answer is a code, which the sender can open and watch."
      : "It is not scored: try as often as you like.";
    return {
      panel: {
        title: isMet ? "Challenge met" : "Challenge not met",
        lines: [[[text, isMet ? "good" : "bad"]], [], [[next, "dim"]]],
        isEpitaph: true,
      },
      hints: [
        ...(isMet ? [["Enter", "copy your answer"] as const, again] : [["Enter", "again"] as const]),
        [keys.label("menu"), "menu"],
      ],
    };
  }
}
