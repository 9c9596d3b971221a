import { ITEMS } from "../content/items";
import { MONSTERS, type MonsterId } from "../content/monsters";
import { TERRAIN } from "../content/terrain";
import { MAP_HEIGHT, MAP_WIDTH } from "../map/cells";
import { DIRECTIONS } from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import { type DrawnTile, readTiles, terrainDrawnAs } from "../world/drawing";
import { findRow, numberIn, PuzzleMistake, partsOf, quoted, type Written } from "./lines";
import { type Cell, type DrawnFloor, LIMITS } from "./puzzle";

/** A floor as the file has it. */
export interface WrittenFloor {
  readonly line: number;
  readonly rows: Written[];
  /** What follows the `=` of each glyph that is explained. */
  readonly legend: Map<string, Written>;
}

/** These lead to other zones, or belong to a whole run. */
const OF_A_RUN: readonly TileType[] = [
  TileType.Entrance,
  TileType.Gate,
  TileType.Trail,
  TileType.Sign,
  TileType.Altar,
  TileType.ClaimedAltar,
  TileType.DarkAltar,
  TileType.Winch,
  TileType.Portcullis,
  TileType.Threshold,
  TileType.Wayside,
  TileType.Reliquary,
];

const MANNERS = '"asleep", "guard", "health 3", "facing north" or "on ~"';

function monsterCell(kind: MonsterId, terrain: TileType): Cell {
  return { terrain, monster: { kind, isAsleep: false, isGuard: false } };
}

function drawnAs(glyph: string): DrawnTile | undefined {
  try {
    return readTiles([glyph])[0];
  } catch {
    // The reader's own message cannot know the line.
    return undefined;
  }
}

/** What a glyph means where the legend does not say. An item has no meaning without it. */
function usualCell(glyph: string): Cell | undefined {
  const tile = drawnAs(glyph);
  if (!tile || tile.holds === "item") return undefined;
  const { terrain, holds } = tile;
  return holds === "player" ? { terrain, isStart: true } : holds ? monsterCell(holds, terrain) : { terrain };
}

function withManner(cell: Cell, manner: Written): Cell {
  const [word = "", ...rest] = manner.text.split(/\s+/);
  const [text, { monster }] = [rest.join(" "), cell];
  const lower = word.toLowerCase();
  if (lower === "on") {
    const terrain = terrainDrawnAs(text);
    if (terrain !== undefined && WALKABLE[terrain]) return { ...cell, terrain };
    throw new PuzzleMistake(
      manner,
      `nothing can stand on ${quoted(text)}. Give the glyph of some ground, as in "on ~".`,
    );
  }
  if (!monster) throw new PuzzleMistake(manner, `${quoted(manner.text)} is only for a monster.`);
  if (lower === "asleep" && !text) return { ...cell, monster: { ...monster, isAsleep: true } };
  if (lower === "guard" && !text) return { ...cell, monster: { ...monster, isGuard: true } };
  if (lower === "health")
    return { ...cell, monster: { ...monster, health: numberIn({ ...manner, text }, "health", LIMITS.health) } };
  const facing = DIRECTIONS.find((direction) => direction === text.toLowerCase().replace(/[ -]/, ""));
  if (lower === "facing" && facing) return { ...cell, monster: { ...monster, facing } };
  throw new PuzzleMistake(manner, `${quoted(manner.text)} means nothing here. Write ${MANNERS}.`);
}

function explainedCell(meaning: Written): Cell {
  const [{ text } = meaning, ...manners] = partsOf(meaning);
  const terrain = TileType.Floor;
  const [kind, item] = [findRow(text, MONSTERS), findRow(text, ITEMS)];
  const isStart = text.toLowerCase() === "you";
  if (!kind && !item && !isStart)
    throw new PuzzleMistake(
      meaning,
      `there is no monster or item ${quoted(text)}. "hollowdeep codex" lists the names.`,
    );
  return manners.reduce(withManner, kind ? monsterCell(kind, terrain) : { terrain, item, isStart });
}

function checkShape({ line, rows }: WrittenFloor): void {
  const [first] = rows;
  if (!first)
    throw new PuzzleMistake({ line }, "this floor has no map. Draw one under it, with a wall of # all round.");
  const width = [...first.text].length;
  for (const [y, row] of rows.entries()) {
    const { length } = [...row.text];
    if (length > MAP_WIDTH || y >= MAP_HEIGHT)
      throw new PuzzleMistake(row, `a floor is at most ${MAP_WIDTH} tiles wide and ${MAP_HEIGHT} high.`);
    if (length !== width) throw new PuzzleMistake(row, `this row has ${length} tiles, and the first has ${width}.`);
    if (!(y === 0 || y === rows.length - 1 ? /^#+$/ : /^#.*#$/).test(row.text))
      throw new PuzzleMistake(row, "the floor is open at its edge. Draw a wall of # all round it.");
  }
}

/** Why a cell cannot be in a puzzle, if it cannot. */
function faultOf({ terrain, monster }: Cell): string | undefined {
  if (OF_A_RUN.includes(terrain)) return `the ${TERRAIN[terrain].name}`;
  return monster && MONSTERS[monster.kind].boss ? `the ${MONSTERS[monster.kind].name}` : undefined;
}

export function readFloor(floor: WrittenFloor): DrawnFloor {
  checkShape(floor);
  const cells = new Map<string, Cell | undefined>();
  for (const [glyph, meaning] of floor.legend) {
    if (glyph === "#") throw new PuzzleMistake(meaning, "# is always a wall. Choose another glyph, such as 1 or 2.");
    if (!floor.rows.some(({ text }) => text.includes(glyph)))
      throw new PuzzleMistake(meaning, `this floor's map has no ${quoted(glyph)}.`);
    cells.set(glyph, explainedCell(meaning));
  }
  return floor.rows.flatMap((row, y) =>
    [...row.text].map((glyph, x) => {
      const cell = cells.getOrInsertComputed(glyph, usualCell);
      const where = `${quoted(glyph)}, tile ${x + 1} of this row,`;
      if (!cell) {
        const cure = /\s/.test(glyph)
          ? "Draw bare ground as a full stop."
          : `Say under the map, as in "${glyph} = bomb".`;
        throw new PuzzleMistake(row, `${where} stands for nothing. ${cure}`);
      }
      const fault = faultOf(cell);
      if (fault) throw new PuzzleMistake(row, `${where} is ${fault}, which only a whole run can have.`);
      return { ...cell, x, y };
    }),
  );
}
