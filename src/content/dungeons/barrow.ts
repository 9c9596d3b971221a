import { TileType } from "../../map/tile";
import type { ZoneRow } from "../zone-row";

export const BARROW = {
  name: "The Barrow",
  kind: "minor",
  about: "Holes and cracked floor.",
  sealTakes: "its fury",
  alwaysDeep: true,
  intensity: 5,
  wallColour: 7,
  features: [
    { terrain: TileType.Hole, chance: 0.8, size: [1, 3] },
    { terrain: TileType.Cracked, chance: 0.8, size: [3, 6] },
    { terrain: TileType.Web, chance: 0.25, size: [1, 2] },
    { terrain: TileType.Pillar, chance: 0.5, size: [1, 2], scattered: true },
  ],
  dwellers: { skeleton: 3, wight: 2, archer: 2, bull: 1, sapper: 1, spider: 1, ringer: 1, bat: 1, rat: 1, brute: 1 },
  guarded: 0.7,
  stores: { boulder: 2, brazier: 2, "oil cask": 2, bait: 1 },
  finds: [["draught", "shrine"]],
} as const satisfies ZoneRow;
