import { TileType } from "../../map/tile";
import type { ZoneRow } from "../zone-row";

export const KILN = {
  name: "The Kiln",
  kind: "minor",
  about: "Oil and spreading fire.",
  sealTakes: "its molten bronze",
  alwaysDeep: true,
  intensity: 5,
  wallColour: 1,
  features: [
    { terrain: TileType.Hole, chance: 0.7, size: [1, 2] },
    { terrain: TileType.Oil, chance: 1, size: [5, 9] },
  ],
  dwellers: {
    salamander: 2,
    slug: 2,
    imp: 2,
    bomber: 1,
    shieldbearer: 1,
    bloat: 1,
    jackal: 1,
    bat: 1,
    ringer: 1,
    brute: 1,
  },
  guarded: 0.7,
  stores: { "oil cask": 3, brazier: 3, "water butt": 2, bait: 1 },
  finds: [["draught", "shrine"]],
} as const satisfies ZoneRow;
