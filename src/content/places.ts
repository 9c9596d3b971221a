import type { PlaceRow } from "./place-row";

/** An offer is withheld while a monster is in sight within so many tiles of it. */
export const GUARDED_WITHIN = 6;

/** The keys are permanent ids. */
const ROWS = {
  leechPool: {
    name: "Leech Pool",
    about: "They take the bad blood, and some of the good.",
    sort: "healer",
    price: { mostHealth: 5 },
    gain: { healing: "all" },
    rows: [
      "W~~~W", //
      "~~5~~",
      "W~~~W",
    ],
  },
  bonesetter: {
    name: "Bonesetter's Nook",
    about: "She works fast, and it never knits quite straight.",
    sort: "healer",
    price: { mostHealth: 3 },
    gain: { healing: 10 },
    rows: [
      "|,.,|", //
      "..5..",
      ";...;",
    ],
  },
  hermit: {
    name: "Hermit's Cell",
    about: "He will nurse you well, if you learn to do with less.",
    sort: "healer",
    price: { kit: "tool" },
    gain: { healing: "all" },
    rows: [
      '",.,"', //
      ",.5.,",
      '",.,"',
    ],
  },
  gallows: {
    name: "Gibbet",
    about: "What hangs here is yours, for a share of your years.",
    sort: "bargain",
    price: { health: 6, mostHealth: 6 },
    gain: { ware: "relic" },
    rows: [
      "|`.`|", //
      "`.5.`",
      "|`.`|",
    ],
  },
  tinker: {
    name: "Tinker's Camp",
    about: "He has a cough, and more tools than hands.",
    sort: "bargain",
    price: { draughts: 2 },
    gain: { ware: "tool" },
    rows: [
      "E,.,E", //
      "..5..",
      "|...;",
    ],
  },
  forge: {
    name: "Abandoned Forge",
    about: "The work is finished, and still lies in the coals.",
    sort: "bargain",
    price: { health: 4 },
    gain: { ware: "weapon" },
    rows: [
      "|```|", //
      "``5``",
      ";`.`;",
    ],
  },
  cairn: {
    name: "Champion's Cairn",
    about: "Leave him a better weapon, and take his heart.",
    sort: "bargain",
    price: { kit: "weapon" },
    gain: { mostHealth: 5 },
    rows: [
      ";;.;;", //
      ";.5.;",
      "|;.;|",
    ],
  },
  magpie: {
    name: "Magpie's Hoard",
    about: "She likes whatever you have better than what she has.",
    sort: "bargain",
    price: { kit: "relic" },
    gain: { ware: "relic" },
    rows: [
      '",,,"', //
      ",,5,,",
      ";,.,;",
    ],
  },
  powderStore: {
    name: "Powder Store",
    about: "The watchman would rather have honest work.",
    sort: "bargain",
    price: { kit: "tool" },
    gain: { gear: { kind: "bomb", count: 3 } },
    rows: [
      "EE.EE", //
      "`.5.`",
      "EE.EE",
    ],
  },
  stones: {
    name: "Thirsty Stones",
    about: "Pour out what would heal you later, and be stouter now.",
    sort: "bargain",
    price: { draughts: 2 },
    gain: { mostHealth: 7 },
    rows: [
      "|.~.|", //
      ".~5~.",
      "|.~.|",
    ],
  },
  paddock: {
    name: "Bull's Paddock",
    about: "The last to try for it dug the pits.",
    sort: "fight",
    price: {},
    gain: { ware: "relic" },
    guards: ["jackal", "jackal", "bull"],
  },
  graves: {
    name: "Unquiet Graves",
    about: "They were buried with it, and mean to keep it.",
    sort: "fight",
    price: {},
    gain: { ware: "relic" },
    guards: ["wight", "skeleton", "skeleton"],
  },
  weir: {
    name: "Angler's Weir",
    about: "All that it ever reeled in is heaped on the bank.",
    sort: "fight",
    price: {},
    gain: { ware: "tool", gear: { kind: "draught", count: 2 } },
    guards: ["angler", "leech", "toad"],
  },
  tollhouse: {
    name: "Tollhouse",
    about: "The road has moved, but nobody told them.",
    sort: "fight",
    price: {},
    gain: { ware: "weapon", gear: { kind: "draught", count: 2 } },
    guards: ["archer", "jackal", "jackal", "brute"],
  },
  idol: {
    name: "Masons' Idol",
    about: "One of the statues is not finished. The other is not a statue.",
    sort: "fight",
    price: {},
    gain: { ware: "relic" },
    guards: ["heaver", "wight", "urchin", "golem", "urchin"],
  },
} as const satisfies Record<string, PlaceRow>;

export type PlaceId = keyof typeof ROWS;
export const PLACES: Readonly<Record<PlaceId, PlaceRow>> = ROWS;
export const PLACE_IDS = Object.keys(ROWS) as readonly PlaceId[];
