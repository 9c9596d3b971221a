import type { TileType } from "../map/tile";

export interface ConditionRow {
  /** On the screen, if not its id. */
  readonly name?: string;
  readonly about: string;
  /** Taken at the end of each turn. */
  readonly damage?: number;
  readonly cause?: "fire" | "poison";
}

export const WARD = 2;
export const FURY = 2;

export const CONDITIONS = {
  burning: { about: "2 damage a turn, and lights what it stands on. Water ends it.", damage: 2, cause: "fire" },
  poisoned: { about: "1 damage a turn.", damage: 1, cause: "poison" },
  stuck: { about: "Cannot move or ready a marked attack, but can still strike." },
  staggered: { name: "stunned", about: "Loses its turn." },
  shaken: {
    name: "just stunned",
    about: "Has just lost its turn. It acts in the next, but to relics it is still stunned.",
  },
  braced: { about: "Cannot be shoved or stunned again yet: not until it has attacked." },
  drowsy: { about: "Wakes only if it is hurt or moved." },
  laden: { about: "Holds a rock, and cannot catch another." },
  exposed: { about: "A trap has caught it, and blows do their whole damage. No other trap can catch it yet." },
  chipped: { about: "The Glass Edge adds nothing to your blows." },
  warded: { about: `Takes ${WARD} less from everything.` },
  furious: { about: `Strikes and bites for ${FURY} more.` },
} as const satisfies Record<string, ConditionRow>;
export type Condition = keyof typeof CONDITIONS;

export function conditionName(id: Condition): string {
  const { name = id }: ConditionRow = CONDITIONS[id];
  return name;
}

export function isBoon(condition: Condition): boolean {
  return condition === "warded" || condition === "furious";
}

/** The vocabulary that monsters, items and terrain share. */
export type Effect =
  // On each creature in the area.
  | { readonly do: "damage"; readonly amount: number }
  | { readonly do: "heal"; readonly amount: number }
  | { readonly do: "toughen"; readonly amount: number }
  | { readonly do: "afflict"; readonly condition: Condition; readonly turns: number }
  | { readonly do: "stagger"; readonly turns?: number }
  | { readonly do: "recharge" | "rewedge"; readonly amount: number }
  | { readonly do: "push"; readonly tiles: number }
  | { readonly do: "pull" | "swap" | "strike" | "sleep" | "steal" | "split" | "breakThrough" | "flow" }
  // On each tile of it.
  | { readonly do: "lay"; readonly terrain: TileType }
  | { readonly do: "crack" | "shatter" | "dig" | "hang" | "ignite" }
  // Once, by whoever acts.
  | { readonly do: "noise"; readonly steps: number }
  | { readonly do: "summon"; readonly kind: string }
  | { readonly do: "feed" | "mend"; readonly amount: number }
  | { readonly do: "bomb"; readonly fuse: number }
  | { readonly do: "charge" | "ram" | "leap" | "perish" | "burrow" | "bait" }
  // The heroes' verbs.
  | { readonly do: "delve" | "tumble" | "kindle" | "pipe" };

/** The shapes of areas. */
export const FORMS = {
  self: "itself",
  spot: "one tile",
  cross: "a cross of five tiles",
  burst: "a 3x3 square",
  earshot: "a 5x5 square",
  beam: "a line",
  lane: "a straight or diagonal line",
  sweep: "three tiles in front",
  ring: "the eight tiles around",
  star: "eight rays",
  pool: "joined water",
} as const;
export type Form = keyof typeof FORMS;

/** Something done to an area. */
export interface Deed {
  readonly form: Form;
  /** How far away it can be aimed, and how far lines run. */
  readonly range: number;
  readonly effects: readonly Effect[];
}

export function damage(amount: number): Effect {
  return { do: "damage", amount };
}

export function afflict(condition: Condition, turns: number): Effect {
  return { do: "afflict", condition, turns };
}

export function lay(terrain: TileType): Effect {
  return { do: "lay", terrain };
}

export function damageOf(effects: readonly Effect[]): number {
  return effects.reduce((sum, effect) => sum + (effect.do === "damage" ? effect.amount : 0), 0);
}
