// What each zone is made of, and how it is lit. Colours are as they would be in white light of strength 1.

import { ZONES, type ZoneId } from "../../content/zones";
import type { Channels, Colour } from "../../terminal/colour";
import { hex } from "./colours";

/** Indexes of the 256 colours for dim, middling and bright light. Rounding would make nearly all of them grey. */
export type Ramp = readonly [number, number, number];

export interface Material {
  /** Each tile lies somewhere between the two. */
  readonly wall: readonly [Colour, Colour];
  readonly floor: readonly [Colour, Colour];
  /** The floor's dots. */
  readonly grit: Colour;
  /** How a floor's tiles vary: each by itself, in drifts, or laid like a chessboard. */
  readonly paving: "flags" | "drifts" | "chequer";
  /** At two cells a tile, the side of a wall that faces the viewer. */
  readonly masonry: string;
  /** Its colour, if it is not the dark of mortar. */
  readonly trim?: Colour;
  readonly foliage: Colour;
  readonly ambient: Channels;
  /** What the player's lamp adds, at its brightest. */
  readonly lamp: Channels;
  readonly ramps: {
    readonly wall: Ramp;
    readonly floor: Ramp;
    readonly remembered: number;
    readonly grit: number;
    readonly sky?: Ramp;
  };
  /** From the top of the sky down to the horizon. */
  readonly sky?: readonly [Colour, Colour];
  readonly skyline?: "trees" | "reeds" | "peaks";
}

const GREYS: Ramp = [233, 234, 236];

const MATERIALS: Partial<Record<ZoneId, Material>> & { readonly barrow: Material } = {
  heath: {
    wall: [hex(0x6c6858), hex(0x7c7460)],
    floor: [hex(0x26361c), hex(0x40304c)],
    grit: hex(0x80905c),
    paving: "drifts",
    masonry: "▄▄",
    foliage: hex(0x78c050),
    ambient: [1, 1, 0.92],
    lamp: [0.16, 0.14, 0.06],
    ramps: { wall: [58, 58, 101], floor: [235, 235, 235], remembered: 236, grit: 107, sky: [233, 17, 53] },
    sky: [hex(0x1c1840), hex(0xb8687c)],
    skyline: "trees",
  },
  fen: {
    wall: [hex(0x48605c), hex(0x587068)],
    floor: [hex(0x1c3028), hex(0x2c3c28)],
    grit: hex(0x5c8470),
    paving: "drifts",
    masonry: "▄▄",
    foliage: hex(0x50a080),
    ambient: [0.8, 0.95, 1],
    lamp: [0.26, 0.24, 0.14],
    ramps: { wall: [23, 23, 66], floor: [235, 235, 235], remembered: 236, grit: 72, sky: [233, 17, 23] },
    sky: [hex(0x081424), hex(0x588c80)],
    skyline: "reeds",
  },
  crags: {
    wall: [hex(0x644c50), hex(0x9c7058)],
    floor: [hex(0x382824), hex(0x503828)],
    grit: hex(0xa88060),
    paving: "drifts",
    masonry: "▄▄",
    foliage: hex(0x90a060),
    ambient: [1.05, 0.92, 0.88],
    lamp: [0.16, 0.12, 0.06],
    ramps: { wall: [239, 95, 95], floor: [235, 235, 236], remembered: 236, grit: 137, sky: [233, 52, 94] },
    sky: [hex(0x241028), hex(0xe07838)],
    skyline: "peaks",
  },
  barrow: {
    wall: [hex(0x585478), hex(0x686488)],
    floor: [hex(0x282636), hex(0x2e2c3e)],
    grit: hex(0x686480),
    paving: "flags",
    masonry: "▄▄",
    foliage: hex(0x80a878),
    ambient: [0.6, 0.6, 0.76],
    lamp: [0.72, 0.58, 0.3],
    ramps: { wall: [238, 60, 60], floor: GREYS, remembered: 235, grit: 60 },
  },
  warren: {
    wall: [hex(0x54442c), hex(0x5c6430)],
    floor: [hex(0x2c2418), hex(0x283018)],
    grit: hex(0x706c40),
    paving: "drifts",
    masonry: "░░",
    foliage: hex(0x88d050),
    ambient: [0.62, 0.72, 0.52],
    lamp: [0.66, 0.58, 0.36],
    ramps: { wall: [236, 58, 58], floor: GREYS, remembered: 235, grit: 101 },
  },
  cistern: {
    wall: [hex(0x346460), hex(0x447874)],
    floor: [hex(0x1c2a2e), hex(0x26363a)],
    grit: hex(0x4c7478),
    paving: "chequer",
    masonry: "┬┴",
    foliage: hex(0x60b890),
    ambient: [0.5, 0.68, 0.82],
    lamp: [0.7, 0.54, 0.3],
    ramps: { wall: [236, 23, 23], floor: GREYS, remembered: 235, grit: 66 },
  },
  kiln: {
    wall: [hex(0x6c442c), hex(0x805434)],
    floor: [hex(0x2a201e), hex(0x322420)],
    grit: hex(0x7c5844),
    paving: "flags",
    masonry: "┬┴",
    foliage: hex(0xa0a850),
    ambient: [0.68, 0.56, 0.52],
    lamp: [0.5, 0.48, 0.36],
    ramps: { wall: [237, 95, 95], floor: GREYS, remembered: 235, grit: 95 },
  },
  quarry: {
    wall: [hex(0x706858), hex(0x8c8068)],
    floor: [hex(0x302c26), hex(0x3c362c)],
    grit: hex(0x807460),
    paving: "drifts",
    masonry: "══",
    foliage: hex(0x98b068),
    ambient: [0.68, 0.68, 0.68],
    lamp: [0.5, 0.46, 0.34],
    ramps: { wall: [239, 101, 101], floor: [234, 235, 236], remembered: 235, grit: 101 },
  },
  boss: {
    wall: [hex(0x444c58), hex(0x545c68)],
    floor: [hex(0x201c18), hex(0x342c20)],
    grit: hex(0x84703c),
    paving: "chequer",
    masonry: "╤╤",
    trim: hex(0xd8a030),
    foliage: hex(0x90a060),
    ambient: [0.68, 0.66, 0.68],
    lamp: [0.6, 0.54, 0.4],
    ramps: { wall: [237, 239, 94], floor: GREYS, remembered: 235, grit: 101 },
  },
};

/** A zone that has none of its own looks like the first of its kind. */
export function materialOf(zone: ZoneId): Material {
  return MATERIALS[zone] ?? (ZONES[zone].kind === "overworld" ? MATERIALS.heath : undefined) ?? MATERIALS.barrow;
}
