import { damage } from "../effects";
import type { MonsterRow } from "../monster-row";

export const CISTERN_MONSTERS = {
  eel: {
    name: "eel",
    glyph: "e",
    colour: "blue",
    about: "Its shock runs through the water. Stay dry, or hook it ashore.",
    health: 5,
    threat: 2,
    gait: "chase",
    traits: ["swims", "aquatic"],
    bite: { verb: "bites", damage: 3 },
    attacks: [
      {
        id: "shock",
        verb: "shocks",
        tell: "crackles",
        form: "pool",
        range: 5,
        cooldown: 2,
        minRange: 2,
        reckless: true,
        effects: [damage(4)],
      },
    ],
  },
  leech: {
    name: "leech",
    glyph: "l",
    colour: "red",
    about: "It heals by biting. Trading blows takes longer than it looks.",
    health: 5,
    threat: 2,
    gait: "chase",
    traits: ["hungry", "swims"],
    bite: { verb: "drains", damage: 2, effects: [{ do: "feed", amount: 1 }] },
  },
  ooze: {
    name: "ooze",
    glyph: "J",
    colour: "green",
    about: "Cutting it makes more mouths. Slams, fire and falls do not.",
    health: 10,
    threat: 3,
    tricky: true,
    gait: "chase",
    answer: "stands",
    traits: ["hungry", "splits", "swims"],
    bite: { verb: "sears", damage: 3 },
  },
} as const satisfies Record<string, MonsterRow>;
