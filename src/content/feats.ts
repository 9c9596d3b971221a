import type { Trap } from "./phases";

/** Something seen in one turn. Each field that is given must fit the event. */
export interface Spectacle {
  readonly on:
    | "fell"
    | "landed"
    | "hurt"
    | "died"
    | "interrupted"
    | "alighted"
    | "rose"
    | "accepted"
    | "tugged"
    | "freed"
    | "answered"
    | "trapped";
  readonly answer?: "feeds";
  readonly trap?: Trap;
  /** A class, or else the kind of thing. */
  readonly who?: "monster" | "keeper" | "cave-in";
  /** "monster" stands for any of them. */
  readonly cause?: "monster" | "slam" | "fire" | "boulder" | "counterweight" | "climb";
  /** With `true`, any. */
  readonly attack?: true | "crush" | "stamp";
  /** It happens as the player reaches a floor. */
  readonly arriving?: true;
  /** So many times in the turn. */
  readonly times?: number;
}

/** How a run stands. It is all that a score records, so these feats can be found in old scores too. */
export interface Standing {
  readonly won: boolean;
  readonly seals: number;
  readonly rung: number;
  readonly turns: number;
}

export interface FeatRow {
  readonly name: string;
  readonly about: string;
  /** A new run cannot earn it, so it is listed only for those who have it. */
  readonly retired?: true;
  readonly sees?: Spectacle;
  /** The least of each, but the most turns. */
  readonly stands?: Partial<Standing>;
}

/** The keys are permanent ids. The easiest come first. */
const ROWS = {
  drop: { name: "Mind the Gap", about: "Send a monster down a hole.", sees: { on: "fell", who: "monster" } },
  slam: {
    name: "Wallflower",
    about: "Kill a monster by shoving it into something.",
    sees: { on: "died", who: "monster", cause: "slam" },
  },
  crossfire: {
    name: "After You",
    about: "Step aside, and let one monster's blow kill another.",
    sees: { on: "died", who: "monster", cause: "monster" },
  },
  climb: {
    name: "There and Back",
    about: "Climb up through a hole to the floor above.",
    sees: { on: "alighted", cause: "climb" },
  },
  bargain: {
    name: "Side Door",
    about: "Take what a healer or a bargain in a side room offers.",
    sees: { on: "accepted" },
  },
  seal: { name: "Sealbearer", about: "Take a dungeon's seal.", stands: { seals: 1 } },
  stamp: {
    name: "Soft Landing",
    about: "Jump down a hole onto a monster, and let it take the fall.",
    sees: { on: "hurt", who: "monster", attack: "stamp" },
  },
  crush: {
    name: "Two Birds",
    about: "Drop one monster on another, and follow in time to see it.",
    sees: { on: "hurt", who: "monster", attack: "crush" },
  },
  delivery: {
    name: "Special Delivery",
    about: "Send a monster down a hole while it readies a blow, so that its blow lands below.",
    sees: { on: "fell", who: "monster", attack: true },
  },
  boulder: {
    name: "Rolling Stone",
    about: "Kill a monster with a boulder.",
    sees: { on: "died", who: "monster", cause: "boulder" },
  },
  interruption: {
    name: "Not a Word",
    about: "Break off an attack that a seal's keeper is readying.",
    sees: { on: "interrupted", who: "keeper" },
  },
  wildfire: {
    name: "Wildfire",
    about: "Burn two monsters to death in one turn. Oil helps.",
    sees: { on: "died", who: "monster", cause: "fire", times: 2 },
  },
  skittles: {
    name: "Skittles",
    about: "Bring monsters together, and kill four in one turn.",
    sees: { on: "died", who: "monster", times: 4 },
  },
  caveIn: {
    name: "Undermined",
    about: "Break a prop, to bring down the floor above.",
    sees: { on: "rose", who: "cave-in" },
  },
  load: {
    name: "Full Load",
    about: "Send five things down to a floor before you go there yourself.",
    sees: { on: "landed", arriving: true, times: 5 },
  },
  ambush: {
    name: "Nobody Home",
    about: "Kill three monsters with what lands ahead of you on one floor.",
    sees: { on: "died", who: "monster", arriving: true, times: 3 },
  },
  neverMet: {
    name: "We Never Met",
    about: "Load the holes over a seal's keeper, then jump in and see it die of them.",
    sees: { on: "died", who: "keeper", arriving: true },
  },
  haste: {
    name: "In and Out",
    about: "Take a seal within 150 turns. Holes are quicker than stairs.",
    stands: { seals: 1, turns: 150 },
  },
  winch: {
    name: "Dead Weight",
    about: "Drop a counterweight on a monster.",
    sees: { on: "hurt", who: "monster", cause: "counterweight" },
  },
  cord: {
    name: "Mind Your Head",
    about: "Hang a load in a hole, go below, and pull its cord.",
    sees: { on: "tugged" },
  },
  prize: {
    name: "Special Handling",
    about: "Free a prize by dropping the right thing beside it.",
    sees: { on: "freed" },
  },
  baited: {
    name: "Dinner Bell",
    about: "Bring three monsters running to one piece of bait.",
    sees: { on: "answered", answer: "feeds", times: 3 },
  },
  matador: {
    name: "Matador",
    about: "Make the Bellfounder charge into a weight.",
    sees: { on: "trapped", trap: "ram" },
  },
  backfire: {
    name: "Backfire",
    about: "Light a pool of oil that touches the Moulder.",
    sees: { on: "trapped", trap: "oil" },
  },
  victory: { name: "Silence", about: "Win a run.", stands: { won: true } },
  fiveSeals: { name: "The Long Way", about: "Take all five seals in one run.", stands: { seals: 5 }, retired: true },
  ladder: { name: "Old Hand", about: "Win on difficulty 5 or higher.", stands: { won: true, rung: 5 } },
} satisfies Record<string, FeatRow>;

export type FeatId = keyof typeof ROWS;
export const FEATS: Readonly<Record<FeatId, FeatRow>> = ROWS;
export const FEAT_IDS = Object.keys(ROWS) as readonly FeatId[];
