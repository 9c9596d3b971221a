import type { ItemId } from "../../src/content/items";
import type { MonsterId } from "../../src/content/monsters";
import { MAP_HEIGHT, MAP_WIDTH } from "../../src/map/cells";
import { GameMap } from "../../src/map/game-map";
import type { Point } from "../../src/map/geometry";
import type { DrawingKey } from "../../src/world/drawing";
import { readTiles, rowsOf } from "../../src/world/drawing";

export interface Drawing {
  readonly map: GameMap;
  readonly width: number;
  readonly height: number;
  readonly player: Point | undefined;
  readonly monsters: readonly (Point & { kind: MonsterId })[];
  readonly items: readonly (Point & { kind: ItemId })[];
}

/** Reads a little map into the top left corner of a floor. Each `*` takes the next of `items` off that list. */
export function readDrawing(picture: string, key: DrawingKey = {}, items: ItemId[] = []): Drawing {
  const rows = rowsOf(picture);
  const [width, height] = [rows.reduce((most, row) => Math.max(most, [...row].length), 0), rows.length];
  if (width > MAP_WIDTH || height > MAP_HEIGHT)
    throw new Error(`The map is ${width}x${height}, and a floor is at most ${MAP_WIDTH}x${MAP_HEIGHT}.`);
  const map = new GameMap();
  const monsters: (Point & { kind: MonsterId })[] = [];
  const loose: (Point & { kind: ItemId })[] = [];
  let player: Point | undefined;
  for (const { terrain, holds, ...at } of readTiles(rows, key)) {
    map.set(at, terrain);
    if (holds === "player") player = at;
    else if (holds === "item") loose.push({ kind: items.shift() ?? "draught", ...at });
    else if (holds) monsters.push({ kind: holds, ...at });
  }
  return { map, width, height, player, monsters, items: loose };
}
