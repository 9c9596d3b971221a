import type { Command } from "../game/command";
import type { StepResult } from "../game/game";
import type { PlayerView } from "../game/view";

/** All that the screen can ask of the program around it. It never holds the `Game`. */
export interface Host {
  view(): PlayerView;
  step(command: Command): StepResult;
  /** For the header, if anything is out of the ordinary. */
  flag(): string | undefined;
  newRun(): void;
  /** Plays the last floor again from its start, unsaved and unscored. */
  practise(): void;
  quit(): void;
}
