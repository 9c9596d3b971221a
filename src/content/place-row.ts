import type { GearId, WeaponId } from "./items";
import type { Legend } from "./notation";
import type { RelicId } from "./relics";
import type { ZoneId } from "./zones";

export interface Stack {
  readonly kind: GearId;
  readonly count: number;
}

/** What changes hands, apart from health. */
export interface Goods {
  readonly relic?: RelicId;
  readonly weapon?: WeaponId;
  readonly gear: readonly Stack[];
}

export interface Price {
  /** Taken from health as it stands. It is no blow: nothing softens it, and it may not kill. */
  readonly health?: number;
  readonly mostHealth?: number;
  /** A number, never "all that you carry", which could be put down first. */
  readonly draughts?: number;
  /** The last tool in the pack, the newest relic, or a weapon other than the hero's first, which is given back. */
  readonly kit?: "tool" | "relic" | "weapon";
}

export interface Gain {
  readonly healing?: number | "all";
  readonly mostHealth?: number;
  readonly gear?: Stack;
  /** The seed chooses which, from those that the player lacks. */
  readonly ware?: "tool" | "relic" | "weapon";
}

/** Somewhere off the road that makes one offer, once. */
export interface PlaceRow {
  readonly name: string;
  readonly about: string;
  /** A land never has two of one sort. */
  readonly sort: "healer" | "bargain" | "fight";
  /** Any land, if not given. */
  readonly lands?: readonly ZoneId[];
  readonly price: Price;
  readonly gain: Gain;
  /**
   * At most 11 by 5, with the road below it, in the signs of `notation.ts`. `5` is where the offer is made,
   * and a space leaves the land as it grew. Guards stand within four columns of the middle.
   */
  readonly rows: readonly string[];
  readonly legend?: Legend;
}
