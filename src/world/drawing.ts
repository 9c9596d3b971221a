import type { MonsterId } from "../content/monsters";
import { idsOf, type Ruleset, STANDARD_RULES } from "../content/ruleset";
import { TERRAIN } from "../content/terrain";
import type { Point } from "../map/geometry";
import { TILE_TYPES, TILES, type TileType } from "../map/tile";

/** One glyph of a little map: terrain by its ASCII glyph, a monster by its own, `@` the player and `*` an item. */
export interface DrawnTile extends Point {
  readonly terrain: TileType;
  readonly holds?: MonsterId | "player" | "item";
}

/** The terrain under a glyph, as in `{ "@": ">", e: "~" }`. Bare ground if not given. */
export type Underlay = Readonly<Record<string, string>>;

/** A picture's rows, without their indentation. */
export function rowsOf(picture: string): string[] {
  return picture
    .split("\n")
    .map((row) => row.trim())
    .filter((row) => row !== "");
}

/** By its ASCII glyph or, for terrain that shares one (the gate, `Ω`), its own. */
export function terrainDrawnAs(glyph: string): TileType | undefined {
  if (glyph === " ") return undefined;
  return (
    TILE_TYPES.find((each) => TERRAIN[each].ascii === glyph) ?? TILE_TYPES.find((each) => TILES[each].char === glyph)
  );
}

/** In reading order, with the top left corner at (0, 0). */
export function readTiles(rows: readonly string[], under: Underlay = {}, rules: Ruleset = STANDARD_RULES): DrawnTile[] {
  const holders = new Map<string, DrawnTile["holds"]>([
    ["@", "player"],
    ["*", "item"],
    ...idsOf(rules.monsters).map((id) => [rules.monsters[id].glyph, id] as const),
  ]);
  return rows.flatMap((row, y) =>
    [...row].map((glyph, x) => {
      const holds = holders.get(glyph);
      const ground = holds ? (under[glyph] ?? ".") : glyph;
      const terrain = terrainDrawnAs(ground);
      if (terrain === undefined)
        throw new Error(`Nothing is drawn as ${JSON.stringify(ground)}, in row ${y + 1}, column ${x + 1} of the map.`);
      return { x, y, terrain, ...(holds && { holds }) };
    }),
  );
}
