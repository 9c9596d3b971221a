// How each kind of terrain takes light and gives it. One with no row here is its own glyph and colour on the zone's floor.

import { TileType } from "../../map/tile";
import type { Channels, Colour } from "../../terminal/colour";
import type { InkName } from "../text";
import { hex } from "./colours";
import type { Ramp } from "./materials";

export interface Glow {
  readonly colour: Channels;
  readonly radius: number;
}

interface Surface {
  readonly ink?: Colour | InkName;
  /** In place of the floor. Each tile lies somewhere between the two. */
  readonly paper?: readonly [Colour, Colour];
  readonly ramp?: Ramp;
  /** With 256 colours, its ink in sight and in memory. Rounding would make the second grey. */
  readonly hues?: readonly [seen: number, remembered: number];
  /** Light makes no difference to it. */
  readonly unlit?: true;
  readonly glow?: Glow;
  /** It keeps its colour in memory, because the player will want to find it again. */
  readonly landmark?: true;
  readonly shimmers?: true;
}

const WAY: Surface = { ink: "brightYellow", landmark: true, glow: { colour: [0.4, 0.34, 0], radius: 1.5 } };
const WOOD = hex(0xe0a860);
const HOLE: Surface = {
  ink: "below",
  paper: [hex(0), hex(0)],
  ramp: [16, 16, 16],
  unlit: true,
  landmark: true,
  glow: { colour: [0, 0.26, 0.24], radius: 1.5 },
};

export const SURFACES: Partial<Record<TileType, Surface>> = {
  [TileType.Door]: { ink: hex(0xffd898), paper: [hex(0x80501c), hex(0x80501c)], ramp: [94, 94, 94], landmark: true },
  [TileType.OpenDoor]: { ink: WOOD, paper: [hex(0x44301c), hex(0x44301c)], landmark: true },
  [TileType.StairsDown]: WAY,
  [TileType.StairsUp]: WAY,
  [TileType.Exit]: { ...WAY, glow: { colour: [0.5, 0.5, 0.4], radius: 3 } },
  [TileType.Entrance]: { ...WAY, paper: [hex(0x080604), hex(0x080604)], ramp: [16, 16, 16] },
  [TileType.Gate]: { ...WAY, glow: { colour: [0.9, 0.4, 0], radius: 3 } },
  [TileType.Trail]: WAY,
  [TileType.ClaimedAltar]: WAY,
  [TileType.ChainFoot]: WAY,
  [TileType.Sign]: { landmark: true },
  [TileType.Altar]: { landmark: true, glow: { colour: [0.7, 0.3, 1], radius: 4 } },
  [TileType.Reliquary]: {
    landmark: true,
    paper: [hex(0x341c48), hex(0x341c48)],
    glow: { colour: [0.6, 0.26, 0.9], radius: 2.5 },
  },
  [TileType.Portcullis]: { ink: hex(0x98a0b0) },
  [TileType.DarkAltar]: { landmark: true },
  [TileType.Shrine]: { ink: hex(0xff90b0), landmark: true, glow: { colour: [0.7, 0.24, 0.4], radius: 3 } },
  [TileType.Wayside]: { landmark: true, glow: { colour: [0.6, 0.36, 0.7], radius: 3 } },
  [TileType.Counterweight]: { ink: hex(0xb8c0d0), landmark: true },
  [TileType.Trapdoor]: { ink: "below", paper: [hex(0x44301c), hex(0x44301c)], landmark: true },
  [TileType.Bait]: { ink: hex(0xf09088), landmark: true },
  [TileType.Strongbox]: { ink: hex(0xffd070), paper: [hex(0x44301c), hex(0x44301c)], landmark: true },
  [TileType.IceBlock]: { ink: hex(0xe0f4ff), paper: [hex(0x28405c), hex(0x28405c)], landmark: true },
  [TileType.Crucible]: { ink: hex(0xff9840), landmark: true, glow: { colour: [0.8, 0.3, 0], radius: 2 } },
  [TileType.Plate]: { ink: "below", paper: [hex(0x304448), hex(0x304448)], landmark: true },
  [TileType.Threshold]: { ink: "orange", landmark: true, glow: { colour: [0.9, 0.3, 0], radius: 2.5 } },
  [TileType.Hole]: HOLE,
  [TileType.Chain]: HOLE,
  [TileType.Pit]: { ink: WOOD, paper: [hex(0x140c08), hex(0x140c08)], ramp: [16, 16, 16] },
  [TileType.Cracked]: { ink: hex(0x28a898) },
  [TileType.Water]: {
    ink: hex(0x58a0e8),
    paper: [hex(0x143454), hex(0x1a4068)],
    ramp: [17, 17, 18],
    hues: [75, 25],
    shimmers: true,
  },
  [TileType.Lake]: {
    ink: hex(0x285078),
    paper: [hex(0x061424), hex(0x0a2038)],
    ramp: [17, 17, 17],
    hues: [25, 19],
    shimmers: true,
  },
  [TileType.Oil]: { ink: hex(0xb078d0), paper: [hex(0x24102c), hex(0x341840)], ramp: [53, 53, 53], hues: [140, 54] },
  [TileType.Fire]: {
    ink: hex(0xffc838),
    paper: [hex(0x4c1c00), hex(0x6c2c00)],
    ramp: [52, 52, 52],
    unlit: true,
    shimmers: true,
    glow: { colour: [0.9, 0.48, 0], radius: 4 },
  },
  [TileType.Brazier]: { ink: hex(0xffb030), landmark: true, glow: { colour: [1.1, 0.62, 0.04], radius: 4.5 } },
  [TileType.Ash]: { ink: hex(0x787478), paper: [hex(0x181818), hex(0x202020)] },
  [TileType.Grass]: { paper: [hex(0x204418), hex(0x30541c)], ramp: [22, 22, 22], hues: [113, 22] },
  [TileType.Gas]: {
    ink: hex(0xa8d838),
    paper: [hex(0x283808), hex(0x34480c)],
    ramp: [22, 22, 22],
    shimmers: true,
    glow: { colour: [0.1, 0.24, 0], radius: 1.5 },
  },
  [TileType.Smoke]: {
    ink: hex(0xa0a0a8),
    paper: [hex(0x404044), hex(0x505054)],
    ramp: [237, 238, 239],
    shimmers: true,
  },
  [TileType.Spikes]: { ink: hex(0xe0e4f0) },
  [TileType.Web]: { ink: hex(0xc8c8d8) },
  [TileType.Pillar]: { ink: hex(0x8c8894) },
  [TileType.Boulder]: { ink: hex(0xd0c0a0), landmark: true },
  [TileType.Rubble]: { ink: hex(0x908878) },
  [TileType.LooseWall]: { ink: hex(0xb08c58) },
  [TileType.Prop]: { ink: WOOD, paper: [hex(0x44301c), hex(0x44301c)] },
  [TileType.Sluice]: { ink: WOOD, paper: [hex(0x143868), hex(0x143868)], ramp: [17, 17, 17] },
  [TileType.OilCask]: { ink: hex(0xb880d8), landmark: true },
  [TileType.WaterButt]: { ink: hex(0x60a0e0), landmark: true },
  [TileType.Bars]: { ink: hex(0x98a0b0) },
  [TileType.BoltedGate]: { ink: hex(0xe8d8a8), landmark: true },
  [TileType.Burrow]: { ink: WOOD, paper: [hex(0x140c08), hex(0x140c08)], ramp: [16, 16, 16] },
  [TileType.Tree]: { paper: [hex(0x102410), hex(0x1c3818)], ramp: [233, 233, 233], hues: [34, 22] },
  [TileType.Road]: {
    ink: hex(0xb09868),
    paper: [hex(0x504028), hex(0x5c4a30)],
    ramp: [237, 237, 238],
    hues: [180, 94],
  },
};
