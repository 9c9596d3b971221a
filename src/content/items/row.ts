import type { ColourName } from "../../map/tile";
import type { Deed } from "../effects";

export interface Named {
  readonly name: string;
  readonly about: string;
}

/** Weapons differ in shape, not size. */
export interface WeaponRow extends Named {
  readonly shape: "plain" | "reach" | "sweep" | "knock" | "lunge" | "pass" | "swap";
  /** A word or two for the sidebar. */
  readonly brief: string;
  readonly damage: number;
}

/** A tool if it has `charges`; otherwise it is used up. */
export interface GearRow extends Named, Deed {
  /** Chooses it in the pack, whatever slot it is in. Without one, it takes a spare letter as it enters the pack. */
  readonly letter?: string;
  readonly colour: ColourName;
  readonly charges?: number;
  /** It is one hero's verb, and is never found. */
  readonly heroOnly?: true;
  /** A new floor recharges it, but a new room does not. */
  readonly earned?: true;
  /** What it must be aimed at; any tile in sight if not given. */
  readonly aim?: "creature" | "footing";
}
