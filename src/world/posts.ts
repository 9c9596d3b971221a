import type { MonsterRow } from "../content/monster-row";
import type { Bounds } from "../content/set-pieces/row";
import type { GameMap } from "../map/game-map";
import { cheapest, distance, line, neighbours, type Point } from "../map/geometry";
import { HOLES, TileType, TRANSPARENT } from "../map/tile";
import { LONG_REACH } from "./company";

/** Where a room's monsters stand, when that is not just where they would fight best. */
export interface Formation {
  readonly round: Point;
  readonly stand: Bounds;
  readonly apart?: number | undefined;
  /** Whether something can be dropped on a tile. */
  readonly isCovered?: (tile: Point) => boolean;
}

/** What a monster knows of its room when it chooses where to stand. */
interface Vantage {
  readonly map: GameMap;
  readonly doorways: readonly Point[];
  /** The doorway that the player is likely to come by. */
  readonly wayIn: Point;
  readonly fellows: readonly Point[];
  readonly formation: Formation | undefined;
}

/** A guard comes for a player two tiles off, so any nearer to a doorway it could be fought from there. */
const CLEAR_OF_DOORS = 3;

export function homeOf({ traits = [] }: MonsterRow): TileType | undefined {
  return traits.includes("aquatic") ? TileType.Water : traits.includes("skulks") ? TileType.Grass : undefined;
}

export function exposureOf(tile: Point, doorways: readonly Point[]): number {
  return Math.max(0, ...doorways.map((door) => CLEAR_OF_DOORS - distance(door, tile)));
}

function strayOf(tile: Point, { round, stand, apart = 0, isCovered }: Formation, fellows: readonly Point[]): number {
  const steps = distance(tile, round);
  const crowding = Math.max(0, ...fellows.map((fellow) => apart - distance(fellow, tile)));
  return 10 * Math.max(0, stand[0] - steps, steps - stand[1]) + 5 * crowding + (isCovered?.(tile) === false ? 3 : 0);
}

/**
 * The best of these tiles for a monster. Out of a formation, what acts from afar stands back, in sight of the way in,
 * and the rest stand in front of it, by a hole or pit if there is one: a player who walks in can shove them into it.
 */
export function choosePost(row: MonsterRow, tiles: readonly Point[], outlook: Vantage): Point | undefined {
  const { map, doorways, wayIn, fellows, formation } = outlook;
  const standsBack = row.attacks?.some(({ range }) => range >= LONG_REACH) ?? false;
  const home = homeOf(row);
  const isDrop = (tile: Point): boolean => map.is(tile, HOLES) || map.typeAt(tile) === TileType.Pit;
  const placing = (tile: Point): number => {
    const range = distance(tile, wayIn);
    if (formation) return strayOf(tile, formation, fellows);
    if (!standsBack) return Math.abs(range - CLEAR_OF_DOORS) - (neighbours(tile).some(isDrop) ? 3 : 0);
    return Math.abs(range - LONG_REACH) + (line(wayIn, tile).every((each) => map.is(each, TRANSPARENT)) ? 0 : 4);
  };
  return cheapest(
    tiles,
    (tile) => (formation ? 4 : 6) * exposureOf(tile, doorways) + placing(tile) - (map.typeAt(tile) === home ? 8 : 0),
  );
}
