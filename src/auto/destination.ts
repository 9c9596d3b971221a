// Where a trip is bound, and why it ends.

import type { ItemId } from "../content/items";
import type { MonsterId } from "../content/monsters";
import type { Place } from "../game/snapshot";
import type { Direction, Point } from "../map/geometry";
import type { TileType } from "../map/tile";
import type { Refusal } from "../systems/events";

/** Without `from`, it is the load in hand; without `at`, it is only taken in hand. To drop or hang it on bare floor takes a wedge first. */
export interface Fetch {
  readonly from?: Point;
  readonly at?: Point;
  readonly how: "set" | "drop" | "hang";
}

export type Destination =
  | ({ readonly to: "fetch" } & Fetch)
  | { readonly to: "explore" | "down" | "up" }
  | { readonly to: "stand" }
  | { readonly to: "tile"; readonly at: Point }
  | { readonly to: "run"; readonly direction: Direction }
  | { readonly to: "place"; readonly place: Place };

/** Why a trip ended. `passage` is a pause: the player is on stairs that lead on toward the goal. */
export type Stop = Cause & {
  /** Whatever else came up on the same turn. */
  readonly also?: readonly Stop[];
};

type Cause =
  | { readonly why: "arrived" | "passage" | "explored" | "unknown" | "danger" | "hurt" | "fork" | "end" }
  | { readonly why: "inReach" | "costly" | "nothingCame" | "fetched" }
  /** `at` is the first thing that bars a way that is otherwise open. */
  | { readonly why: "noRoute"; readonly at?: Point }
  /** The way down is a step into it. */
  | { readonly why: "chain"; readonly at: Point }
  | { readonly why: "refused"; readonly refusal: Refusal }
  | {
      readonly why: "monster" | "windUp" | "willWindUp" | "underCord" | "sleeper" | "guard" | "roused" | "beneath";
      readonly kind: MonsterId;
    }
  | { readonly why: "item"; readonly kind: ItemId }
  | { readonly why: "landmark"; readonly tile: TileType };
