import { TileType } from "../../map/tile";
import type { Placing, Way } from "./row";

const { Hole, Chain, Cracked, Prop } = TileType;

/** Too far from the mark for what goes down it to reach there. */
const view = (lay: TileType): Placing => ({ lay, above: true, near: { mark: [2, 5] }, as: "view" });

export const WAYS = {
  crack: {
    part: "way",
    name: "The crack",
    about: "You can see through it, and a weight would go through. The way back is by the stairs.",
    share: 0.5,
    ground: [view(Cracked)],
  },
  hole: {
    part: "way",
    name: "The stray hole",
    about: "It is open already, and in the wrong place, unless they can be brought under it.",
    ground: [view(Hole)],
  },
  chain: {
    part: "way",
    name: "The chain",
    about: "Slide down, see what the first drop did, and climb back for a second.",
    ground: [view(Chain)],
  },
  prop: {
    part: "way",
    name: "The pit prop",
    about:
      "It stands by the foot of a chain. Slide down, break it, climb back, and those who chased you go with the floor.",
    share: 1.5,
    ground: [view(Chain), { lay: Prop, near: { view: [1, 2], mark: [1, 9] }, as: "own" }],
  },
} as const satisfies Record<string, Way>;
