import { TileType } from "../map/tile";
import { damage } from "./effects";
import type { Power } from "./powers";

const SPINES = 2;
const QUENCHING = 4;

export const TRAITS = {
  fast: "Fast: moves twice, or moves and bites.",
  winded: "Winded: after it has moved and bitten, it cannot bite for a turn.",
  slow: "Slow: moves every other turn.",
  flies: "Flies over holes, pits, spikes, webs and water.",
  swims: "Fights at full strength in water.",
  aquatic: "Never leaves the water by choice.",
  heavy: "Too heavy to shove or pull, and for cracked floor.",
  shield: "Its shield stops weapons from the front. It turns a quarter at a time, and a shove spins it round.",
  pack: "Bites for 1 more when another monster is beside you.",
  fireproof: `Fire cannot hurt it, but water does, by ${QUENCHING}.`,
  webwalker: "Webs do not hold it.",
  skulks: "Does not trample the tall grass that hides it.",
  burrows: "Digs straight through walls.",
  splits: "A weapon that does not kill it cuts it in two.",
  spiny: `Striking it from beside it costs you ${SPINES}.`,
  hungry: "Runs to bait.",
  rooted: "Nothing moves it.",
  relentless: "It cannot be put to sleep or held, and always knows where you are.",
} as const;
export type Trait = keyof typeof TRAITS;

/** What the traits do beyond deciding how a monster moves. */
export const TRAIT_POWERS: Readonly<Partial<Record<Trait, Power>>> = {
  fireproof: {
    modifiers: [
      { of: "affliction", when: { condition: ["burning"] }, add: "none" },
      { of: "damage", when: { cause: ["fire"] }, add: "none" },
    ],
    reactions: [{ on: "moved", when: { on: [TileType.Water] }, effects: [damage(QUENCHING)], cause: "water" }],
  },
  webwalker: {
    modifiers: [{ of: "affliction", when: { condition: ["stuck"], notOn: [TileType.Pit] }, add: "none" }],
  },
  spiny: {
    reactions: [{ on: "hit", when: { is: ["beside"] }, to: "player", effects: [damage(SPINES)], attack: "spines" }],
  },
  pack: { modifiers: [{ of: "bite", when: { is: ["backed"] }, add: 1 }] },
  splits: { reactions: [{ on: "hit", effects: [{ do: "split" }] }] },
  relentless: { modifiers: [{ of: "affliction", when: { condition: ["drowsy", "stuck"] }, add: "none" }] },
};
