import { TileType } from "../../map/tile";
import type { ZoneRow } from "../zone-row";

export const WARREN = {
  name: "The Warren",
  kind: "minor",
  about: "Grass that hides, packs that flank.",
  parent: "heath",
  sealTakes: "its call for help",
  intensity: 5,
  palette: { wall: [143, 101], wallFace: [58, 236], ground: [150, 65], basic: 2 },
  features: [
    { terrain: TileType.Hole, chance: 0.8, size: [1, 2], scattered: true },
    { terrain: TileType.Grass, chance: 1, size: [5, 11] },
    { terrain: TileType.Web, chance: 0.3, size: [1, 3] },
    { terrain: TileType.Brazier, chance: 0.5, size: [1, 1] },
  ],
  setPieces: [
    { rows: ['"""""', '"m.m"', '".*."', '""O""'], group: [["adder", "urchin"], ["adder"], ["toad"]] },
    { rows: ["%%...%%", "%.m.m.%", "...*...", "%..O..%"], group: [["spider", "jackal"], [], ["broodmother"]] },
  ],
  groups: [
    [["jackal", "rat"], [], ["jackal"]],
    [["adder", "urchin"], ["thief"], ["toad"]],
    [["jackal", "spider"], [], ["bull"]],
    [["toad", "rat"], [], ["adder"]],
    [["jackal", "adder"], ["rat"], []],
  ],
  guards: [
    [["broodmother"], ["urchin"], ["adder"]],
    [["urchin", "spider"], ["rat"], ["toad"]],
    [["jackal", "ringer"], ["spider"], ["bull"]],
    [["adder", "spider"], ["jackal"], ["mender"]],
    [["rat", "broodmother"], [], ["toad"]],
  ],
  guarded: 0.6,
  stragglers: ["rat", "adder"],
  finds: [["draught", "weapons", "tools", "shrine", "consumables", "draught"]],
  lair: {
    ground: [
      { terrain: TileType.Burrow, chance: 1, size: [3, 3], scattered: true, apart: 3 },
      { terrain: TileType.Brazier, chance: 1, size: [1, 1] },
      { terrain: TileType.Grass, chance: 1, size: [8, 12] },
    ],
    attendants: [
      [["adder"], ["rat"], ["jackal"]],
      [["rat"], ["adder"], ["urchin"]],
    ],
    prizes: ["draught", "consumables", "consumables"],
    loads: [],
    lodgers: [],
  },
} as const satisfies ZoneRow;
