import type { RelicId } from "../content/relics";
import type { Direction, Point } from "../map/geometry";

/** All that a player, a bot or a replay can do. Replays store these, so a shape never changes. */
export type Command =
  | { readonly type: "move" | "shove" | "jump"; readonly direction: Direction }
  | { readonly type: "wait" | "interact" }
  | { readonly type: "claim"; readonly relic: RelicId }
  | { readonly type: "use"; readonly slot: number; readonly target?: Point }
  | { readonly type: "drop"; readonly slot: number };

/** Raise this whenever a change to rules, content or the generator makes old replays play out differently. */
export const RULES_VERSION = 1;
