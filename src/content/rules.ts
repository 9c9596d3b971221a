import { type Deed, damage } from "./effects";

/** The numbers that the rules and the help page share. */
export const RULES = {
  startingHealth: 20,
  packSlots: 6,
  /** On one way down. None is needed to go on: the master keeps the power of each that is left. */
  sealsNeeded: 3,
  sealHealth: 2,
  sealHealing: 6,
  shrineHealing: 8,
  slamDamage: 2,
  /** Turns that a slam staggers for. */
  slamStagger: 1,
  /** Counted down at the end of the turn of the shove, so it covers the two turns after. */
  bracedTurns: 3,
  boulderDamage: 4,
  bombSkid: 3,
  fallDamage: 4,
  jumpDamage: 3,
  edgeDamage: 3,
  /** To whatever a falling creature lands on. */
  crushDamage: 4,
  /** To what is right under a hole that the Delver opens. */
  slabDamage: 3,
  /** To the 3x3 round something solid, for each floor that it has fallen straight through. */
  plungeDamage: 3,
  /** To all that stand in oil when fire lands on it. */
  flashDamage: 3,
  /** The tiles that a liquid covers where it lands. */
  spill: { least: 9, most: 20 },
  counterweightDamage: 12,
  /** Each opens the floor, shuts a hole or pegs a cord. The player has this many again on each new floor. */
  wedges: 3,
  /** While things land: how near a crash must be to scatter a monster, how far it then runs, and how far one goes to what it wants. */
  scatterWithin: 2,
  scatterSteps: 2,
  seekSteps: 4,
  /** Turns that a monster spends on thrown bait. */
  feeding: 4,
  /** Added to the tier of each dungeon. */
  tierLead: 0,
  /** The draughts that lie together in a dungeon of the lowest danger. */
  firstDraughts: 3,
  /** Turns that can be taken back. */
  undoTurns: 0,
  // Switches, 1 or 0: tools recharge in each new room; the rooms under any tile that has been seen are known; any hole
  // overhead can be climbed; a shrine outlasts a visit to the floor below.
  roomRecharge: 1,
  sounding: 0,
  freeClimb: 0,
  lastingShrines: 1,
  /** 1 if a monster beside the player stops them lifting or drinking. */
  harried: 0,
  wakingDistance: 4,
  /** A guard comes for a player in its room who is this near, even beside a doorway. */
  guardReach: 2,
  /** Outdoors, it comes for a player this near to its post; twice as far once it is hurt. */
  guardLeash: 3,
  /** Noises carry this many walking steps. */
  noise: { blow: 3, cry: 4, crash: 6 },
  mendingRange: 4,
  sight: { underground: 9, outdoors: 14 },
} as const;

export const BLAST: Deed = {
  form: "burst",
  range: 0,
  effects: [damage(6), { do: "shatter" }, { do: "noise", steps: 9 }],
};

export const FALLING_BOULDER: Deed = { form: "burst", range: 0, effects: [damage(6)] };
