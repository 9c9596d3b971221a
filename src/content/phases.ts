/** The fewest tiles of oil that make a trap, and what each does. */
export const POOL = { least: 5, each: 2 } as const;

/** The traps that a master can be caught in, each as it follows "takes 10 from". */
export const TRAPS = {
  trapdoor: "a trapdoor",
  floor: "floor that breaks under it",
  boulder: "a boulder on a cord",
  counterweight: "a counterweight on a cord",
  ram: "charging into a boulder or counterweight",
  slam: "a monster slammed into it",
  water: "water thrown or dropped on it",
  oil: `a lit pool of oil that touches it (${POOL.each} a tile, if that is less; ${POOL.least} tiles at least)`,
} as const;
export type Trap = keyof typeof TRAPS;

/** A third of a master's health, and the trap that it asks for. */
export interface Phase {
  /** For the sidebar. */
  readonly asks: string;
  /** For the log, as the phase begins. */
  readonly about: string;
  /** The damage of each trap that works in this phase. */
  readonly traps: Readonly<Partial<Record<Trap, number>>>;
}

/** How a master is fought. */
export interface Guard {
  /** The most that it loses in a turn or a landing to all but a trap. It is what lets any fight be finished. */
  readonly glance: number;
  readonly phases: readonly [Phase, Phase, Phase];
}

/** The blows that the player has time for after a trap. */
export const OPENING = 2;
/** What a phase takes, with the blows between. No rung or omen leaves fewer wedges on a floor with an arena. */
export const TRAPS_A_PHASE = 2;
