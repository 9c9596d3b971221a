import { TileType } from "../../map/tile";
import type { Prize } from "./row";

const COLD = ["barrow", "warren", "cistern", "quarry"];

export const PRIZES = {
  "grave-goods": {
    part: "prize",
    name: "The loose goods",
    about: "They lie where the best drop would destroy them.",
    kept: TileType.Floor,
  },
  strongbox: {
    part: "prize",
    name: "The strongbox",
    about: "It needs a weight that the monsters deserve, or lies in the way of the fire that they do.",
    kept: TileType.Strongbox,
  },
  "ice-house": {
    part: "prize",
    name: "The ice house",
    about: "It needs a fire that the monsters deserve, or lies in the way of the weight that they do.",
    zones: COLD,
    kept: TileType.IceBlock,
  },
  "cold-hearth": {
    part: "prize",
    name: "The fire downstairs",
    about: "The ice needs fire from above, and the brazier stands below. Fetch it up the chain.",
    zones: [...COLD, "boss"],
    kept: TileType.IceBlock,
    ways: ["chain", "prop"],
    openerBelow: true,
  },
  crucible: {
    part: "prize",
    name: "The crucible",
    about: "It needs water, and a weight on the monsters would smash it.",
    zones: ["kiln", "quarry", "boss"],
    kept: TileType.Crucible,
  },
  "quenching-butt": {
    part: "prize",
    name: "The water downstairs",
    about: "The crucible needs water from above, and the barrel stands below. Fetch it up the chain.",
    zones: ["cistern", "kiln", "boss"],
    kept: TileType.Crucible,
    ways: ["chain", "prop"],
    openerBelow: true,
  },
  weighbridge: {
    part: "prize",
    name: "The weighbridge",
    about: "A weight on the plate opens the store. The boulder is wanted elsewhere, but a monster will do, or you.",
    zones: ["barrow", "cistern", "quarry", "boss"],
    kept: "vault",
    ground: [{ lay: TileType.Plate, near: { mark: [3, 9] }, as: "prize" }],
  },
  tomb: {
    part: "prize",
    name: "The barred tomb",
    about: "A crack shows it, and only a jump enters it. Its gate lets you out among the monsters.",
    kept: "vault",
  },
  attic: {
    part: "prize",
    name: "The attic",
    about: "You see it through bars upstairs. The way in is a chain, from the room below.",
    kept: "attic",
  },
  hoard: {
    part: "prize",
    name: "The hoard",
    about:
      "It lies upstairs in a ring of spikes. Pay for it in blood, or break the prop under it and go up and down again.",
    kept: "ringed",
    ways: ["chain"],
    ground: [{ lay: TileType.Prop, near: { view: [2, 3] }, as: "prize" }],
  },
} as const satisfies Record<string, Prize>;
