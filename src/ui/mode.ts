import type { Destination } from "../auto/destination";
import type { Command } from "../game/command";
import type { PlayerView } from "../game/view";
import type { Journal, Tone } from "../save/run/journal";
import type { Bindings } from "./input/bindings";
import type { Keypress } from "./input/keypress";
import type { Overlay, Pointed } from "./picture";
import type { Theme } from "./theme/theme";

/** What the keys and the mouse mean just now. */
export interface Mode {
  press(key: Keypress): void;
  point?(at: Pointed, clicked: boolean): void;
  show(): Overlay;
  /** It wants an answer, so it takes no input that came before it was drawn. */
  readonly asks?: boolean;
  /** It is part of the main menu. */
  readonly isMenu?: boolean;
  /** For the moment before one that asks is drawn, if not the bare game. */
  showMeanwhile?(): Overlay;
  /** Makes, a little at a time, the forecasts that the next key is likely to want. */
  forecastAhead?(): Iterator<void> | undefined;
  /** It takes text, so no character is a command to it. */
  type?(text: string): void;
}

/** What a mode can see and do. */
export interface Controls {
  readonly view: PlayerView;
  readonly keys: Bindings;
  readonly theme: Theme;
  readonly journal: Journal;
  say(text: string, tone?: Tone): void;
  /** Gives a tip, if one is due. */
  teach(): void;
  /** Changes mode; with nothing, back to play. */
  open(mode?: Mode): void;
  /** Ignores the key just pressed for as long as it is held. */
  latch(): void;
  /** Gives a command, unless hasty input would do harm by it, and after asking if it is one to be sure of. */
  attempt(command: Command): void;
  /** Gives a command at once. */
  perform(command: Command): void;
  /** A `wary` trip stops sooner than wake a sleeper. */
  travel(goal: Destination, wary?: boolean): void;
}
