import { TileType } from "../../map/tile";
import type { ZoneRow } from "../zone-row";

export const CISTERN = {
  name: "The Cistern",
  kind: "minor",
  about: "Water, and things that pull.",
  sealTakes: "its chain",
  alwaysDeep: true,
  intensity: 4,
  wallColour: 6,
  features: [
    { terrain: TileType.Hole, chance: 0.7, size: [1, 2] },
    { terrain: TileType.Water, chance: 1, size: [7, 12] },
    { terrain: TileType.Spikes, chance: 0.5, size: [1, 3] },
    { terrain: TileType.Pillar, chance: 0.3, size: [1, 2], scattered: true },
  ],
  dwellers: { eel: 2, leech: 2, ooze: 2, angler: 2, bloat: 1, toad: 1, wight: 1, mender: 1, thief: 1, ringer: 1 },
  guarded: 0.7,
  stores: { "water butt": 2, boulder: 2, bait: 1, "oil cask": 2, brazier: 1 },
  finds: [["draught", "shrine"]],
} as const satisfies ZoneRow;
