import type { PlaceRow } from "./place-row";
import type { ZoneId } from "./zones";

/** The middle land, so that from anywhere its healer is one trail away at most. */
export const HEALERS_LAND: ZoneId = "fen";

/** An offer is withheld while a monster is in sight within so many tiles of it. */
export const GUARDED_WITHIN = 6;

/** The keys are permanent ids. */
const ROWS = {
  leechPool: {
    name: "Leech Pool",
    about: "They take the bad blood, and some of the good.",
    sort: "healer",
    lands: ["fen"],
    price: { mostHealth: 5 },
    gain: { healing: "all" },
    rows: [
      '  "WWWWW"  ', //
      ' "WW~~~WW" ',
      '"WW~~5~~WW"',
      ' "W~~.~~W" ',
      '  ",,.,,"  ',
    ],
  },
  bonesetter: {
    name: "Bonesetter's Hut",
    about: "She works fast, and it never knits quite straight.",
    sort: "healer",
    price: { mostHealth: 3 },
    gain: { healing: 10 },
    rows: [
      "  #######  ", //
      " .#c.5..#. ",
      " .#.....#. ",
      " .###'###. ",
      "  ,.....,  ",
    ],
  },
  hermit: {
    name: "Hermit's Cell",
    about: "He will nurse you well, if you learn to do with less.",
    sort: "healer",
    lands: ["heath", "crags"],
    price: { kit: "tool" },
    gain: { healing: "all" },
    rows: [
      "   #####   ", //
      "  ##.5.##  ",
      " ;#.....#; ",
      " .##...##. ",
      "  ;.....;  ",
    ],
  },
  gallows: {
    name: "Gallows Oak",
    about: "What hangs here is yours, for a share of your years.",
    sort: "bargain",
    price: { health: 6, mostHealth: 6 },
    gain: { ware: "relic" },
    rows: [
      "  ..```..  ", //
      " .``TTT``. ",
      " .``T5T``. ",
      " ..`````.. ",
      "  ...`...  ",
    ],
  },
  tinker: {
    name: "Tinker's Camp",
    about: "He has a cough, and more tools than hands.",
    sort: "bargain",
    price: { draughts: 2 },
    gain: { ware: "tool" },
    rows: [
      "  .,...,.  ", //
      " .###.5.c. ",
      " .###..... ",
      " .0.0...Y. ",
      "  .......  ",
    ],
  },
  forge: {
    name: "Abandoned Forge",
    about: "The work is finished, and still lies in the coals.",
    sort: "bargain",
    lands: ["heath", "fen"],
    price: { health: 4 },
    gain: { ware: "weapon" },
    rows: [
      "  ####;##  ", //
      " .#`Y5Y`#. ",
      " .;.```.#. ",
      " .#.....;. ",
      "  ...;...  ",
    ],
  },
  cairn: {
    name: "Champion's Cairn",
    about: "Leave him a better weapon, and take his heart.",
    sort: "bargain",
    lands: ["fen", "crags"],
    price: { kit: "weapon" },
    gain: { mostHealth: 5 },
    rows: [
      "  ..;0;..  ", //
      " ..;000;.. ",
      " .;00500;. ",
      " ..;;.;;.. ",
      "  .|...|.  ",
    ],
  },
  magpie: {
    name: "Magpie's Tree",
    about: "She likes whatever you have better than what she has.",
    sort: "bargain",
    lands: ["fen", "crags"],
    price: { kit: "relic" },
    gain: { ware: "relic" },
    rows: [
      "  ,,,T,,,  ", //
      " ,,.TTT.,, ",
      " ,.,.5.,., ",
      " ,,.,.,.,, ",
      "  ,,...,,  ",
    ],
  },
  powderStore: {
    name: "Powder Store",
    about: "The watchman would rather have honest work.",
    sort: "bargain",
    price: { kit: "tool" },
    gain: { gear: { kind: "bomb", count: 3 } },
    rows: [
      " ######### ", //
      " #CC.5.CC# ",
      " #C.....C# ",
      " ##EE'EE## ",
      "  `.....`  ",
    ],
  },
  stones: {
    name: "Thirsty Stones",
    about: "Pour out what would heal you later, and be stouter now.",
    sort: "bargain",
    price: { draughts: 2 },
    gain: { mostHealth: 7 },
    rows: [
      "  ..|.|..  ", //
      " .|.....|. ",
      " |...5...| ",
      " .|.....|. ",
      "  ..|.|..  ",
    ],
  },
  paddock: {
    name: "Bull's Paddock",
    about: "The last to try for it dug the pits.",
    sort: "fight",
    lands: ["heath"],
    price: {},
    gain: { ware: "relic" },
    rows: [
      "EEEEEEEEEEE", //
      "E,.j.5.j.,E",
      "E.U..B..U.E",
      "E,.......,E",
      "EE.......EE",
    ],
  },
  graves: {
    name: "Unquiet Graves",
    about: "They were buried with it, and mean to keep it.",
    sort: "fight",
    lands: ["heath", "fen"],
    price: {},
    gain: { ware: "relic" },
    rows: [
      " ##;###;## ", //
      " #...5V..# ",
      " ;Uk...kU; ",
      " #.......# ",
      " ;.Y....U; ",
    ],
  },
  weir: {
    name: "Angler's Weir",
    about: "All that it ever reeled in is heaped on the bank.",
    sort: "fight",
    lands: ["fen"],
    price: {},
    gain: { ware: "tool", gear: { kind: "draught", count: 2 } },
    rows: [
      " WWW...WWW ", //
      "WW~.A5..~WW",
      "W~~l...f~~W",
      "W~~~...~~~W",
      " ~~~~.~~~~ ",
    ],
  },
  tollhouse: {
    name: "Tollhouse",
    about: "The road has moved, but nobody told them.",
    sort: "fight",
    lands: ["crags"],
    price: {},
    gain: { ware: "weapon", gear: { kind: "draught", count: 2 } },
    rows: [
      " ######### ", //
      " #.a.5.j.# ",
      " #Y.jN..Y# ",
      " #.......# ",
      " X;.....;X ",
    ],
  },
  idol: {
    name: "Masons' Idol",
    about: "One of the statues is not finished. The other is not a statue.",
    sort: "fight",
    lands: ["crags"],
    price: {},
    gain: { ware: "relic" },
    rows: [
      " ;;..|..;; ", //
      ";..H.5.V..;",
      ".U..qGq..U.",
      ";..0...0..;",
      " ;.......; ",
    ],
  },
} as const satisfies Record<string, PlaceRow>;

export type PlaceId = keyof typeof ROWS;
export const PLACES: Readonly<Record<PlaceId, PlaceRow>> = ROWS;
export const PLACE_IDS = Object.keys(ROWS) as readonly PlaceId[];
