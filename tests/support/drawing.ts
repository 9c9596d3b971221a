import type { ItemId } from "../../src/content/items";
import type { MonsterId } from "../../src/content/monsters";
import { idsOf, type Ruleset, STANDARD_RULES } from "../../src/content/ruleset";
import { TERRAIN } from "../../src/content/terrain";
import { GameMap } from "../../src/map/game-map";
import type { Point } from "../../src/map/geometry";
import { TILE_TYPES, TILES, TileType } from "../../src/map/tile";

export interface Drawing {
  readonly map: GameMap;
  readonly width: number;
  readonly height: number;
  readonly player: Point | undefined;
  readonly monsters: readonly (Point & { kind: MonsterId })[];
  readonly items: readonly (Point & { kind: ItemId })[];
}

/** A template literal's rows, without their indentation. */
export function rowsOf(picture: string): string[] {
  return picture
    .split("\n")
    .map((row) => row.trim())
    .filter((row) => row !== "");
}

/** By its ASCII glyph or, for terrain that shares one (the gate, `Ω`), its own. */
function terrainOf(glyph: string): TileType {
  const type =
    TILE_TYPES.find((each) => TERRAIN[each].ascii === glyph) ?? TILE_TYPES.find((each) => TILES[each].char === glyph);
  if (type === undefined) throw new Error(`Nothing is drawn as "${glyph}".`);
  return type;
}

/** Reads a little map into the top left corner of a floor. Each `*` takes the next of `items`. */
export function readDrawing(
  picture: string,
  under: Readonly<Record<string, string>>,
  items: ItemId[],
  { monsters: kinds }: Ruleset = STANDARD_RULES,
): Drawing {
  const rows = rowsOf(picture);
  const map = new GameMap();
  const monsters: (Point & { kind: MonsterId })[] = [];
  const loose: (Point & { kind: ItemId })[] = [];
  let player: Point | undefined;
  rows.forEach((row, y) => {
    [...row].forEach((glyph, x) => {
      const kind = idsOf(kinds).find((id) => kinds[id].glyph === glyph);
      if (kind) monsters.push({ kind, x, y });
      if (glyph === "@") player = { x, y };
      if (glyph === "*") loose.push({ kind: items.shift() ?? "draught", x, y });
      const standsOn = kind !== undefined || glyph === "@" || glyph === "*";
      map.set({ x, y }, standsOn ? terrainOf(under[glyph] ?? ".") : terrainOf(glyph));
    });
  });
  if (map.find(TileType.Unknown).length > 0) throw new Error("A little map cannot have blanks.");
  return { map, width: rows[0]?.length ?? 0, height: rows.length, player, monsters, items: loose };
}
