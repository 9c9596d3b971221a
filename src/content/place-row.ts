import type { GearId, WeaponId } from "./items";
import type { MonsterId } from "./monsters";
import type { OwnSigns } from "./notation";
import type { RelicId } from "./relics";

export interface Bundle {
  readonly kind: GearId;
  readonly count: number;
}

/** What changes hands, apart from health. */
export interface Goods {
  readonly relic?: RelicId;
  readonly weapon?: WeaponId;
  readonly gear: readonly Bundle[];
}

interface Price {
  /** Taken from health as it stands. It is no blow: nothing softens it, and it may not kill. */
  readonly health?: number;
  readonly mostHealth?: number;
  /** A number, never "all that you carry", which could be put down first. */
  readonly draughts?: number;
  /** The last tool in the pack, the newest relic, or a weapon other than the hero's first, which is given back. */
  readonly kit?: "tool" | "relic" | "weapon";
}

interface Gain {
  readonly healing?: number | "all";
  readonly mostHealth?: number;
  readonly gear?: Bundle;
  /** The seed chooses which, from those that the player lacks. */
  readonly ware?: "tool" | "relic" | "weapon";
}

/** A side room that makes one offer, once. */
export interface PlaceRow {
  readonly name: string;
  readonly about: string;
  /** Fights are dealt no more. They stand on the lands of runs begun before release 3.0.0. */
  readonly sort: "healer" | "bargain" | "fight";
  /** Those that a fight began with. */
  readonly guards?: readonly MonsterId[];
  readonly price: Price;
  readonly gain: Gain;
  /** 5 by 3, in the signs of `notation.ts`, with the offer (`5`) in the middle and a way to it from each side. */
  readonly rows?: readonly string[];
  readonly legend?: OwnSigns;
}
