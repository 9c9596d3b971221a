import { TileType } from "../../map/tile";
import type { ZoneRow } from "../zone-row";

export const WARREN = {
  name: "The Warren",
  kind: "minor",
  about: "Grass that hides, packs that flank.",
  sealTakes: "its call for help",
  intensity: 4,
  wallColour: 2,
  features: [
    { terrain: TileType.Hole, chance: 0.8, size: [1, 2], scattered: true },
    { terrain: TileType.Grass, chance: 1, size: [5, 11] },
    { terrain: TileType.Web, chance: 0.3, size: [1, 3] },
  ],
  dwellers: {
    adder: 2,
    urchin: 2,
    rat: 2,
    jackal: 1,
    toad: 1,
    broodmother: 1,
    spider: 1,
    thief: 1,
    sapper: 1,
    borer: 2,
    archer: 1,
  },
  guarded: 0.7,
  stores: { bait: 3, brazier: 2, boulder: 2 },
  finds: [["draught", "shrine", "draught"]],
} as const satisfies ZoneRow;
