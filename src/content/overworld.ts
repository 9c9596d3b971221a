import { TileType } from "../map/tile";
import type { ZoneRow } from "./zone-row";

const LAND = { kind: "overworld", features: [], dwellers: {}, stores: {} } as const;

/** The keys are permanent ids. Only runs begun before release 3.0.0 have the Fen and the Crags. */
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
  },
  crags: {
    ...LAND,
    name: "The Crags",
    about: "Bare rock that hums when the great bell rings.",
    intensity: 4,
    palette: { wall: [138, 95], wallFace: [237, 235], ground: [180, 137], basic: 3 },
  },
} as const satisfies Record<string, ZoneRow>;
