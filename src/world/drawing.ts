import { MONSTER_IDS, type MonsterId } from "../content/monsters";
import { MONSTER_SIGNS, type OwnSigns, terrainSign } from "../content/notation";
import type { Point } from "../map/geometry";
import { TILE_TYPES, TileType } from "../map/tile";

type Holder = MonsterId | "player" | "item";

interface DrawnTile extends Point {
  readonly terrain: TileType;
  readonly holds?: Holder;
}

/** What a drawing says of its own signs. */
export interface DrawingKey {
  readonly legend?: OwnSigns;
  /** The terrain under a sign, as in `{ "@": ">", e: "~" }`. Bare ground if not given. */
  readonly under?: Readonly<Record<string, string>>;
}

/** From the last to the first, so that the first keeps a sign that is shared. */
const DRAWN_TERRAIN = TILE_TYPES.filter((type) => type !== TileType.Unknown).reverse();

const USUAL_MEANINGS = new Map<string | undefined, Holder | TileType>([
  ...DRAWN_TERRAIN.flatMap((type) => [[terrainSign(type, "own"), type] as const, [terrainSign(type), type] as const]),
  ...MONSTER_IDS.map((id) => [MONSTER_SIGNS[id], id] as const),
  ["@", "player"],
  ["*", "item"],
]);

/** A picture's rows, without their indentation. */
export function rowsOf(picture: string): string[] {
  return picture
    .split("\n")
    .map((row) => row.trim())
    .filter((row) => row !== "");
}

export function meaningOf(sign: string, legend?: OwnSigns): Holder | TileType | undefined {
  return legend?.[sign] ?? USUAL_MEANINGS.get(sign);
}

export function terrainDrawnAs(sign: string, legend?: OwnSigns): TileType | undefined {
  const meaning = meaningOf(sign, legend);
  return typeof meaning === "number" ? meaning : undefined;
}

/** In reading order, with the top left corner at (0, 0). */
export function readTiles(rows: readonly string[], { legend, under }: DrawingKey = {}): DrawnTile[] {
  return rows.flatMap((row, y) =>
    [...row].map((sign, x) => {
      const meaning = meaningOf(sign, legend);
      const holds = typeof meaning === "string" ? meaning : undefined;
      const ground = holds ? (under?.[sign] ?? ".") : sign;
      const terrain = terrainDrawnAs(ground, legend);
      if (terrain === undefined)
        throw new Error(`Nothing is drawn as ${JSON.stringify(ground)}, in row ${y + 1}, column ${x + 1} of the map.`);
      return { x, y, terrain, ...(holds && { holds }) };
    }),
  );
}
