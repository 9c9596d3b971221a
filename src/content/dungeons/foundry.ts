import { TileType } from "../../map/tile";
import type { ZoneRow } from "../zone-row";

export const FOUNDRY = {
  name: "The Foundry",
  kind: "boss",
  about: "No shrines. The last fight goes down through the floors.",
  intensity: 7,
  wallColour: 5,
  features: [
    { terrain: TileType.Hole, chance: 0.8, size: [1, 2] },
    { terrain: TileType.Spikes, chance: 0.4, size: [1, 2] },
    { terrain: TileType.Oil, chance: 0.3, size: [3, 6] },
    { terrain: TileType.Pillar, chance: 0.4, size: [1, 2], scattered: true },
  ],
  dwellers: {
    shieldbearer: 1,
    bomber: 1,
    archer: 1,
    wight: 1,
    salamander: 1,
    imp: 1,
    bull: 1,
    brute: 1,
    golem: 1,
    heaver: 1,
    hound: 1,
    angler: 1,
    sapper: 1,
    borer: 1,
    mender: 1,
  },
  guarded: 0.7,
  stores: { boulder: 1, counterweight: 1, "oil cask": 1, brazier: 1, "water butt": 1, bait: 1 },
  spares: { boss: ["counterweight", "boulder"], moulder: ["water butt", "oil cask"] },
  finds: [["consumables"], ["draught"], ["consumables"]],
} as const satisfies ZoneRow;
