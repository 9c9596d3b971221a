import type { TileType } from "../map/tile";
import type { ItemId } from "./items";
import type { LoadId } from "./loads";
import type { MonsterId } from "./monsters";

export type ZoneKind = "overworld" | "minor" | "boss";

/** Terrain put into a room (or an outdoor clearing) with some chance: as one patch, or tile by tile. */
export interface Feature {
  readonly terrain: TileType;
  readonly chance: number;
  readonly size: readonly [number, number];
  readonly scattered?: true;
}

/** How common each is, beside the others. */
export type Shares<Id extends string> = Readonly<Partial<Record<Id, number>>>;

/** A given item, or any one of a sort. */
export type Find = ItemId | "weapons" | "tools" | "consumables";

export interface ZoneRow {
  readonly name: string;
  readonly kind: ZoneKind;
  /** Its one idea, as its sign gives it. */
  readonly about: string;
  /** What a minor dungeon's seal takes from the boss. */
  readonly sealTakes?: string;
  /** A minor dungeon with this has two floors, and one without it has one unless it comes first. */
  readonly alwaysDeep?: true;
  /** Of the top floor: the most threat that a room's monsters of tier 0 add up to. */
  readonly intensity: number;
  /** Among 8 or 16 colours. */
  readonly wallColour: 1 | 2 | 3 | 5 | 6 | 7;
  readonly features: readonly Feature[];
  /** The monsters that its rooms are peopled from. */
  readonly dwellers: Shares<MonsterId>;
  /** The share of plain rooms that have guards. */
  readonly guarded?: number;
  /** The loads that it keeps. */
  readonly stores: Shares<LoadId>;
  /** By master: what each floor with an arena has in its other rooms, for a player who has wasted the arena's own. */
  readonly spares?: Readonly<Partial<Record<MonsterId, readonly LoadId[]>>>;
  /** What is dealt out over each floor's rooms, from the top floor down. */
  readonly finds?: readonly (readonly (Find | "shrine")[])[];
}
