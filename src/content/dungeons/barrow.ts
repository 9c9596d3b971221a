import { TileType } from "../../map/tile";
import type { ZoneRow } from "../zone-row";

const { Boulder, Brazier, OilCask, WaterButt } = TileType;

export const BARROW = {
  name: "The Barrow",
  kind: "minor",
  about: "Holes and cracked floor.",
  parent: "heath",
  sealTakes: "its pits",
  alwaysDeep: true,
  intensity: 5,
  palette: { wall: [146, 103], wallFace: [60, 237], ground: [189, 103], basic: 7 },
  features: [
    { terrain: TileType.Hole, chance: 0.8, size: [1, 3] },
    { terrain: TileType.Cracked, chance: 0.8, size: [3, 6] },
    { terrain: TileType.Web, chance: 0.25, size: [1, 2] },
    { terrain: TileType.Pillar, chance: 0.5, size: [1, 2], scattered: true },
    { terrain: Boulder, chance: 0.3, size: [1, 1] },
  ],
  setPieces: [
    { rows: ["OO:OO", ".:m:.", "..:*.", "OO:OO"], group: [["archer", "skeleton"], ["bat"], ["wight"]] },
    { rows: ["|.m.|.*", ".......", "m.:::.m", "|.:O:.|"], group: [["skeleton", "archer"], ["wight"], []] },
  ],
  groups: [
    [["bull", "rat"], [], ["wight"]],
    [["skeleton", "sapper"], ["thief"], ["bull"]],
    [["wight", "bat"], ["sapper"], ["jackal"]],
    [["spider", "skeleton"], ["bull"], []],
    [["brute", "bat"], [], ["wight"]],
  ],
  guards: [
    [["skeleton", "archer"], ["wight"], ["archer"]],
    [["wight", "ringer"], ["archer"], ["brute"]],
    [["sapper", "archer"], ["bull"], []],
    [["wight", "spider"], ["mender"], ["brute"]],
    [["brute", "archer"], [], ["wight"]],
  ],
  guarded: 0.6,
  stragglers: ["rat", "skeleton", "bull"],
  finds: [["draught", "weapons", "tools", "shrine"], ["consumables"]],
  cargo: [Boulder, Boulder, Brazier],
  lair: {
    ground: [
      { terrain: TileType.Pillar, chance: 1, size: [1, 2], scattered: true },
      { terrain: TileType.Pit, chance: 1, size: [1, 2], scattered: true },
    ],
    attendants: [
      [["skeleton"], ["hound", "archer", "hound"], ["hound"]],
      [["rat"], ["hound", "hound", "hound"], ["wight"]],
      [["archer"], ["hound", "spider", "hound"], ["hound"]],
    ],
    prizes: ["draught", "consumables", "consumables"],
    loads: [
      { over: [Boulder, Brazier], aside: [OilCask] },
      { over: [OilCask, Brazier], aside: [Boulder] },
      { over: [Boulder, OilCask, Brazier], aside: [Boulder] },
      { over: [OilCask, Brazier, WaterButt], aside: [Brazier] },
    ],
    // The fall kills the first of each, and the Sexton raises it.
    lodgers: [
      [["rat", "bull"], [], ["archer"]],
      [["ringer", "wight"], ["rat"], ["bull"]],
      [["rat", "bull"], ["ringer"], ["sapper"]],
      [["rat", "archer"], ["bull"], ["wight"]],
    ],
  },
} as const satisfies ZoneRow;
