import type { RunOptions } from "../../../game/snapshot";
import type { PlayerView } from "../../../game/view";
import type { Puzzle } from "../../../puzzles/puzzle";
import type { Profile } from "../../../save/profile/profile";
import type { PastRun } from "../../../save/scores/past-runs";
import type { List } from "../../dialogs/list";
import type { PickedFile, Platform } from "../../platform";
import type { Preferences, Setting } from "../../preferences";
import type { Offer, ShareHost } from "../share/share-host";

/** Without a seed, one is invented. */
export type RunChoice = Required<Pick<RunOptions, "hero" | "difficulty">> & { readonly seed?: string };

/** What the menu can see of the player's files and settings, and change. */
export interface PlayerFiles {
  readonly profile: Profile;
  /** Why it is not being saved, if it is not. */
  readonly problem: string | undefined;
  readonly preferences: Preferences;
  /** As the settings file alone would have them. */
  readonly configured: Preferences;
  pastRuns(): readonly PastRun[];
  /** By their ids. Each is read only when it is wanted, and may then throw a `SaveError`. */
  ownPuzzles(): ReadonlyMap<string, () => Puzzle>;
  set(setting: Setting, value: string | boolean): void;
}

/** What the menu can ask of the program around it. Whatever needs a file may throw a `SaveError`. */
export interface MenuHost {
  readonly files: PlayerFiles;
  readonly platform: Platform;
  /** `--ascii` was given, which no setting undoes. */
  readonly isAscii: boolean;
  /** The run, finished or not. With `open`, the save is loaded if it has not been. */
  runView(open?: "open"): PlayerView | undefined;
  backToRun(): void;
  /** Abandons any run in progress, without asking. */
  begin(choice: RunChoice): void;
  dailySeed(): string;
  playPuzzle(puzzle: Puzzle): void;
  watch(run: PastRun): void;
  readonly sharing: ShareHost;
  /** What can be sent to a friend of a past run. */
  offersOf(run: PastRun): readonly Offer[];
  forgetTips(): void;
  exported(): PickedFile;
  /** Checks a file. With a question, the run in progress is at stake. `apply` ends on a page that says what was done. */
  importing(file: PickedFile): { readonly question: string | undefined; apply(replacesRun: boolean): void };
  /** Goes on, and draws the screen again, once the platform has answered. A `SaveError` is told on the page. */
  whenDone<T>(answer: Promise<T>, page: List, goOn: (value: T) => void): void;
  quit(): void;
}
