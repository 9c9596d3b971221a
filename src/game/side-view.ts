import { MAP_WIDTH } from "../map/cells";
import type { GameMap } from "../map/game-map";
import { HOLES, TileType, WALKABLE } from "../map/tile";

/** What is remembered of a floor, seen from the side. It says nothing of north and south, so it is no map. */
export interface SideView {
  /** For each column, how many open tiles. */
  readonly open: readonly number[];
  readonly landmarks: readonly { readonly x: number; readonly type: TileType }[];
}

const LANDMARKS: readonly TileType[] = [
  TileType.StairsDown,
  TileType.StairsUp,
  TileType.Exit,
  TileType.Entrance,
  TileType.Altar,
  TileType.ClaimedAltar,
  TileType.Shrine,
];

export function sideViewOf(map: GameMap | undefined): SideView {
  const open = Array<number>(MAP_WIDTH).fill(0);
  const landmarks = new Map<number, SideView["landmarks"][number]>();
  map?.remembered.forEach((type, cell) => {
    const x = cell % MAP_WIDTH;
    if (WALKABLE[type] || HOLES[type]) open[x] = (open[x] ?? 0) + 1;
    if (HOLES[type] || LANDMARKS.includes(type)) landmarks.set(type * MAP_WIDTH + x, { x, type });
  });
  return { open, landmarks: [...landmarks.values()] };
}
