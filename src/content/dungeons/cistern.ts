import { TileType } from "../../map/tile";
import type { ZoneRow } from "../zone-row";

const { Boulder, Brazier, OilCask, WaterButt } = TileType;

export const CISTERN = {
  name: "The Cistern",
  kind: "minor",
  about: "Water, and things that pull.",
  parent: "fen",
  sealTakes: "its chain",
  alwaysDeep: true,
  intensity: 4,
  palette: { wall: [116, 73], wallFace: [30, 23], ground: [152, 67], basic: 6 },
  features: [
    { terrain: TileType.Hole, chance: 0.7, size: [1, 2] },
    { terrain: TileType.Water, chance: 1, size: [7, 12] },
    { terrain: TileType.Spikes, chance: 0.5, size: [1, 3] },
    { terrain: TileType.Pillar, chance: 0.3, size: [1, 2], scattered: true },
  ],
  setPieces: [
    { rows: [".^.^.", "^.m.^", "^.*.^", ".^.^."], group: [["angler", "rat"], ["leech"], ["toad"]] },
    { rows: ["~~~~~~~", "~|~m~|~", "~~.*m~~", "~~~^~~~"], group: [["eel", "leech"], ["angler"], ["ooze"]] },
  ],
  groups: [
    [["leech", "adder"], ["bloat"], ["toad"]],
    [["toad"], ["bloat", "thief"], ["ooze"]],
    [["ooze", "rat"], [], ["wight"]],
    [["toad", "leech"], [], ["adder"]],
    [["ooze", "leech"], ["toad"], []],
  ],
  guards: [
    [["rat", "angler"], ["toad"], ["eel"]],
    [["bloat", "angler"], ["eel"], ["ooze"]],
    [["leech", "eel"], ["angler"], ["mender"]],
    [["leech", "angler"], ["toad"], ["ooze"]],
    [["wight", "eel"], ["angler"], ["toad"]],
  ],
  guarded: 0.6,
  stragglers: ["bloat", "leech", "angler", "toad"],
  finds: [["draught", "weapons", "tools", "shrine"], ["consumables"]],
  cargo: [Boulder, WaterButt, Brazier],
  lair: {
    ground: [
      { terrain: TileType.Water, chance: 1, size: [8, 11] },
      { terrain: TileType.Spikes, chance: 1, size: [1, 2], scattered: true },
    ],
    attendants: [
      [["leech"], ["hound", "angler", "hound"], ["hound"]],
      [["eel"], ["hound", "adder", "hound"], ["hound"]],
      [["bloat"], ["hound", "hound", "hound"], ["leech"]],
    ],
    prizes: ["draught", "consumables", "consumables"],
    loads: [
      { over: [Boulder, WaterButt], aside: [OilCask, Brazier] },
      { over: [OilCask, Brazier, WaterButt], aside: [Boulder] },
      { over: [WaterButt, OilCask], aside: [Boulder, Brazier] },
      { over: [Boulder, WaterButt, Brazier], aside: [WaterButt] },
    ],
    lodgers: [
      [["rat", "angler"], ["leech"], ["toad"]],
      [["adder", "leech"], ["angler"], []],
      [["toad"], ["bloat"], ["angler"]],
    ],
  },
} as const satisfies ZoneRow;
