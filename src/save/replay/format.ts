// The lines of a replay. Watching needs only `frame`, which names nothing that the rules could change. Readers skip
// types and fields that they do not know, so a later release can add either without a new format.

import type { FrameChange } from "./frame-diff";

export const REPLAY_FORMAT = 1;

export type Ending = "won" | "died" | "abandoned";

/** The run was begun or resumed. */
export interface Sitting {
  readonly type: "sitting";
  readonly turn: number;
  readonly release: string;
  readonly rules: number;
  /** `RunOptions`, as those rules had them. */
  readonly options: { readonly seed: string };
}

export interface Played {
  readonly type: "commands";
  /** Before the first of them. Each takes one turn. */
  readonly turn: number;
  readonly commands: readonly unknown[];
}

/** These may come late and out of order. */
export interface Hashed {
  readonly type: "hash";
  readonly turn: number;
  readonly hash: string;
}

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

export type Entry = Sitting | Played | Hashed | Shown | Ended;
