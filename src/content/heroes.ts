import { TileType } from "../map/tile";
import { damage } from "./effects";
import type { RulesPatch } from "./ruleset";

interface HeroRow extends RulesPatch {
  readonly name: string;
  readonly about: string;
}

/** The keys are permanent ids. Each hero's verb is a tool in its kit, in `items.ts`. */
const ROWS = {
  warden: {
    name: "Warden",
    about: "Hooks monsters over holes and trapdoors, and sends them down on their fellows.",
    kit: {
      gear: ["draught", "draught", "draught", "hook"],
      favours: ["barb", "anvil", "spring", "millstone", "bladder", "mirror"],
    },
  },
  delver: {
    name: "Delver",
    about: "Opens the floor wherever a hole is wanted, and hears what is under any tile.",
    numbers: { startingHealth: 17, sounding: 1 },
    kit: {
      gear: ["draught", "mattock"],
      verb: "mattock",
      favours: ["coin", "anvil", "tallow", "tally", "millstone", "spool"],
      shuns: ["barb", "chisel"],
    },
  },
  tumbler: {
    name: "Tumbler",
    about: "Vaults over monsters, jumps unhurt and lands hard, and climbs back up through any hole.",
    numbers: { startingHealth: 15, freeClimb: 1 },
    kit: {
      weapon: "sickle",
      gear: ["draught", "tumble"],
      verb: "tumble",
      favours: ["boots", "flint", "divingBell", "cloak", "jar", "fork"],
      shuns: ["barb", "feather"],
    },
    modifiers: [{ of: "damage", when: { who: "player", cause: ["fall", "edge"] }, add: "none" }],
    reactions: [
      { on: "alighted", when: { cause: ["jump"] }, to: "ring", effects: [damage(2)], attack: "plunge" },
      { on: "hurt", when: { attack: ["stamp"] }, to: "player", effects: [{ do: "recharge", amount: 1 }] },
    ],
  },
  lampwright: {
    name: "Lampwright",
    about: "Pours oil and lights it, here or down a hole. Cannot burn, and strikes for 1 more from fire or oil.",
    numbers: { startingHealth: 15 },
    kit: {
      gear: ["draught", "lamp", "flood"],
      verb: "lamp",
      favours: ["saltpetre", "tinderbox", "oilskin", "tallow", "bodkin", "ember"],
      shuns: ["barb", "scale"],
    },
    modifiers: [
      { of: "affliction", when: { who: "player", condition: ["burning"] }, add: "none" },
      { of: "damage", when: { who: "player", cause: ["fire"] }, add: "none" },
      { of: "strike", when: { playerOn: [TileType.Fire, TileType.Oil] }, add: 1 },
    ],
  },
  piper: {
    name: "Piper",
    about: "Lures monsters into a heap or scatters them, and calls the floor below to stand under a hole.",
    numbers: { startingHealth: 15 },
    kit: {
      weapon: "axe",
      gear: ["draught", "pipe", "bomb"],
      verb: "pipe",
      favours: ["barb", "plumb", "clapper", "censer", "tally", "slippers"],
    },
  },
} satisfies Record<string, HeroRow>;

export type HeroId = keyof typeof ROWS;
export const HEROES: Readonly<Record<HeroId, HeroRow>> = ROWS;
export const HERO_IDS = Object.keys(ROWS) as readonly HeroId[];
export const DEFAULT_HERO: HeroId = "warden";
