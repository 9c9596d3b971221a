import type { RunOptions } from "../game/snapshot";
import type { Puzzle } from "../puzzles/puzzle";
import type { OpenedCode } from "../save/code/retelling";
import type { Platform } from "../ui/platform";
import type { Preferences } from "../ui/preferences";
import type { SettingsFile } from "./transfer";

/** What the application is started with, besides its device and its storage. */
export interface Startup {
  /** As the settings file has them. */
  readonly configured: Preferences;
  readonly ascii: boolean;
  readonly screenReader: boolean;
  /** Of the run to begin if there is none. */
  readonly options: RunOptions;
  /** Whether to offer those options in place of the run in progress. */
  replaces?(running: RunOptions): boolean;
  /** To open on. The run is then left alone until the player goes to it. */
  readonly puzzle?: Puzzle;
  /** Outside text, or a code that has been read already, to open on in the same way. */
  readonly code?: string | OpenedCode;
  readonly platform?: Platform;
  readonly settingsFile?: SettingsFile;
  /** Called once, when all is closed, with the last words for the player. */
  onExit(isWell: boolean, lines: readonly string[]): void;
}
