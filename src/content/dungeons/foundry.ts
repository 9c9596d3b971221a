import { TileType } from "../../map/tile";
import type { ZoneRow } from "../zone-row";
import { ARENAS } from "./arenas";

const { Boulder, Brazier, OilCask, WaterButt } = TileType;

export const FOUNDRY = {
  name: "The Foundry",
  kind: "boss",
  about: "No shrines. The last fight goes down through the floors.",
  parent: "crags",
  intensity: 6,
  palette: { wall: [178, 136], wallFace: [94, 236], ground: [222, 137], basic: 5 },
  features: [
    { terrain: TileType.Hole, chance: 0.8, size: [1, 2] },
    { terrain: TileType.Spikes, chance: 0.4, size: [1, 2] },
    { terrain: TileType.Oil, chance: 0.3, size: [3, 6] },
    { terrain: Brazier, chance: 0.5, size: [1, 1] },
    { terrain: TileType.Pillar, chance: 0.4, size: [1, 2], scattered: true },
  ],
  setPieces: [{ rows: ["|.O.|", ".m.m.", "..*..", "|.O.|"], group: [["shieldbearer", "archer"], [], ["brute"]] }],
  groups: [
    [["jackal", "jackal"], [], ["hound"]],
    [["wight", "salamander"], [], ["toad"]],
    [["bull", "borer"], ["thief"], ["jackal"]],
    [["brute", "wight"], [], ["hound"]],
    [["golem", "bull"], [], ["hound"]],
  ],
  guards: [
    [["shieldbearer", "bomber"], ["archer"], ["wight"]],
    [["salamander", "imp"], ["ringer"], ["brute"]],
    [["bull", "archer"], [], ["hound"]],
    [["brute", "angler"], ["mender"], ["spider"]],
    [["golem", "heaver"], [], ["imp"]],
  ],
  guarded: 0.6,
  stragglers: ["sapper", "jackal", "bull", "brute"],
  finds: [["weapons", "tools", "consumables"], ["draught", "consumables"], ["draught"]],
  cargo: [Boulder, OilCask, Brazier],
  lair: {
    ground: [],
    attendants: [
      [["sapper"], ["hound"], ["hound", "hound"]],
      [["wight"], ["hound"], ["hound", "hound"]],
      [["spider"], ["hound"], ["hound", "hound"]],
    ],
    prizes: [],
    loads: [
      { over: [OilCask, Brazier], aside: [WaterButt] },
      { over: [OilCask], aside: [Boulder, WaterButt] },
    ],
    lodgers: [
      [["shieldbearer", "archer"], [], ["hound"]],
      [["wight", "bomber"], [], ["brute"]],
    ],
  },
  arenas: ARENAS,
} as const satisfies ZoneRow;
