import type { List } from "../../dialogs/list";
import type { Platform } from "../../platform";

/** Something that can be sent to a friend. */
export interface Offer {
  readonly sort: "turn" | "puzzle" | "answer" | "wayOut" | "escape" | "kill" | "card";
  readonly name: string;
  readonly about: string;
  /** The lines that go before the code. */
  readonly words?: readonly string[];
  /** It may throw a `SaveError`. */
  code(): string;
}

/** What the sharing screens can ask of the program around them. */
export interface ShareHost {
  readonly platform: Platform;
  /** Of the game that is on the screen. It may throw a `SaveError`. */
  offers(): readonly Offer[];
  /** The code as a link, if the page has an address. */
  linkTo(code: string): string;
  /** Gives the screen to the code in some outside text, or throws a `SaveError`. */
  open(text: string): void;
  /** To be printed on the way out. */
  noteShown(lines: readonly string[]): void;
  /** Goes on, and draws the screen again, once the platform has answered. A `SaveError` is told on the page. */
  whenDone<T>(answer: Promise<T>, page: List, goOn: (value: T) => void): void;
}
