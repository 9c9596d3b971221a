import type { Verdict } from "../auto/way-out/verdict";
import type { Command } from "../game/command";
import type { StepResult } from "../game/game";
import type { PlayerView } from "../game/view";
import type { Shareable } from "../save/code/story";
import type { Controls, Mode } from "./mode";

/** As much of a game as the screen may touch. */
interface Playable {
  view(): PlayerView;
  step(command: Command): StepResult;
}

/** A finished game's last turns, and the search back from a death for its way out. */
export interface Review {
  /** Nothing until the search has ended. */
  readonly verdict: Verdict | undefined;
  /** There has been a death, and the search has not ended. */
  readonly isSearching: boolean;
  /** Searches a little more. */
  advance(): void;
  /** The earliest first. */
  lastTurns(): readonly PlayerView[];
  /** Practice from the turn at which the way out begins, if one was found. */
  practice(): Aside | undefined;
}

/** A game played beside the run, such as a puzzle or practice. It is never saved or scored, and earns no feat. */
export interface Aside extends Playable {
  /** For the header. */
  flag(): string;
  /** Its first messages. */
  readonly opening: readonly string[];
  /** It gives none of the usual tips. */
  readonly isQuiet?: boolean;
  /** If it has the usual ending. */
  readonly review?: Review;
  /** What a code of it would hold. */
  shareable?(): Shareable;
  /** Its last message of a turn, if it has one. */
  remark?(controls: Controls): string | undefined;
  /** What to do next. It is kept as the last message, except during a trip. */
  advice?(controls: Controls): string | undefined;
  /** Wraps the ordinary mode, to add keys and hints of its own. */
  playing?(controls: Controls, host: Host, ordinary: Mode): Mode;
  /** In place of the death or victory screen, once the view has an outcome. */
  ending?(controls: Controls, host: Host): Mode | undefined;
}

/** All that the screen can ask of the program around it. It never holds the `Game`. */
export interface Host extends Playable {
  /** There is nothing to quit to. */
  readonly staysOpen?: boolean;
  /** For the header, if anything is out of the ordinary. */
  flag(): string | undefined;
  /** Of the game that is on the screen. */
  review(): Review | undefined;
  newRun(): void;
  /** Plays the last floor again from its start, as an aside. */
  practise(): void;
  /** Puts this game on the screen with an empty log, in place of any other aside. The run waits as it is. */
  playAside(aside: Aside): void;
  /** Goes back to the run as it was left, or begins one if there is none. */
  backToRun(): void;
  /** Opens the menu over whatever is being played, at its first page or at the puzzles. */
  openMenu(page?: "puzzles"): void;
  /** Lists what can be sent to a friend, or goes straight to one sort of code. False if this game has none such. */
  share(sort?: "answer" | "wayOut" | "card"): boolean;
  /** Whether this is the first screen of a run by someone who has yet to try them. */
  offersLessons(): boolean;
  /** Plays the first lesson that is unsolved. */
  playLesson(): void;
  /** Keeps in the profile that a puzzle was solved, and the fewest turns that it has taken. */
  noteSolved(puzzle: string, turns: number): void;
  quit(): void;
}
