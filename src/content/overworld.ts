import { TileType } from "../map/tile";
import type { ZoneRow } from "./zone-row";

/** From west to east. The keys are permanent ids. */
export const OVERWORLD = {
  heath: {
    name: "The Heath",
    kind: "overworld",
    about: "Birch and heather, over old graves.",
    intensity: 2,
    palette: { wall: [144, 101], wallFace: [58, 236], ground: [149, 107], basic: 2 },
    landscape: { high: TileType.Tree, low: TileType.Grass, fringe: TileType.Trampled },
    features: [{ terrain: TileType.Pit, chance: 0.7, size: [1, 2], scattered: true }],
    setPieces: [{ rows: [".|.|.", "|...|", "..*..", "|.m.|", ".|.|."], group: [["rat"], [], []] }],
    groups: [
      [["rat", "rat"], [], []],
      [["rat"], ["jackal"], ["jackal"]],
    ],
    stragglers: ["rat"],
  },
  fen: {
    name: "The Fen",
    kind: "overworld",
    about: "Black pools, and a road that keeps its feet dry.",
    intensity: 3,
    palette: { wall: [109, 66], wallFace: [23, 235], ground: [73, 30], basic: 6 },
    landscape: { high: TileType.Tree, low: TileType.Lake, fringe: TileType.Water },
    features: [{ terrain: TileType.Water, chance: 0.8, size: [4, 8] }],
    setPieces: [{ rows: ["##.###", "#..*.#", "..m...", "#;.###"], group: [["rat"], ["leech"], []] }],
    groups: [
      [["rat", "bat"], ["toad"], ["leech"]],
      [["leech"], ["bloat"], ["toad"]],
    ],
    stragglers: ["rat"],
  },
  crags: {
    name: "The Crags",
    kind: "overworld",
    about: "Bare rock that hums when the great bell rings.",
    intensity: 4,
    palette: { wall: [138, 95], wallFace: [237, 235], ground: [180, 137], basic: 3 },
    landscape: { high: TileType.Crag, low: TileType.Crag, fringe: TileType.Rubble },
    features: [
      { terrain: TileType.Boulder, chance: 0.9, size: [1, 3], scattered: true },
      { terrain: TileType.Pit, chance: 0.6, size: [1, 2] },
    ],
    setPieces: [{ rows: ["Y...Y", ".|*|.", "..m..", "Y...Y"], group: [["archer"], [], ["shieldbearer"]] }],
    groups: [
      [["rat", "bat"], ["bull"], ["bat"]],
      [["archer"], ["jackal"], ["bat"]],
    ],
    stragglers: ["bat"],
  },
} as const satisfies Record<string, ZoneRow>;
