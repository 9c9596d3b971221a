import type { HeroId } from "../content/heroes";
import type { MasterId } from "../content/masters";
import type { ZoneId } from "../content/zones";
import type { EntityId } from "../ecs/components";
import { GameMap } from "../map/game-map";
import { TileType } from "../map/tile";
import type { Cause, Thing } from "../systems/components";
import type { PlayedFloor } from "../systems/stage";
import type { RunPlan } from "../world/plan";

export interface Place {
  readonly zone: ZoneId;
  readonly depth: number;
}

export interface RunOptions {
  /** Normalised. */
  readonly seed: string;
  /** The Warden, rung 1 and the seed's own choice of master, if not given. */
  readonly hero?: HeroId;
  readonly difficulty?: number;
  readonly master?: MasterId;
  readonly wizard?: boolean;
  readonly noMonsters?: boolean;
  readonly start?: Place;
}

export type Outcome = { readonly result: "won" } | { readonly result: "died"; readonly killedBy: Cause };

/** What belongs to a run and to none of its floors. */
export interface RunState {
  readonly options: RunOptions;
  /** The player's turns so far. */
  readonly turn: number;
  /** A game that is one little zone, such as a puzzle, has none. */
  readonly plan?: RunPlan;
  /** The zones entered, in order, and the highest tier of monster in each. */
  readonly route: readonly { readonly zone: ZoneId; readonly tier: number }[];
  readonly kills: number;
  readonly outcome?: Outcome;
}

export interface FloorSnapshot extends Omit<PlayedFloor, "map"> {
  readonly zone: ZoneId;
  /** A character for each cell, row by row: the code of "0" plus its `TileType`. */
  readonly tiles: string;
  /** The same, as the fog shows it: "0" for a cell never seen. */
  readonly remembered: string;
  readonly entities: readonly Thing[];
}

/** A whole run as plain data. A frozen floor is the same object in every snapshot until the player returns. */
export interface RunSnapshot extends RunState {
  readonly nextId: EntityId;
  /** The queues of falling things, each in the zone that it is bound for. */
  readonly falling: readonly Thing[];
  readonly floors: readonly FloorSnapshot[];
}

/** Far above any real id, so that what a preview spawns still acts last. */
export const FIRST_IMAGINED_ID = 1_000_000_000;

/** The code of the character for tile type 0. */
export const TILE_ZERO = 48;

// Every turn takes a snapshot, and these loops are ten times as quick as `map` and a spread.
function cellsToText(cells: Uint8Array): string {
  const codes = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) codes[cell] = (cells[cell] ?? 0) + TILE_ZERO;
  return Reflect.apply(String.fromCharCode, undefined, codes);
}

function textToCells(text: string): Uint8Array {
  const cells = new Uint8Array(text.length);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = text.charCodeAt(cell) - TILE_ZERO;
  return cells;
}

export function copyOf<T extends Thing>(thing: T): T {
  return { ...thing };
}

export function snapshotFloor(zone: ZoneId, { map, ...floor }: PlayedFloor, entities: readonly Thing[]): FloorSnapshot {
  return {
    ...floor,
    zone,
    tiles: cellsToText(map.tiles),
    remembered: cellsToText(map.remembered),
    entities: entities.map(copyOf),
  };
}

export function restoreFloor({
  zone: _zone,
  entities: _entities,
  tiles,
  remembered,
  ...floor
}: FloorSnapshot): PlayedFloor {
  const memory = textToCells(remembered);
  const explored = memory.map((type) => (type === TileType.Unknown ? 0 : 1));
  return { ...floor, map: new GameMap(textToCells(tiles), explored, memory) };
}
