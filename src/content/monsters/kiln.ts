import { TileType } from "../../map/tile";
import { afflict, lay } from "../effects";
import type { MonsterRow } from "../monster-row";

export const KILN_MONSTERS = {
  salamander: {
    name: "salamander",
    glyph: "z",
    colour: "orange",
    about: "It lights whatever it walks on. Mind the oil.",
    health: 7,
    threat: 3,
    gait: "chase",
    answer: "basks",
    traits: ["hungry", "fireproof"],
    bite: { verb: "bites", damage: 3 },
    trail: TileType.Fire,
  },
  slug: {
    name: "slug",
    glyph: "u",
    colour: "magenta",
    about: "It spreads oil wherever it goes, and a pool where it dies.",
    health: 7,
    threat: 2,
    gait: "chase",
    answer: "stands",
    traits: ["hungry", "slow"],
    bite: { verb: "rasps", damage: 3 },
    trail: TileType.Oil,
    onDeath: { form: "burst", range: 0, effects: [lay(TileType.Oil)] },
  },
  imp: {
    name: "imp",
    glyph: "i",
    colour: "red",
    about: "It throws fire over its fellows' heads.",
    health: 4,
    threat: 2,
    gait: "keepAway",
    traits: ["fireproof"],
    attacks: [
      {
        id: "ember",
        verb: "burns",
        tell: "plucks an ember",
        form: "cross",
        range: 6,
        cooldown: 3,
        reckless: true,
        effects: [afflict("burning", 2), lay(TileType.Fire)],
      },
    ],
  },
} as const satisfies Record<string, MonsterRow>;
