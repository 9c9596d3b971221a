export interface PickedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/**
 * What the place where the game runs can do, besides being a terminal and a storage. The screen offers only what is
 * here. Whatever touches a file may fail with a `SaveError`.
 */
export interface Platform {
  /** There is nothing to quit to, so the quit key opens the menu. */
  readonly staysOpen?: boolean;
  /** Where the page is hosted, if this is it. */
  readonly address?: string;
  /** False if the clipboard is known to have refused. */
  copy?(text: string): Promise<boolean>;
  /** Replaces no file. Gives a sentence on where this one went. */
  offerFile?(name: string, bytes: Uint8Array): string;
  /** Nothing if the player chooses none. A file of more than `limit` bytes is refused unread. */
  pickFile?(limit: number): Promise<PickedFile | undefined>;
  /** Where files are not picked, but named. */
  readFile?(path: string, limit: number): PickedFile;
  /** Where there are no keys to type with. Nothing if the player declines. */
  askText?(question: string, draft: string): string | undefined;
  setTitle?(title: string): void;
  /** The palette is made for a light background, which a terminal has of itself. */
  setLight?(isLight: boolean): void;
  /** A copy of the whole page, which opens on this code. */
  pageOpeningOn?(code: string): Uint8Array;
  /** The player has gone back to the run, so a reload should too. */
  forgetCode?(): void;
}
