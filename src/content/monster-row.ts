import type { ColourName, TileType } from "../map/tile";
import type { Deed, Effect } from "./effects";
import type { Guard } from "./phases";
import type { Power, Reaction } from "./powers";
import type { Trait } from "./traits";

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
  keepAway: "Backs off between attacks, every other turn.",
  lurk: "Holds its ground while it has you in range.",
  dart: "Bites, then darts away to rest.",
  still: "Does not move.",
} as const;

/** What a monster does when something crashes down in its room, before the next thing lands. */
export const ANSWERS = {
  scatters: "Runs from a crash.",
  stands: "Stands its ground at a crash.",
  gawks: "Comes to see what crashed.",
  shields: "Once awake, it holds its shield against weights from above, unless it is about to strike or stunned.",
  catches: "Catches a falling rock and keeps it, unless it holds one already, is about to strike or is stunned.",
  mourns: "At a crash it goes to the nearest bones, or else to see what fell.",
  dives: "At a crash it dives, and comes up at the burrow farthest from it.",
  bathes: "At a crash she makes for the nearest water.",
  basks: "At a crash it makes for the nearest fire, or else runs.",
  parries:
    "Its bell turns any weight from above, unless it is about to strike or stunned. It comes to see what crashed.",
  flows: "At a crash it melts, and runs to another part of the room.",
} as const;
export type Answer = keyof typeof ANSWERS;

export { TRAITS, type Trait } from "./traits";

export interface MonsterRow extends Power {
  readonly name: string;
  readonly glyph: string;
  readonly colour: ColourName;
  /** The question that it asks, for the player. */
  readonly about: string;
  readonly health: number;
  /** What it costs of a room's intensity. */
  readonly threat: number;
  /** Blows alone are a poor answer to it, so a first dungeon has it only at a higher tier. */
  readonly tricky?: true;
  /** It lies dormant until the player is in its arena, fights in three phases, and its death wins the run. */
  readonly boss?: true;
  readonly guard?: Guard;
  /** The id of the dungeon whose seal it keeps. It never leaves its room, and nothing done from outside it has any effect. */
  readonly keeps?: string;
  readonly gait: keyof typeof GAITS;
  /** It scatters, if this is not given. */
  readonly answer?: Answer;
  readonly traits?: readonly Trait[];
  /** Lands at once on an adjacent player. */
  readonly bite?: { readonly verb: string; readonly damage: number; readonly effects?: readonly Effect[] };
  /** It begins the first that is ready and would reach the player. */
  readonly attacks?: readonly Attack[];
  /** Reactions to what happens to the others in its room. */
  readonly watches?: readonly Reaction[];
  /** Its reactions and modifiers in words, where `about` leaves them out. */
  readonly quirks?: readonly { readonly text: string; readonly sealedBy?: string }[];
  readonly onDeath?: Deed;
  /** Left on each tile that it walks off. */
  readonly trail?: TileType;
  /** Taken off each trap that it is caught in, unless the player has the seal of that zone. */
  readonly armour?: { readonly amount: number; readonly sealedBy: string };
}

export function attackIn({ attacks }: MonsterRow, id: string | undefined): Attack | undefined {
  return attacks?.find((attack) => attack.id === id);
}

export function isKeeperOrBoss({ keeps, boss }: MonsterRow): boolean {
  return keeps !== undefined || boss === true;
}
