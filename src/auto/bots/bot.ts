import type { Command } from "../../game/command";
import type { StepResult } from "../../game/game";
import type { PlayerView } from "../../game/view";

/** A player that is a program. It knows what a person at the screen would know, and nothing else. */
export interface Bot {
  /** `last` is what came of its previous command. */
  next(view: PlayerView, last: StepResult): Command;
  /** Its last command was part of taking a load somewhere, or of some other job on a trap. */
  readonly isFetching?: boolean;
}

export const WAIT: Command = { type: "wait" };
export const INTERACT: Command = { type: "interact" };

export const STYLES = ["careful", "bump", "dancer", "runner", "flat", "looper", "diver", "casual", "random"] as const;
export type Style = (typeof STYLES)[number];
