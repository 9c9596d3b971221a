import { TileType } from "../map/tile";
import { afflict, type Deed, damage, lay } from "./effects";

/** Something that stands on the floor, and that the player can move: the stuff of traps. */
interface LoadRow {
  readonly terrain: TileType;
  /** It is dragged behind the player, never goes up a floor, and outlasts a throw. */
  readonly heavy?: true;
  readonly thrown: Deed;
}

/** The keys are permanent ids, and are also what each is called on its way down. */
const ROWS = {
  boulder: {
    terrain: TileType.Boulder,
    heavy: true,
    thrown: { form: "spot", range: 1, effects: [damage(4), { do: "push", tiles: 1 }] },
  },
  counterweight: {
    terrain: TileType.Counterweight,
    heavy: true,
    thrown: { form: "spot", range: 1, effects: [damage(5)] },
  },
  "oil cask": {
    terrain: TileType.OilCask,
    thrown: { form: "burst", range: 3, effects: [damage(1), lay(TileType.Oil), { do: "stagger" }] },
  },
  "water butt": {
    terrain: TileType.WaterButt,
    thrown: { form: "burst", range: 3, effects: [damage(2), lay(TileType.Water)] },
  },
  brazier: {
    terrain: TileType.Brazier,
    thrown: { form: "cross", range: 3, effects: [{ do: "ignite" }, afflict("burning", 2), lay(TileType.Fire)] },
  },
  bait: { terrain: TileType.Bait, thrown: { form: "spot", range: 4, effects: [{ do: "bait" }] } },
} as const satisfies Record<string, LoadRow>;

export type LoadId = keyof typeof ROWS;
export const LOADS: Readonly<Record<LoadId, LoadRow>> = ROWS;
export const LOAD_IDS = Object.keys(ROWS) as readonly LoadId[];
export const LOAD_TERRAINS: readonly TileType[] = LOAD_IDS.map((id) => LOADS[id].terrain);

export function loadOn(terrain: TileType): LoadId | undefined {
  return LOAD_IDS[LOAD_TERRAINS.indexOf(terrain)];
}

export function isLoadId(id: string): id is LoadId {
  return Object.hasOwn(ROWS, id);
}
