import { TileType } from "../../map/tile";
import type { Complication, Placing } from "./row";

const { Water, Oil, Grass, Web, Spikes, Pillar, Prop, Sluice, Cracked } = TileType;

const heldBack = (liquid: TileType): Placing[] => [
  { lay: Sluice, above: true, near: { view: [1, 1] }, as: "own" },
  { lay: liquid, above: true, near: { own: [1, 1] }, count: [4, 6], patch: true },
];

export const COMPLICATIONS = {
  capstone: {
    part: "complication",
    name: "The capstone",
    about: "A pillar stands just where you would open the floor.",
    ground: [{ lay: Pillar, above: true, near: { mark: [0, 0] } }],
  },
  pen: {
    part: "complication",
    name: "The pen",
    about: "Spikes hem them in, so they have few places to run, and you have few to stand.",
    zones: ["cistern", "kiln", "quarry", "boss"],
    ground: [{ lay: Spikes, near: { mark: [2, 2] }, count: [3, 5] }],
  },
  webs: {
    part: "complication",
    name: "The larder",
    about: "Webs hem them in, and carry a fire round them.",
    zones: ["barrow", "warren"],
    ground: [{ lay: Web, near: { mark: [1, 2] }, count: [4, 6] }],
  },
  slick: {
    part: "complication",
    name: "The slick",
    about: "They lie in oil. One brazier takes them all, and whatever else the oil touches.",
    zones: ["barrow", "kiln", "quarry", "boss"],
    best: "fire",
    notWith: "water",
    ground: [
      { lay: Oil, near: { mark: [0, 1] }, count: [5, 7] },
      { lay: Oil, near: { mark: [2, 2] }, count: [0, 3], patch: true },
    ],
    wants: ["brazier"],
  },
  fuse: {
    part: "complication",
    name: "The fuse",
    about: "Oil runs from under the opening to the sleepers. Fire needs no wedge here, but it is not choosy.",
    zones: ["barrow", "cistern", "kiln", "boss"],
    best: "fire",
    notWith: "water",
    ways: ["hole"],
    ground: [{ lay: Oil, trail: "view", count: [3, 6] }],
    wants: ["brazier"],
  },
  tinder: {
    part: "complication",
    name: "The bedding",
    about: "They lie in dry grass, which hides them from the door and goes on burning after you arrive.",
    zones: ["barrow", "warren"],
    best: "fire",
    notWith: "water",
    ground: [{ lay: Grass, near: { mark: [0, 2] }, count: [9, 14] }],
    wants: ["brazier"],
  },
  puddle: {
    part: "complication",
    name: "The puddle",
    about: "Water lies a step away. Fire stops at it, and whoever is driven into it stays there.",
    zones: ["barrow", "warren", "cistern", "quarry"],
    ground: [{ lay: Water, near: { mark: [2, 2] }, count: [4, 6], patch: true }],
  },
  leak: {
    part: "complication",
    name: "The leaking roof",
    about: "A pool lies over them. Open the floor there, and the water goes first.",
    zones: ["barrow", "warren", "cistern", "kiln", "quarry"],
    ground: [{ lay: Water, above: true, near: { mark: [0, 0] }, count: [4, 6], patch: true }],
  },
  sluice: {
    part: "complication",
    name: "The sluice",
    about: "It holds a pool back from the hole. Look first at who would get the water, or give it a hole of your own.",
    zones: ["cistern", "kiln", "boss"],
    ways: ["hole"],
    ground: heldBack(Water),
  },
  vat: {
    part: "complication",
    name: "The vat",
    about: "Oil, behind a sluice. Light it under this fight, or run it off for the next.",
    zones: ["warren", "kiln", "quarry", "boss"],
    ways: ["hole"],
    ground: heldBack(Oil),
    wants: ["brazier"],
  },
  rockfall: {
    part: "complication",
    name: "The rockfall",
    about: "Pillars rest on a prop among the sleepers. Slide down, break it, and climb before they reach you.",
    zones: ["barrow", "cistern", "quarry", "boss"],
    best: "weight",
    ways: ["chain"],
    ground: [
      { lay: Prop, near: { mark: [1, 2], view: [1, 3] }, as: "own" },
      { lay: Pillar, above: true, near: { own: [0, 1], mark: [0, 2] }, count: [2, 2] },
    ],
  },
  "thin-floor": {
    part: "complication",
    name: "The thin floor",
    about: "The floor over them is cracked, and something heavy lives on it. Lead it across.",
    ways: ["crack", "chain"],
    lodger: "heavy",
    ground: [{ lay: Cracked, above: true, near: { mark: [0, 1] }, count: [2, 3] }],
  },
  "bull-run": {
    part: "complication",
    name: "The bull run",
    about: "A bull lives over them. Open the floor, stand before it and step aside: it finishes its charge below.",
    ways: ["crack", "hole"],
    lodger: "bull",
  },
  "powder-loft": {
    part: "complication",
    name: "The powder loft",
    about: "A bomber lives over them, and will supply bombs for as long as you dare let it live.",
    ways: ["hole", "chain"],
    lodger: "bomber",
  },
} as const satisfies Record<string, Complication>;
