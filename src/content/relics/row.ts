import type { Power, When } from "../powers";

export interface RelicRow extends Power {
  readonly name: string;
  readonly about: string;
  /** The size of its effect, where it has one. */
  readonly amount: number;
}

/** A relic whose sentence and power are written from one number. */
export function relic(name: string, amount: number, row: (amount: number) => Power & { about: string }): RelicRow {
  return { name, amount, ...row(amount) };
}

export const A_MONSTER: When = { who: "monster" };
/** The dead get up again for ever, so nothing is gained from killing them. */
export const THE_DEAD = ["skeleton", "bones"];
