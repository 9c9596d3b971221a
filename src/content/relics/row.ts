import type { Power, When } from "../powers";

/** What not every descent has. "water" is a barrel of it, and "snares" whatever leaves a monster stuck. */
export type Need = "fire" | "poison" | "snares" | "water" | "bait" | "hungry" | "sleepers";

export interface RelicRow extends Power {
  readonly name: string;
  readonly about: string;
  /** It does nothing without one of these, and is offered only where one lies ahead. */
  readonly needs?: readonly Need[];
  /** The size of its effect, where it has one. */
  readonly amount: number;
}

/** A relic whose sentence and power are written from one number. */
export function relic(
  name: string,
  amount: number,
  row: (amount: number) => Omit<RelicRow, "name" | "amount">,
): RelicRow {
  return { name, amount, ...row(amount) };
}

export const A_MONSTER: When = { who: "monster" };
/** The dead get up again for ever, so nothing is gained from killing them. */
export const THE_DEAD = ["skeleton", "bones"];
