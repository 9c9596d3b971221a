import type { MonsterRow } from "../content/monster-row";
import type { GameMap } from "../map/game-map";
import { cheapest, distance, line, neighbours, type Point } from "../map/geometry";
import { HOLES, TileType, TRANSPARENT } from "../map/tile";

/** What a monster knows of its room when it chooses where to stand. */
export interface Outlook {
  readonly map: GameMap;
  readonly doorways: readonly Point[];
  /** The doorway that the player is likely to come by. */
  readonly wayIn: Point;
  /** Where something will land from above, if it will. */
  readonly landing: Point | undefined;
}

/** A guard comes for a player two tiles off, so any nearer to a doorway it could be fought from there. */
const CLEAR_OF_DOORS = 3;
const SHOOTING_DISTANCE = 5;

export function homeOf({ traits = [] }: MonsterRow): TileType | undefined {
  return traits.includes("aquatic") ? TileType.Water : traits.includes("skulks") ? TileType.Grass : undefined;
}

/**
 * The best of these tiles for a monster. What acts from afar stands back, in sight of the way in. The rest stand
 * in front of it, by a hole or pit if there is one: a player who walks in has something to shove them into.
 */
export function choosePost(row: MonsterRow, tiles: readonly Point[], outlook: Outlook): Point | undefined {
  const { map, doorways, wayIn, landing } = outlook;
  const standsBack = row.attacks?.some(({ range }) => range >= SHOOTING_DISTANCE) ?? false;
  const home = homeOf(row);
  const isDrop = (tile: Point): boolean => map.is(tile, HOLES) || map.typeAt(tile) === TileType.Pit;
  const placing = (tile: Point): number => {
    const range = distance(tile, wayIn);
    if (landing) return Math.max(1, distance(tile, landing));
    if (!standsBack) return Math.abs(range - CLEAR_OF_DOORS) - (neighbours(tile).some(isDrop) ? 3 : 0);
    return Math.abs(range - SHOOTING_DISTANCE) + (line(wayIn, tile).every((each) => map.is(each, TRANSPARENT)) ? 0 : 4);
  };
  return cheapest(tiles, (tile) => {
    const exposure = Math.max(0, ...doorways.map((door) => CLEAR_OF_DOORS - distance(door, tile)));
    return 6 * exposure + placing(tile) - (map.typeAt(tile) === home ? 8 : 0);
  });
}
