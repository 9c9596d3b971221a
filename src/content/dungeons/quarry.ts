import { TileType } from "../../map/tile";
import type { ZoneRow } from "../zone-row";

export const QUARRY = {
  name: "The Quarry",
  kind: "minor",
  about: "Boulders, and walls that come down.",
  sealTakes: "its armour",
  alwaysDeep: true,
  intensity: 5,
  wallColour: 3,
  features: [
    { terrain: TileType.Hole, chance: 0.7, size: [1, 2] },
    { terrain: TileType.LooseWall, chance: 0.8, size: [1, 2], scattered: true },
    { terrain: TileType.Cracked, chance: 0.6, size: [2, 4] },
  ],
  dwellers: {
    borer: 3,
    heaver: 2,
    sapper: 2,
    golem: 1,
    archer: 1,
    shieldbearer: 1,
    bomber: 1,
    bull: 1,
    bat: 1,
    mender: 1,
    hound: 1,
    brute: 1,
  },
  guarded: 0.7,
  stores: { boulder: 4, counterweight: 1, "oil cask": 2, brazier: 1, bait: 1 },
  finds: [["draught", "shrine"]],
} as const satisfies ZoneRow;
