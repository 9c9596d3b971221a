// The lines of a replay. Readers skip types and fields that they do not know, so a later release can add either without
// a new format.

import type { Command } from "../../game/command";
import type { FrameChange } from "./frames";

export const REPLAY_FORMAT = 1;

/** Some seventy won runs. Past this a replay is neither recorded nor read. */
export const MOST_TURNS = 100_000;

export type Ending = "won" | "died" | "abandoned";

/** The run was begun or resumed. */
export interface Launch {
  readonly type: "sitting";
  readonly turn: number;
  readonly release: string;
  readonly rules: number;
  /** `RunOptions`, as those rules had them. */
  readonly options: { readonly seed: string };
  /** The run's whole state, as these rules have it, if the commands before do not lead to it under them. */
  readonly checkpoint?: unknown;
}

export interface Played {
  readonly type: "commands";
  /** Before the first of them. Each takes one turn. */
  readonly turn: number;
  readonly commands: readonly Command[];
  /** For each, the milliseconds since the one before. */
  readonly ms?: readonly number[];
}

/** Releases 1.0.0 and 1.1.0 wrote these late and out of order. */
interface Hashed {
  readonly type: "hash";
  readonly turn: number;
  readonly hash: string;
}

/** Releases up to 2.0.0 wrote these. */
export interface Shown extends FrameChange {
  readonly type: "frame";
  readonly turn: number;
  /** Milliseconds since the frame before. */
  readonly ms: number;
  /** The first frame on a floor has this, as "zone:depth". */
  readonly arrival?: string;
}

export interface Ended {
  readonly type: "end";
  readonly turn: number;
  readonly ending: string;
}

export type Entry = Launch | Played | Hashed | Shown | Ended;
