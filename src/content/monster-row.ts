import type { ColourName, TileType } from "../map/tile";
import type { Deed, Effect } from "./effects";

/** A heavy attack: wound up in plain sight, on marked tiles. */
export interface Attack extends Deed {
  /** Permanent, and unique within its monster. */
  readonly id: string;
  /** For the sidebar: "charges". */
  readonly verb: string;
  /** For the log, after the monster's name: "lowers its head". */
  readonly tell: string;
  /** It is not begun nearer than this. */
  readonly minRange?: number;
  /** Turns of warning; 1 if not given. */
  readonly windUp?: number;
  /** Turns before it can be begun again. */
  readonly cooldown: number;
  readonly uses?: number;
  /** It is begun even with other monsters in the way. */
  readonly reckless?: true;
  /** Only in this third of the monster's health, from the top. */
  readonly phase?: 1 | 2 | 3;
  /** The id of the zone whose seal takes this attack away. */
  readonly sealedBy?: string;
}

export const GAITS = {
  chase: "",
  flank: "Goes round its fellows to get at you.",
  keepAway: "Backs off between attacks.",
  lurk: "Holds its ground while it has you in range.",
  dart: "Bites, then darts away to rest.",
  still: "Does not move.",
} as const;

export const TRAITS = {
  fast: "Fast: moves twice, or moves and bites.",
  slow: "Slow: moves every other turn.",
  flies: "Flies over holes, pits, spikes, webs and water.",
  swims: "Fights at full strength in water.",
  aquatic: "Never leaves the water by choice.",
  heavy: "Too heavy to shove or pull, and for cracked floor.",
  shield: "Its shield stops weapons from the front. It turns a quarter at a time, and a shove spins it round.",
  pack: "Bites for 1 more when another monster is beside you.",
  fireproof: "Fire cannot hurt it, but water does, by 4.",
  webwalker: "Webs do not hold it.",
  skulks: "Does not trample the tall grass that hides it.",
  burrows: "Digs straight through walls.",
  splits: "A weapon that does not kill it cuts it in two.",
  spiny: "Striking it from beside it costs you 2.",
} as const;
export type Trait = keyof typeof TRAITS;

export interface MonsterRow {
  readonly name: string;
  readonly glyph: string;
  readonly colour: ColourName;
  /** The question that it asks, for the player. */
  readonly about: string;
  readonly health: number;
  /** What it costs of a room's intensity. */
  readonly threat: number;
  readonly gait: keyof typeof GAITS;
  readonly traits?: readonly Trait[];
  /** Lands at once on an adjacent player. */
  readonly bite?: { readonly verb: string; readonly damage: number; readonly effects?: readonly Effect[] };
  /** It begins the first that is ready and would reach the player. */
  readonly attacks?: readonly Attack[];
  readonly onDeath?: Deed;
  /** Left on each tile that it walks off. */
  readonly trail?: TileType;
  /** Taken off all damage until its last phase, unless the player has the seal of that zone. */
  readonly armour?: { readonly amount: number; readonly sealedBy: string };
}
