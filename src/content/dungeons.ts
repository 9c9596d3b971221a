import { TileType } from "../map/tile";
import type { ZoneRow } from "./zone-row";

/** The keys are permanent ids. On a bottom floor, every hole here is dug as a pit. */
export const DUNGEONS = {
  barrow: {
    name: "The Barrow",
    kind: "minor",
    about: "Holes and cracked floor.",
    parent: "heath",
    sealTakes: "its pits",
    alwaysDeep: true,
    intensity: 3,
    palette: { wall: [146, 103], wallFace: [60, 237], ground: [189, 103], basic: 7 },
    features: [
      { terrain: TileType.Hole, chance: 1, size: [2, 4] },
      { terrain: TileType.Cracked, chance: 0.9, size: [3, 7] },
      { terrain: TileType.Web, chance: 0.2, size: [1, 2] },
      { terrain: TileType.Boulder, chance: 0.3, size: [1, 1] },
    ],
    setPieces: [
      { rows: ["OO:OO", ".:m:.", "..:*.", "OO:OO"], group: [["archer"], ["bull"], ["bat", "bat", "wight"]] },
      {
        rows: ["|.m.|.*", ".......", "m.:::.m", "|.:O:.|"],
        group: [["skeleton"], ["skeleton", "wight"], ["skeleton", "archer"]],
      },
    ],
    groups: [
      [["skeleton"], ["archer", "skeleton", "bat"], ["wight", "bull", "jackal"]],
      [
        ["archer", "rat"],
        ["bull", "bat"],
        ["sapper", "wight", "jackal"],
      ],
      [
        ["sapper", "bat"],
        ["thief", "wight"],
        ["brute", "bat", "bat"],
      ],
      [["spider"], ["wight", "ringer"], ["bull", "jackal", "bat"]],
      [["bull"], ["skeleton", "bat", "bat"], ["wight", "sapper"]],
      [
        ["skeleton", "skeleton"],
        ["sapper", "mender"],
        ["wight", "bat", "bat"],
      ],
      [["brute"], ["sapper", "archer"], ["wight", "jackal", "jackal"]],
    ],
    stragglers: ["rat", "bat", "skeleton"],
  },
  warren: {
    name: "The Warren",
    kind: "minor",
    about: "Grass that hides, packs that flank.",
    parent: "heath",
    sealTakes: "its call for help",
    intensity: 3,
    palette: { wall: [143, 101], wallFace: [58, 236], ground: [150, 65], basic: 2 },
    features: [
      { terrain: TileType.Hole, chance: 0.8, size: [1, 3], scattered: true },
      { terrain: TileType.Grass, chance: 1, size: [5, 11] },
      { terrain: TileType.Web, chance: 0.3, size: [1, 3] },
      { terrain: TileType.Brazier, chance: 0.3, size: [1, 1] },
    ],
    setPieces: [
      { rows: ['"""""', '"m.m"', '".*."', '""O""'], group: [["adder"], ["adder", "urchin"], ["adder", "toad"]] },
      {
        rows: ["%%...%%", "%.m.m.%", "...*...", "%..O..%"],
        group: [["spider"], ["spider", "jackal"], ["broodmother", "jackal"]],
      },
    ],
    groups: [
      [["jackal"], ["urchin", "rat"], ["bull", "jackal", "adder"]],
      [
        ["rat", "spider"],
        ["adder", "jackal"],
        ["broodmother", "jackal"],
      ],
      [["adder"], ["thief", "rat", "rat"], ["toad", "jackal", "jackal"]],
      [["urchin"], ["toad", "adder"], ["jackal", "jackal", "spider"]],
      [["broodmother"], ["jackal", "rat"], ["spider", "adder", "toad"]],
      [
        ["jackal", "spider"],
        ["rat", "ringer"],
        ["bull", "adder"],
      ],
      [
        ["rat", "broodmother"],
        ["urchin", "adder"],
        ["mender", "jackal", "jackal"],
      ],
    ],
    stragglers: ["rat", "rat", "adder"],
  },
  cistern: {
    name: "The Cistern",
    kind: "minor",
    about: "Water, and things that pull.",
    parent: "fen",
    sealTakes: "its chain",
    intensity: 3,
    palette: { wall: [116, 73], wallFace: [30, 23], ground: [152, 67], basic: 6 },
    features: [
      { terrain: TileType.Hole, chance: 0.8, size: [1, 3] },
      { terrain: TileType.Water, chance: 1, size: [7, 14] },
      { terrain: TileType.Spikes, chance: 0.5, size: [1, 3] },
      { terrain: TileType.Pillar, chance: 0.3, size: [1, 2], scattered: true },
    ],
    setPieces: [
      { rows: [".^.^.", "^.m.^", "^.*.^", ".^.^."], group: [["angler"], ["leech", "bat"], ["angler", "toad"]] },
      { rows: ["~~~~~~~", "~|~m~|~", "~~.*m~~", "~~~O~~~"], group: [["eel"], ["eel", "toad"], ["angler", "ooze"]] },
    ],
    groups: [
      [["leech"], ["angler", "toad"], ["ooze", "adder", "bat"]],
      [["angler"], ["leech", "bat", "bloat"], ["toad", "wight", "eel"]],
      [
        ["eel", "bloat"],
        ["toad", "adder"],
        ["ooze", "bat", "bat"],
      ],
      [
        ["leech", "rat"],
        ["toad", "thief"],
        ["angler", "adder", "adder"],
      ],
      [
        ["leech", "eel"],
        ["angler", "bat"],
        ["toad", "toad", "mender"],
      ],
      [
        ["ooze", "bloat"],
        ["eel", "toad"],
        ["wight", "adder", "bat"],
      ],
    ],
    stragglers: ["rat", "bloat", "leech"],
  },
  kiln: {
    name: "The Kiln",
    kind: "minor",
    about: "Oil and spreading fire.",
    parent: "fen",
    sealTakes: "its molten bronze",
    intensity: 3,
    palette: { wall: [216, 173], wallFace: [95, 237], ground: [216, 131], basic: 1 },
    features: [
      { terrain: TileType.Hole, chance: 0.8, size: [1, 3] },
      { terrain: TileType.Oil, chance: 1, size: [5, 10] },
      { terrain: TileType.Brazier, chance: 0.8, size: [1, 2], scattered: true },
      { terrain: TileType.Water, chance: 0.3, size: [1, 3] },
    ],
    setPieces: [
      { rows: ["Y===Y", "=.m.=", "=m*.=", "==O=="], group: [["imp"], ["slug", "salamander"], ["bomber", "imp"]] },
      {
        rows: ["=======", ".Y.m.Y.", "~..*.m~", "===O==="],
        group: [["salamander"], ["imp", "slug"], ["salamander", "bomber"]],
      },
    ],
    groups: [
      [["slug"], ["imp", "salamander"], ["heaver", "jackal", "jackal"]],
      [["salamander"], ["slug", "jackal"], ["imp", "bull", "jackal"]],
      [["bomber"], ["shieldbearer", "imp", "bat"], ["salamander", "bull", "jackal"]],
      [
        ["imp", "bloat"],
        ["slug", "salamander"],
        ["brute", "bomber", "jackal"],
      ],
      [
        ["slug", "imp"],
        ["salamander", "thief"],
        ["bomber", "bull", "bat"],
      ],
      [
        ["rat", "salamander"],
        ["shieldbearer", "bomber"],
        ["imp", "jackal", "jackal"],
      ],
    ],
    stragglers: ["rat", "bat", "slug"],
  },
  quarry: {
    name: "The Quarry",
    kind: "minor",
    about: "Boulders, and walls that come down.",
    parent: "crags",
    sealTakes: "its armour",
    intensity: 3,
    palette: { wall: [187, 144], wallFace: [101, 238], ground: [223, 138], basic: 3 },
    features: [
      { terrain: TileType.Hole, chance: 0.8, size: [1, 3] },
      { terrain: TileType.Boulder, chance: 1, size: [1, 3], scattered: true },
      { terrain: TileType.LooseWall, chance: 0.8, size: [1, 2], scattered: true },
      { terrain: TileType.Cracked, chance: 0.6, size: [2, 4] },
    ],
    setPieces: [
      { rows: [".0.0.", "X.m.X", "..*m.", ".:O:."], group: [["borer"], ["heaver"], ["bomber", "borer"]] },
      { rows: [".X:::X.", "..:m:..", "0.:*:.0", "...m..."], group: [["archer"], ["golem"], ["archer", "sapper"]] },
    ],
    groups: [
      [["borer"], ["sapper", "archer", "bat"], ["golem", "jackal", "jackal"]],
      [["sapper"], ["heaver", "bat"], ["borer", "jackal", "jackal"]],
      [["shieldbearer"], ["heaver", "borer"], ["bull", "ringer", "jackal"]],
      [
        ["archer", "rat"],
        ["bull", "bat"],
        ["borer", "bomber", "heaver"],
      ],
      [["heaver"], ["borer", "jackal"], ["brute", "sapper", "bat"]],
      [["golem"], ["borer", "archer"], ["mender", "bull", "jackal"]],
    ],
    stragglers: ["rat", "bat", "borer"],
  },
  boss: {
    name: "The Foundry",
    kind: "boss",
    about: "No shrines. The Bellfounder waits at the bottom.",
    parent: "crags",
    intensity: 6,
    palette: { wall: [178, 136], wallFace: [94, 236], ground: [222, 137], basic: 5 },
    features: [
      { terrain: TileType.Hole, chance: 0.8, size: [1, 3] },
      { terrain: TileType.Spikes, chance: 0.4, size: [1, 2] },
      { terrain: TileType.Oil, chance: 0.3, size: [3, 6] },
      { terrain: TileType.Brazier, chance: 0.5, size: [1, 1] },
      { terrain: TileType.Pillar, chance: 0.3, size: [1, 2], scattered: true },
    ],
    setPieces: [{ rows: ["|.O.|", ".m.m.", "..*..", "|.O.|"], group: [["shieldbearer"], ["archer"], ["ringer"]] }],
    groups: [
      [["shieldbearer"], ["archer"], ["jackal", "jackal"]],
      [["bull"], ["borer"], ["bomber", "jackal"]],
      [["wight"], ["skeleton"], ["imp", "jackal"]],
      [["salamander"], ["ringer"], ["thief", "toad"]],
      [["brute"], ["spider"], ["mender", "jackal"]],
      [["golem"], ["angler"], ["borer", "bat"]],
    ],
    stragglers: ["bat", "adder", "sapper"],
  },
} as const satisfies Record<string, ZoneRow>;

/** The boss's room, in the terrain's ASCII glyphs. */
export const ARENA: readonly string[] = [
  ".............",
  ".Y.........Y.",
  "...|.....|...",
  ".............",
  ".............",
  ".............",
  "...|.....|...",
  ".0.........0.",
  ".............",
];
