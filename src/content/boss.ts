import { TileType } from "../map/tile";
import { afflict, damage, lay } from "./effects";
import type { MonsterRow } from "./monster-row";
import type { Reaction } from "./powers";

/** A master's fall shakes the player's wedges loose, so each phase begins with all of them. */
export const NEXT_PHASE: readonly Reaction[] = [
  { on: "phase", to: "player", effects: [{ do: "rewedge", amount: 9 }] },
  { on: "phase", effects: [{ do: "breakThrough" }] },
];

/** It comes after the player, so each of its traps is a matter of where it is led. */
export const BELLFOUNDER = {
  name: "Bellfounder",
  glyph: "F",
  colour: "brightYellow",
  about:
    "It goes where you lead it: over trapdoors, then under cords, then into stone. Nothing hurts it until you step into its arena.",
  health: 90,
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
        traps: { trapdoor: 10, floor: 6 },
      },
      {
        asks: "Pull a hung weight as it winds up",
        about: "It holds its bell overhead. Hang weights above it, and pull a cord while it winds up.",
        traps: { boulder: 10, counterweight: 15 },
      },
      {
        asks: "Make it charge into a weight",
        about:
          "It charges blindly now. Drag or stand before a boulder, and step aside. A wall will bring down another.",
        traps: { ram: 10 },
      },
    ],
  },
  traits: ["heavy", "rooted", "relentless"],
  armour: { amount: 3, sealedBy: "quarry" },
  reactions: NEXT_PHASE,
  bite: { verb: "cuffs", damage: 4 },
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
      cooldown: 1,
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
      minRange: 2,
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
      id: "call",
      verb: "calls",
      tell: "draws breath to call for help",
      sealedBy: "warren",
      form: "self",
      range: 12,
      cooldown: 10,
      uses: 6,
      effects: [{ do: "summon", kind: "jackal" }],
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
    {
      id: "pour",
      verb: "pours",
      tell: "tips its crucible",
      sealedBy: "kiln",
      form: "cross",
      range: 8,
      cooldown: 8,
      reckless: true,
      effects: [afflict("burning", 2), lay(TileType.Fire)],
    },
    {
      id: "pits",
      verb: "stamps",
      tell: "stamps, and the floor sags",
      sealedBy: "barrow",
      form: "spot",
      range: 8,
      cooldown: 6,
      reckless: true,
      effects: [{ do: "dig" }],
    },
  ],
} as const satisfies MonsterRow;
