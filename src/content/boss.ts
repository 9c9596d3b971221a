import { afflict, damage, FURY } from "./effects";
import type { MonsterRow } from "./monster-row";
import type { Reaction } from "./powers";

/** A master's fall shakes the player's wedges loose, so each phase begins with all of them. */
export const NEXT_PHASE: readonly Reaction[] = [
  { on: "phase", to: "player", effects: [{ do: "rewedge", amount: 9 }] },
  { on: "phase", effects: [{ do: "breakThrough" }] },
];

const RAGE = 8;

/** It comes after the player, so each of its traps is a matter of where it is led. */
export const BELLFOUNDER = {
  name: "Bellfounder",
  glyph: "F",
  colour: "brightYellow",
  about:
    "It goes where you lead it: over trapdoors, then under cords, then into stone. Nothing hurts it until you step into its arena.",
  health: 108,
  threat: 0,
  gait: "chase",
  answer: "parries",
  boss: true,
  guard: {
    glance: 2,
    phases: [
      {
        asks: "Lure it onto a trapdoor",
        about: "Blades only dent it. Wedge a hole shut, and lead it over the trapdoor.",
        traps: { trapdoor: 14, floor: 8 },
      },
      {
        asks: "Pull a hung weight while tiles are marked",
        about:
          "It holds its bell overhead. Hang weights above it, and pull a cord once it has marked tiles for a blow.",
        traps: { boulder: 14, counterweight: 20 },
      },
      {
        asks: "Make it charge into a weight",
        about:
          "It charges blindly now, even from beside you. Drag or stand before a boulder, and step aside. A wall will bring down another.",
        traps: { ram: 14 },
      },
    ],
  },
  traits: ["heavy", "fast", "winded", "rooted", "relentless"],
  armour: { amount: 3, sealedBy: "quarry" },
  // What a seal takes away costs it no turn, or it would be gentler for having more to do.
  reactions: [
    ...NEXT_PHASE,
    { on: "trapped", when: { without: "warren" }, effects: [{ do: "summon", kind: "jackal" }] },
    { on: "trapped", when: { without: "barrow" }, effects: [afflict("furious", RAGE)] },
    { on: "hit", when: { is: ["exposed"], without: "kiln" }, to: "player", effects: [afflict("burning", 1)] },
  ],
  modifiers: [{ of: "bite", when: { without: "cistern" }, add: 1 }],
  quirks: [
    { text: "Each trap brings a jackal to its call", sealedBy: "warren" },
    { text: `Each trap makes it furious for ${RAGE} turns, when it cuffs for ${FURY} more`, sealedBy: "barrow" },
    {
      text: "While it is exposed, each blow that you strike splashes you with bronze: burning for 1 turn",
      sealedBy: "kiln",
    },
    { text: "The chain on its fist adds 1 to a cuff", sealedBy: "cistern" },
  ],
  bite: { verb: "cuffs", damage: 2 },
  attacks: [
    {
      id: "hammer",
      verb: "hammers",
      tell: "raises its hammer",
      phase: 1,
      form: "sweep",
      range: 1,
      cooldown: 2,
      reckless: true,
      effects: [damage(6)],
    },
    {
      id: "toll",
      verb: "tolls",
      tell: "swings the great bell",
      phase: 2,
      form: "ring",
      range: 1,
      cooldown: 2,
      reckless: true,
      effects: [damage(6), { do: "push", tiles: 1 }],
    },
    {
      id: "charge",
      verb: "charges",
      tell: "lowers its head",
      phase: 3,
      form: "lane",
      range: 12,
      cooldown: 1,
      reckless: true,
      effects: [damage(7), { do: "ram" }],
    },
    {
      id: "shards",
      verb: "bursts",
      tell: "begins to split along its seams",
      phase: 3,
      form: "star",
      range: 6,
      cooldown: 2,
      reckless: true,
      effects: [damage(6)],
    },
    {
      id: "chain",
      verb: "drags",
      tell: "whirls its chain",
      sealedBy: "cistern",
      form: "beam",
      range: 8,
      minRange: 2,
      cooldown: 4,
      reckless: true,
      effects: [damage(3), { do: "pull" }],
    },
  ],
} as const satisfies MonsterRow;
