import { afflict, damage } from "./effects";
import type { Power } from "./powers";

export interface RelicRow extends Power {
  readonly name: string;
  readonly about: string;
  /** The size of its effect, where it has one. */
  readonly amount: number;
}

/** A relic whose sentence and power are written from one number. */
function sized(name: string, amount: number, row: (amount: number) => Power & { about: string }): RelicRow {
  return { name, amount, ...row(amount) };
}

/** The keys are permanent ids. */
const ROWS = {
  horn: sized("Ram's Horn", 0, () => ({
    about: "Your shoves chain, and move even golems.",
    modifiers: [{ of: "might", add: 1 }],
  })),
  gauntlet: sized("Long Gauntlet", 2, (add) => ({
    about: `Monsters that you shove go ${add} tiles further.`,
    modifiers: [{ of: "shove", add }],
  })),
  knuckle: sized("Iron Knuckle", 2, (add) => ({
    about: `Monsters take ${add} more from slams.`,
    modifiers: [{ of: "damage", when: { who: "monster", cause: ["slam"] }, add }],
  })),
  ember: sized("Live Ember", 2, (turns) => ({
    about: `What you shove burns for ${turns} turns.`,
    reactions: [{ on: "shoved", when: { cause: ["player"] }, effects: [afflict("burning", turns)] }],
  })),
  feather: sized("Grey Feather", 0, () => ({
    about: "Jumps, edges, pits and spikes do you no harm.",
    modifiers: [{ of: "damage", when: { who: "player", cause: ["fall", "edge", "pit", "spikes"] }, add: "none" }],
  })),
  scale: sized("Red Scale", 0, () => ({
    about: "You cannot burn or be poisoned.",
    modifiers: [{ of: "affliction", when: { who: "player", condition: ["burning", "poisoned"] }, add: "none" }],
  })),
  briar: sized("Briar Coat", 1, (amount) => ({
    about: `What bites you takes ${amount}.`,
    reactions: [{ on: "bit", effects: [damage(amount)], attack: "briar" }],
  })),
  slippers: sized("Felt Slippers", 3, (add) => ({
    about: `Sleepers don't see you, and you strike them for ${add} more.`,
    modifiers: [
      { of: "waking", add: "none" },
      { of: "strike", when: { is: ["asleep"] }, add },
    ],
  })),
  fork: sized("Tuning Fork", 3, (add) => ({
    about: `Strike for ${add} more at what winds up, or at a dazed bull.`,
    modifiers: [{ of: "strike", when: { is: ["windingUp", "staggered"] }, add }],
  })),
  chalice: sized("Tin Chalice", 2, (add) => ({
    about: `Whatever heals you heals ${add} more.`,
    modifiers: [{ of: "healing", when: { who: "player" }, add }],
  })),
  satchel: sized("Deep Satchel", 1, (add) => ({
    about: `Each tool holds ${add} more charge.`,
    modifiers: [{ of: "charges", add }],
  })),
  coin: sized("Well Coin", 2, (amount) => ({
    about: `You heal ${amount} when a monster goes down a hole.`,
    reactions: [{ on: "fell", when: { who: "monster" }, to: "player", effects: [{ do: "heal", amount }] }],
  })),
} satisfies Record<string, RelicRow>;

export type RelicId = keyof typeof ROWS;
export const RELICS: Readonly<Record<RelicId, RelicRow>> = ROWS;
export const RELIC_IDS = Object.keys(ROWS) as readonly RelicId[];
