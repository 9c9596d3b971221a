import { damage } from "../effects";
import type { MonsterRow } from "../monster-row";

export const BARROW_MONSTERS = {
  skeleton: {
    name: "skeleton",
    glyph: "k",
    colour: "white",
    about: "It gets up again unless you smash the bones or drop it down a hole.",
    health: 5,
    threat: 2,
    gait: "chase",
    answer: "stands",
    bite: { verb: "claws", damage: 3 },
    onDeath: { form: "spot", range: 0, effects: [{ do: "summon", kind: "bones" }] },
  },
  bones: {
    name: "bone pile",
    glyph: "x",
    colour: "white",
    about: "Smash them before they knit.",
    health: 1,
    threat: 0,
    gait: "still",
    attacks: [
      {
        id: "rise",
        verb: "rises",
        tell: "begins to knit together",
        form: "self",
        range: 9,
        cooldown: 0,
        windUp: 2,
        effects: [{ do: "perish" }, { do: "summon", kind: "skeleton" }],
      },
    ],
  },
  wight: {
    name: "wight",
    glyph: "V",
    colour: "blue",
    about: "It trades places with you, leaving you among its friends.",
    health: 7,
    threat: 3,
    tricky: true,
    gait: "chase",
    answer: "gawks",
    bite: { verb: "chills", damage: 4 },
    attacks: [
      {
        id: "hex",
        verb: "swaps",
        tell: "points at you",
        form: "cross",
        range: 6,
        cooldown: 3,
        minRange: 3,
        effects: [damage(2), { do: "swap" }],
      },
    ],
  },
} as const satisfies Record<string, MonsterRow>;
