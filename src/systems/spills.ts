import { CELL_COUNT, cellOf } from "../map/cells";
import { neighbours, type Point } from "../map/geometry";
import { HOLES, TileType } from "../map/tile";
import type { Weight } from "./components";
import { dropWeight } from "./falling";
import { reshape } from "./reshape";
import type { Stage } from "./stage";

/** What each liquid is called on its way down. */
export const LIQUIDS: ReadonlyMap<TileType, Weight> = new Map([
  [TileType.Water, "running water"],
  [TileType.Oil, "running oil"],
]);

/** The tiles that pass a test and are joined to some of these, the nearest first. */
export function joined(from: readonly Point[], holds: (tile: Point) => boolean): Point[] {
  const found: Point[] = [];
  const tried = new Uint8Array(CELL_COUNT);
  const reach = (tile: Point): void => {
    if (tried[cellOf(tile)] !== 0) return;
    tried[cellOf(tile)] = 1;
    if (holds(tile)) found.push(tile);
  };
  for (const tile of from) reach(tile);
  for (const tile of found) for (const side of neighbours(tile)) reach(side);
  return found;
}

export function touchesHole({ map }: Stage, tile: Point): boolean {
  return neighbours(tile).some((side) => map.is(side, HOLES));
}

/** Ground that the player has never seen may be wet. */
function doubtUnseen(stage: Stage, tiles: readonly Point[]): void {
  stage.unsure ||= !stage.landingRoom && tiles.some((tile) => stage.map.typeAt(tile) === TileType.Unknown);
}

/** Lets a liquid that is on or beside these tiles run down a hole that it reaches, leaving the floor dry. */
export function drain(stage: Stage, liquid: TileType, tiles: readonly Point[]): void {
  const { map } = stage;
  const weight = LIQUIDS.get(liquid);
  const pool = joined(tiles, (tile) => map.typeAt(tile) === liquid && stage.isInBounds(tile));
  const rim = pool.flatMap((tile) => neighbours(tile));
  const hole = [...tiles, ...rim].find((tile) => map.is(tile, HOLES));
  doubtUnseen(stage, rim);
  if (!weight || !hole) return;
  for (const tile of pool) reshape(stage, tile, TileType.Floor);
  dropWeight(stage, hole, weight, pool.length);
}

/** A hole has just opened, and whatever stands beside it runs in. */
export function drainInto(stage: Stage, hole: Point): void {
  for (const liquid of LIQUIDS.keys()) {
    const wet = neighbours(hole).filter((side) => stage.map.typeAt(side) === liquid);
    if (wet.length > 0) drain(stage, liquid, [hole, ...wet]);
  }
}

export function openSluice(stage: Stage, at: Point): void {
  doubtUnseen(stage, neighbours(at));
  const liquid = neighbours(at)
    .map((side) => stage.map.typeAt(side))
    .find((type) => LIQUIDS.has(type));
  reshape(stage, at, liquid ?? TileType.Rubble);
  if (liquid) drain(stage, liquid, [at]);
}
