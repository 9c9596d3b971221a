import type { RelicId } from "../content/relics";
import type { Direction, Point } from "../map/geometry";

/** All that a player, a bot or a replay can do. Replays store these, so a shape never changes. */
export type Command =
  | { readonly type: "move" | "shove" | "jump"; readonly direction: Direction }
  | { readonly type: "wait" | "interact" }
  /** It puts back all but the count of turns, which goes on, so that a replay has one command for each. */
  | { readonly type: "undo" }
  | { readonly type: "claim"; readonly relic: RelicId }
  | { readonly type: "use"; readonly slot: number; readonly target?: Point }
  | { readonly type: "drop"; readonly slot: number };

/** Raise this once after a release, when old commands first play out differently. A resumed run is upgraded to it. */
export const RULES_VERSION = 3;

/** The oldest rules whose replays can be verified, on a frozen engine. */
export const OLDEST_RULES = 1;
