import { ITEMS } from "../content/items";
import { MONSTERS, type MonsterId } from "../content/monsters";
import { TERRAIN } from "../content/terrain";
import { cached } from "../data/cached";
import { MAP_HEIGHT, MAP_WIDTH } from "../map/cells";
import { DIRECTIONS } from "../map/geometry";
import { TILE_TYPES, TileType, WALKABLE } from "../map/tile";
import { meaningOf, terrainDrawnAs } from "../world/drawing";
import { findRow, numberIn, PuzzleMistake, partsOf, quoted, unknownName, type Written } from "./lines";
import { type Cell, type DrawnFloor, LIMITS } from "./puzzle";
import { inUsualSigns, usualSign } from "./retyped";
import type { WrittenFloor } from "./sections";

/** These lead to other zones, or belong to a whole run. */
const OF_A_RUN: readonly TileType[] = [
  TileType.Entrance,
  TileType.Gate,
  TileType.Trail,
  TileType.Sign,
  TileType.Altar,
  TileType.ClaimedAltar,
  TileType.DarkAltar,
  TileType.Portcullis,
  TileType.Threshold,
  TileType.Wayside,
  TileType.Reliquary,
];

const MANNERS = '"asleep", "guard", "health 3", "facing north", "on ~" or "in strongbox"';

function monsterCell(kind: MonsterId, terrain: TileType): Cell {
  return { terrain, monster: { kind, isAsleep: false, isGuard: false } };
}

/** What a sign means where the legend does not say. An item has no meaning without it. */
function usualCell(sign: string): Cell | undefined {
  const meaning = meaningOf(sign);
  if (meaning === undefined || meaning === "item") return undefined;
  if (typeof meaning === "number") return { terrain: meaning };
  return meaning === "player" ? { terrain: TileType.Floor, isStart: true } : monsterCell(meaning, TileType.Floor);
}

function terrainNamed(text: string): TileType | undefined {
  const found = findRow(text, Object.fromEntries(TILE_TYPES.slice(1).map((type) => [TileType[type], TERRAIN[type]])));
  return TILE_TYPES.find((type) => TileType[type] === found);
}

function withManner(cell: Cell, manner: Written): Cell {
  const [word = "", ...rest] = manner.text.split(/\s+/);
  const [text, { monster }] = [rest.join(" "), cell];
  const lower = word.toLowerCase();
  if (lower === "on" || lower === "in") {
    const terrain = terrainDrawnAs(usualSign(text)) ?? terrainNamed(text);
    if (terrain !== undefined && cell.item && TERRAIN[terrain].casket) return { ...cell, terrain };
    if (terrain !== undefined && WALKABLE[terrain]) return { ...cell, terrain };
    throw new PuzzleMistake(
      manner,
      `nothing can stand on ${quoted(text)}. Name some ground, or give its sign, as in "on ~".`,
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
  const isStart = /^(you|me|player|hero)$/i.test(text);
  const named = terrainNamed(text);
  if (kind) return manners.reduce(withManner, monsterCell(kind, terrain));
  if (item || isStart) return manners.reduce(withManner, { terrain, item, isStart });
  if (named === undefined) {
    const rows = [MONSTERS, ITEMS, TERRAIN].flatMap((table) => Object.values<{ name: string }>(table));
    throw unknownName({ ...meaning, text }, "monster, item or terrain", rows);
  }
  if (manners[0]) throw new PuzzleMistake(meaning, `${quoted(manners[0].text)} is not for terrain.`);
  return { terrain: named };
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

function readFloor(floor: WrittenFloor): DrawnFloor {
  checkShape(floor);
  const cells = new Map<string, Cell | undefined>();
  for (const [sign, meaning] of floor.legend) {
    if (sign === "#") throw new PuzzleMistake(meaning, "# is always a wall. Choose another sign, such as 1 or 2.");
    if (!floor.rows.some(({ text }) => text.includes(sign)))
      throw new PuzzleMistake(meaning, `this floor's map has no ${quoted(sign)}.`);
    cells.set(sign, explainedCell(meaning));
  }
  return floor.rows.flatMap((row, y) =>
    [...row.text].map((sign, x) => {
      const cell = cached(cells, sign, usualCell);
      const where = `${quoted(sign)}, tile ${x + 1} of this row,`;
      if (!cell) {
        const cure = /\s/.test(sign)
          ? "Draw bare ground as a full stop."
          : `Say under the map, as in "${sign} = bomb".`;
        throw new PuzzleMistake(row, `${where} stands for nothing. ${cure}`);
      }
      const fault = faultOf(cell);
      if (fault) throw new PuzzleMistake(row, `${where} is ${fault}, which only a whole run can have.`);
      const { casket, name } = TERRAIN[cell.terrain];
      if (casket && !cell.item)
        throw new PuzzleMistake(row, `${where} holds no prize. Say under the map, as in "${sign} = bomb, in ${name}".`);
      return { ...cell, x, y };
    }),
  );
}

export function readFloors(floors: readonly WrittenFloor[]): DrawnFloor[] {
  return inUsualSigns(floors).map(readFloor);
}
