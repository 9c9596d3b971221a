import { TileType } from "../../map/tile";
import type { ZoneRow } from "../zone-row";

const { Boulder, Brazier, OilCask, WaterButt } = TileType;

export const KILN = {
  name: "The Kiln",
  kind: "minor",
  about: "Oil and spreading fire.",
  parent: "fen",
  sealTakes: "its molten bronze",
  alwaysDeep: true,
  intensity: 5,
  palette: { wall: [216, 173], wallFace: [95, 237], ground: [216, 131], basic: 1 },
  features: [
    { terrain: TileType.Hole, chance: 0.7, size: [1, 2] },
    { terrain: TileType.Oil, chance: 1, size: [5, 9] },
    { terrain: Brazier, chance: 0.8, size: [1, 2], scattered: true },
    { terrain: WaterButt, chance: 0.4, size: [1, 1] },
  ],
  setPieces: [
    { rows: ["Y===Y", "=.m.=", "=m*.=", "==^=="], group: [["slug", "imp"], ["salamander"], ["bomber"]] },
    { rows: ["=======", ".Y.m.Y.", "~..*.m~", "===^==="], group: [["salamander", "imp"], [], ["bomber"]] },
  ],
  groups: [
    [["slug", "salamander"], ["jackal"], ["bull"]],
    [["salamander", "bloat"], ["thief"], ["brute"]],
    [["slug", "jackal"], ["salamander"], []],
    [["bull", "slug"], [], ["salamander"]],
  ],
  guards: [
    [["slug", "imp"], ["salamander"], ["heaver"]],
    [["slug", "bomber"], ["shieldbearer"], ["imp"]],
    [["salamander", "imp"], ["bull"], []],
    [["rat", "bomber"], ["shieldbearer"], ["brute"]],
    [["jackal", "imp"], ["shieldbearer"], ["bomber"]],
  ],
  guarded: 0.6,
  stragglers: ["bat", "slug", "salamander"],
  finds: [["draught", "weapons", "tools", "shrine"], ["consumables"]],
  cargo: [OilCask, Brazier, WaterButt],
  lair: {
    ground: [
      { terrain: TileType.Oil, chance: 1, size: [4, 6] },
      { terrain: Brazier, chance: 1, size: [1, 1] },
      { terrain: TileType.Pit, chance: 1, size: [1, 1] },
    ],
    attendants: [
      [["slug"], ["hound", "imp", "hound"], ["hound"]],
      [["imp"], ["hound", "hound", "hound"], ["salamander"]],
      [["rat"], ["hound", "bomber", "hound"], ["hound"]],
    ],
    prizes: ["draught", "consumables", "consumables"],
    loads: [
      { over: [WaterButt, Brazier], aside: [OilCask] },
      { over: [Boulder, OilCask, Brazier], aside: [WaterButt] },
      { over: [WaterButt, Brazier], aside: [Boulder, Brazier] },
      { over: [Brazier, Boulder], aside: [WaterButt, OilCask] },
    ],
    lodgers: [
      [["slug", "imp"], [], ["bull"]],
      [["salamander", "slug"], ["bomber"], []],
      [["slug", "bomber"], [], ["salamander"]],
    ],
  },
} as const satisfies ZoneRow;
