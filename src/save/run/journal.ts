export const TONES = ["plain", "good", "bad", "warning", "notice"] as const;
export type Tone = (typeof TONES)[number];

export interface Message {
  readonly text: string;
  readonly tone: Tone;
  readonly turn: number;
  /** How many times running it was said. */
  readonly count: number;
}

/** The most messages that a journal holds. */
export const MESSAGES_KEPT = 100;

/** What the screen remembers of a run. It is saved with the run, and no rule reads it. */
export interface Journal {
  readonly messages: readonly Message[];
  /** The ids of the monsters and items met, for their help pages. */
  readonly met: readonly string[];
  /** The ids of the hints already given. */
  readonly taught: readonly string[];
}

export const EMPTY_JOURNAL: Journal = { messages: [], met: [], taught: [] };
