export interface RelicRow {
  readonly name: string;
  readonly about: string;
  /** The size of its effect, where it has one. */
  readonly amount: number;
}

/** Each changes one rule, in the system that owns that rule. The keys are permanent ids. */
const ROWS = {
  horn: {
    name: "Ram's Horn",
    amount: 0,
    about: "Your shoves chain, and move even golems.",
  },
  gauntlet: { name: "Long Gauntlet", amount: 2, about: "Monsters that you shove go 2 tiles further." },
  knuckle: { name: "Iron Knuckle", amount: 2, about: "Monsters take 2 more from slams." },
  ember: { name: "Live Ember", amount: 2, about: "What you shove burns for 2 turns." },
  feather: { name: "Grey Feather", amount: 0, about: "Jumps, edges, pits and spikes do you no harm." },
  scale: { name: "Red Scale", amount: 0, about: "You cannot burn or be poisoned." },
  briar: { name: "Briar Coat", amount: 1, about: "What bites you takes 1." },
  slippers: { name: "Felt Slippers", amount: 3, about: "Sleepers don't see you, and you strike them for 3 more." },
  fork: { name: "Tuning Fork", amount: 3, about: "Strike for 3 more at what winds up, or at a dazed bull." },
  chalice: { name: "Tin Chalice", amount: 2, about: "Whatever heals you heals 2 more." },
  satchel: { name: "Deep Satchel", amount: 1, about: "Each tool holds 1 more charge." },
  coin: { name: "Well Coin", amount: 2, about: "You heal 2 when a monster goes down a hole." },
} as const satisfies Record<string, RelicRow>;

export type RelicId = keyof typeof ROWS;
export const RELICS: Readonly<Record<RelicId, RelicRow>> = ROWS;
export const RELIC_IDS = Object.keys(ROWS) as readonly RelicId[];
