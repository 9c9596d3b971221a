import { TileType } from "../../map/tile";
import type { ZoneRow } from "../zone-row";

const { Boulder, Brazier, OilCask, WaterButt } = TileType;

export const QUARRY = {
  name: "The Quarry",
  kind: "minor",
  about: "Boulders, and walls that come down.",
  parent: "crags",
  sealTakes: "its armour",
  alwaysDeep: true,
  intensity: 5,
  palette: { wall: [187, 144], wallFace: [101, 238], ground: [223, 138], basic: 3 },
  features: [
    { terrain: TileType.Hole, chance: 0.7, size: [1, 2] },
    { terrain: Boulder, chance: 1, size: [1, 3], scattered: true },
    { terrain: TileType.LooseWall, chance: 0.8, size: [1, 2], scattered: true },
    { terrain: TileType.Cracked, chance: 0.6, size: [2, 4] },
  ],
  setPieces: [
    { rows: [".0.0.", "X.m.X", "..*m.", ".:O:."], group: [["borer", "archer"], ["heaver"], []] },
    { rows: [".X:::X.", "..:m:..", "0.:*:.0", "...m..."], group: [["archer", "sapper"], [], ["golem"]] },
  ],
  groups: [
    [["borer", "sapper"], ["jackal"], ["golem"]],
    [["bull", "bat"], ["borer"], ["brute"]],
    [["golem"], ["sapper"], ["jackal"]],
    [["borer", "jackal"], ["shieldbearer"], ["bull"]],
    [["golem", "borer"], [], ["jackal"]],
  ],
  guards: [
    [["borer", "archer"], ["shieldbearer"], ["heaver"]],
    [["rat", "heaver"], ["borer"], ["brute"]],
    [["sapper", "ringer"], ["shieldbearer"], ["archer"]],
    [["sapper", "heaver"], [], ["golem"]],
    [["golem", "archer"], ["mender"], ["bomber"]],
  ],
  guarded: 0.6,
  stragglers: ["bat", "borer", "jackal", "heaver"],
  finds: [["draught", "weapons", "tools", "shrine"], ["consumables"]],
  cargo: [Boulder, Boulder, OilCask],
  lair: {
    ground: [
      { terrain: Boulder, chance: 1, size: [1, 2], scattered: true },
      { terrain: TileType.LooseWall, chance: 1, size: [1, 1] },
    ],
    attendants: [
      [["borer"], ["hound", "archer", "hound"], ["hound"]],
      [["sapper"], ["hound", "hound", "hound"], ["archer"]],
      [["archer"], ["hound", "sapper", "hound"], ["hound"]],
    ],
    prizes: ["draught", "consumables", "consumables"],
    loads: [
      { over: [Boulder, OilCask, Brazier], aside: [WaterButt] },
      { over: [OilCask, Brazier], aside: [Boulder] },
      { over: [Boulder, Brazier], aside: [Boulder, OilCask] },
      { over: [Boulder, OilCask], aside: [Brazier] },
    ],
    lodgers: [
      [["borer", "bomber"], [], ["bull"]],
      [["bull", "rat"], ["bomber"], []],
      [["sapper", "bomber"], ["borer"], ["heaver"]],
    ],
  },
} as const satisfies ZoneRow;
