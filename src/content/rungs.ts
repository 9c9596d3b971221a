import { afflict } from "./effects";
import { GEAR } from "./items";
import type { RulesPatch } from "./ruleset";

export interface RungRow extends RulesPatch {
  readonly name: string;
  readonly about: string;
}

export const DEFAULT_RUNG = 1;
/** Where runs and scores from release 1.1.0 stand. */
export const FIRST_RELEASES_RUNG = 5;

/** The ladder, by number. Rung 0 stands alone; from rung 1 up, each has the rules of those below it too. */
export const RUNGS: readonly RungRow[] = [
  {
    name: "Stroll",
    about: "You can take back turns and start with 36 health, bites do 1 less, and only the Foundry grows dangerous.",
    numbers: { undoTurns: 100, startingHealth: 36, tierLead: -2 },
    modifiers: [{ of: "bite", add: -1 }],
  },
  { name: "Descent", about: "The game as it is meant to be learnt." },
  {
    name: "Hard Landings",
    about: "A monster that survives its fall gains 4 health.",
    reactions: [{ on: "hurt", when: { attack: ["landing"] }, effects: [{ do: "toughen", amount: 4 }] }],
  },
  {
    name: "Pack Hunters",
    about: "Every bite does 1 more while another monster is beside you.",
    modifiers: [{ of: "bite", when: { is: ["backed"] }, add: 1 }],
  },
  {
    name: "Cold Altars",
    about: "A seal gives no health, and a shrine crumbles once you go below it.",
    numbers: { sealHealth: 0, sealHealing: 0, lastingShrines: 0 },
  },
  {
    name: "Early Muster",
    about: "Each dungeon is as dangerous as the one after it would have been.",
    numbers: { tierLead: 1 },
  },
  {
    name: "Vengeance",
    about: "When a monster dies, those within 2 tiles of it are furious for 3 turns.",
    reactions: [{ on: "died", to: "earshot", effects: [afflict("furious", 3)] }],
  },
  {
    name: "Second Wind",
    about: "A keeper brought to half its health heals 6 and throws you back, once.",
    reactions: [
      {
        on: "hurt",
        when: { keeper: true, is: ["halved"] },
        once: "throw",
        to: "ring",
        cause: "subject",
        effects: [{ do: "push", tiles: 2 }],
      },
      { on: "hurt", when: { keeper: true, is: ["halved"] }, once: "wind", effects: [{ do: "heal", amount: 6 }] },
    ],
  },
  {
    name: "Bitter Draughts",
    about: "A draught leaves you stuck for 2 turns.",
    gear: {
      draught: {
        ...GEAR.draught,
        about: `${GEAR.draught.about} You are stuck for 2 turns.`,
        effects: [...GEAR.draught.effects, afflict("stuck", 3)],
      },
    },
  },
  {
    name: "Sure Feet",
    about: "A slam hurts a monster, but does not stagger it.",
    numbers: { slamStagger: 0 },
  },
  {
    name: "Dull Tools",
    about: "Tools recharge on each new floor, not in each new room.",
    numbers: { roomRecharge: 0 },
  },
];

/** The rows in force on a rung. */
export function rungsUpTo(rung: number): readonly RungRow[] {
  return RUNGS.slice(Math.min(rung, 1), rung + 1);
}
