import { TileType } from "../../map/tile";
import { damage, lay } from "../effects";
import type { MonsterRow } from "../monster-row";

export const QUARRY_MONSTERS = {
  heaver: {
    name: "heaver",
    glyph: "H",
    colour: "brown",
    about: "Every rock that it throws is a boulder for you to shove.",
    health: 10,
    threat: 4,
    tricky: true,
    gait: "lurk",
    bite: { verb: "punches", damage: 4 },
    attacks: [
      {
        id: "hurl",
        verb: "hurls",
        tell: "hefts a rock",
        form: "spot",
        range: 6,
        cooldown: 1,
        minRange: 2,
        effects: [damage(5), lay(TileType.Boulder)],
      },
    ],
  },
  borer: {
    name: "borer",
    glyph: "w",
    colour: "brown",
    about: "No wall guards your back from it.",
    health: 7,
    threat: 2,
    gait: "chase",
    traits: ["hungry", "burrows"],
    bite: { verb: "gnaws", damage: 3 },
  },
} as const satisfies Record<string, MonsterRow>;
