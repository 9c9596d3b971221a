import { TileType } from "../map/tile";
import type { ZoneRow } from "./zone-row";

/** A land's only monsters are the guards of its places. */
const LAND = { kind: "overworld", features: [], dwellers: {}, stores: {} } as const;

/** From west to east. The keys are permanent ids. */
export const OVERWORLD = {
  heath: {
    ...LAND,
    name: "The Heath",
    about: "Birch and heather, over old graves.",
    intensity: 2,
    palette: { wall: [144, 101], wallFace: [58, 236], ground: [149, 107], basic: 2 },
    landscape: {
      high: TileType.Tree,
      low: TileType.Grass,
      fringe: TileType.Trampled,
      rim: TileType.Tree,
      lone: [TileType.Tree, TileType.Tree, TileType.Pillar],
      levels: { high: 0.62, fringe: -0.15, low: -0.55 },
    },
  },
  fen: {
    ...LAND,
    name: "The Fen",
    about: "Black pools, and a road that keeps its feet dry.",
    intensity: 3,
    palette: { wall: [109, 66], wallFace: [23, 235], ground: [73, 30], basic: 6 },
    landscape: {
      high: TileType.Grass,
      low: TileType.Lake,
      fringe: TileType.Water,
      rim: TileType.Lake,
      lone: [TileType.Tree, TileType.Grass],
      levels: { high: 0.6, fringe: 0.1, low: -0.25 },
    },
  },
  crags: {
    ...LAND,
    name: "The Crags",
    about: "Bare rock that hums when the great bell rings.",
    intensity: 4,
    palette: { wall: [138, 95], wallFace: [237, 235], ground: [180, 137], basic: 3 },
    landscape: {
      high: TileType.Crag,
      low: TileType.Crag,
      fringe: TileType.Rubble,
      rim: TileType.Crag,
      lone: [TileType.Boulder, TileType.Rubble],
      levels: { high: 0.35, fringe: -0.2, low: -0.55 },
    },
  },
} as const satisfies Record<string, ZoneRow>;
