// What a command line asks for, once it has been checked.

import type { Style } from "../../auto/bots/bot";
import type { Place } from "../../game/snapshot";
import type { Choice } from "./choice";

export interface PlayCall {
  readonly do: "play";
  /** A new run was asked for, whatever is in progress. */
  readonly fresh: boolean;
  /** Today's run was asked for, which may be the one in progress. */
  readonly daily: boolean;
  readonly seed: string | undefined;
  readonly choice: Choice;
  readonly wizard: boolean;
  readonly start: Place | undefined;
  readonly noMonsters: boolean;
  readonly ascii: boolean;
  readonly screenReader: boolean;
  readonly dataDir: string | undefined;
  readonly config: string | undefined;
}

export interface MapCall {
  readonly do: "map";
  readonly seed: string;
  readonly choice: Choice;
  readonly count: number | undefined;
  readonly json: boolean;
  readonly ascii: boolean;
}

export interface PuzzleCall {
  readonly do: "puzzle";
  /** An id or a file. Without one, the puzzles are listed. */
  readonly puzzle: string | undefined;
  readonly solve: boolean;
  readonly json: boolean;
  readonly play: PlayCall;
}

export interface BotCall {
  readonly do: "bot";
  readonly games: number;
  readonly seed: string;
  readonly choice: Choice;
  readonly style: Style;
  readonly json: boolean;
  readonly record: string | undefined;
}

export interface CastCall {
  readonly path: string;
  readonly turns?: { readonly from: number; readonly to: number };
  readonly size: { readonly columns: number; readonly rows: number };
}

export interface ReplayCall {
  readonly do: "replay";
  readonly file: string;
  readonly verify: boolean;
  readonly cast: CastCall | undefined;
  readonly ascii: boolean;
  readonly config?: string;
  readonly dataDir: string | undefined;
}

export interface TransferCall {
  readonly do: "export" | "import";
  readonly file: string;
  readonly dataDir: string | undefined;
  readonly config: string | undefined;
}

export interface ShareCall {
  readonly do: "share";
  /** A replay or a puzzle. Without one, the run in progress. */
  readonly file: string | undefined;
  readonly turn: number | undefined;
  readonly dataDir: string | undefined;
  readonly config: string | undefined;
}

export interface OpenCall {
  readonly do: "open";
  /** A code in any number of pieces, or a file. With none, it is read from standard input. */
  readonly words: readonly string[];
  readonly json: boolean;
  readonly play: PlayCall;
}

export type Call =
  | ShareCall
  | OpenCall
  | TransferCall
  | PuzzleCall
  | PlayCall
  | MapCall
  | BotCall
  | ReplayCall
  | { readonly do: "codex"; readonly json: boolean }
  | { readonly do: "scores"; readonly dataDir: string | undefined }
  | { readonly do: "config" | "help" | "version" | "notices" };
