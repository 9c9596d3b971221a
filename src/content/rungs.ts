import { afflict } from "./effects";
import type { RulesPatch } from "./ruleset";

interface RungRow extends RulesPatch {
  readonly name: string;
  readonly about: string;
}

const HOUND = { do: "summon", kind: "hound" } as const;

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
    name: "Pack Hunters",
    about:
      "A bite does 1 more while another waking monster is within 2 tiles of you, and 1 more while your hands are full.",
    modifiers: [
      { of: "bite", when: { is: ["followed"] }, add: 1 },
      { of: "bite", when: { playerIs: ["carrying"] }, add: 1 },
    ],
  },
  {
    name: "Short Measure",
    about: "A floor brings 2 wedges, a seal gives no health, and a shrine crumbles once you go below it.",
    numbers: { wedges: 2, sealHealth: 0, sealHealing: 0, lastingShrines: 0 },
  },
  {
    name: "Rearguard",
    about: "At half health a keeper whistles up a hound, and the master two. One that a trap kills outright does not.",
    reactions: [
      { on: "hurt", when: { keeper: true, is: ["halved"] }, once: "wind", cause: "subject", effects: [HOUND] },
      { on: "hurt", when: { master: true, is: ["halved"] }, once: "wind", cause: "subject", effects: [HOUND, HOUND] },
    ],
  },
  {
    name: "Early Muster",
    about: "Nearly every fight has one monster more, so more stand between you and the loads.",
    numbers: { tierLead: 1 },
  },
  {
    name: "Fresh Legs",
    about: "A monster bites for 2 more until it is hurt, and a crash sends all within 4 tiles running 3 steps.",
    numbers: { scatterWithin: 4, scatterSteps: 3 },
    modifiers: [{ of: "bite", when: { is: ["unhurt"] }, add: 2 }],
  },
  {
    name: "Grudges",
    about:
      "A monster is furious for 6 turns when one within 2 tiles dies, or when a weight from above leaves it alive.",
    reactions: [
      { on: "died", to: "earshot", effects: [afflict("furious", 6)] },
      { on: "hurt", when: { who: "monster", attack: ["drop"] }, effects: [afflict("furious", 6)] },
    ],
  },
  {
    name: "Harried",
    about: "With a waking monster beside you, you can neither lift a load nor drink a potion.",
    numbers: { harried: 1 },
  },
  {
    name: "Sure Feet",
    about: "A slam does not stun, and bait holds those who feed for only 2 turns.",
    numbers: { slamStagger: 0, feeding: 2 },
  },
  {
    name: "Dull Tools",
    about: "A new room does not recharge tools. A new floor does, and so does each monster that you send down.",
    numbers: { roomRecharge: 0 },
    reactions: [{ on: "fell", when: { who: "monster" }, to: "player", effects: [{ do: "recharge", amount: 1 }] }],
  },
];

/** The rows in force on a rung. */
export function rungsUpTo(rung: number): readonly RungRow[] {
  return RUNGS.slice(Math.min(rung, 1), rung + 1);
}
