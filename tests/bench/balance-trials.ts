import type { Style } from "../../src/auto/bots/bot";
import { DEFAULT_HERO, HERO_IDS, type HeroId } from "../../src/content/heroes";
import { WEAPON_IDS, type WeaponId } from "../../src/content/items";
import { RELIC_IDS, type RelicId } from "../../src/content/relics";
import { RUNGS } from "../../src/content/rungs";

/** One row of the balance tables: who plays, and its share of `--games`. All play the same seeds, but each other hero has its own, so that omens and masters are met in more worlds. */
export interface Trial {
  readonly style: Style;
  readonly difficulty: number;
  readonly hero?: HeroId;
  /** Held from the first turn. A weapon is kept to the end. */
  readonly relic?: RelicId;
  readonly weapon?: WeaponId;
  readonly share: number;
}

/** The rung on which heroes, styles and kit are compared. */
export const MIDDLE = 5;
export const EXPLOITS = ["looper", "dancer", "runner", "diver"] as const;
const NAMED_RUNGS = [1, MIDDLE, 10];

const careful = { style: "careful", difficulty: MIDDLE } as const;

export const TRIALS: Readonly<Record<string, Trial>> = Object.fromEntries([
  ...RUNGS.map((_, difficulty) => [
    `rung ${difficulty}`,
    { ...careful, difficulty, share: NAMED_RUNGS.includes(difficulty) ? 1 : 1 / 5 },
  ]),
  ...HERO_IDS.filter((hero) => hero !== DEFAULT_HERO).map((hero) => [`hero ${hero}`, { ...careful, hero, share: 1 }]),
  ["style flat", { ...careful, style: "flat", share: 2 / 3 }],
  ...EXPLOITS.map((style) => [`style ${style}`, { ...careful, style, share: 1 / 2 }]),
  ["diver 1", { style: "diver", difficulty: 1, share: 1 / 2 }],
  ["casual 0", { style: "casual", difficulty: 0, share: 1 / 2 }],
  ["casual 1", { style: "casual", difficulty: 1, share: 4 }],
  ["bump 1", { style: "bump", difficulty: 1, share: 4 }],
  ["random 1", { style: "random", difficulty: 1, share: 1 / 10 }],
  ...WEAPON_IDS.map((weapon) => [`weapon ${weapon}`, { ...careful, weapon, share: 1 / 5 }]),
  ...RELIC_IDS.map((relic) => [`relic ${relic}`, { ...careful, relic, share: 1 / 5 }]),
]);
