import type { TileType } from "../map/tile";
import type { ItemId } from "./items";
import type { MonsterId } from "./monsters";
import type { Legend } from "./notation";

export type ZoneKind = "overworld" | "minor" | "boss";

/** Monsters that belong together, front rank first: those of tier 0, and those that tiers 1 and 2 add. */
export type Group = readonly [readonly MonsterId[], readonly MonsterId[], readonly MonsterId[]];

/** Terrain put into a room (or an outdoor clearing) with some chance: as one patch, or tile by tile. */
export interface Feature {
  readonly terrain: TileType;
  readonly chance: number;
  readonly size: readonly [number, number];
  readonly scattered?: true;
  /** The fewest steps between two of its scattered tiles. */
  readonly apart?: number;
}

/** A given item, or any one of a sort. */
export type Find = ItemId | "weapons" | "tools" | "consumables";

/** What stands beside the two holes over a keeper: the one that it is under, and the other. */
export interface Load {
  readonly over: readonly TileType[];
  readonly aside: readonly TileType[];
}

/** The keeper's room, and the loft over it. The seed takes one of each list of choices. */
export interface Lair {
  /** All of it is laid, whatever its chance. */
  readonly ground: readonly Feature[];
  readonly attendants: readonly Group[];
  /** One lies in the room, near enough to a landing that a careless drop destroys it. */
  readonly prizes: readonly Find[];
  /** Each has something that makes the keeper worse, unless the lodgers do. */
  readonly loads: readonly Load[];
  /** Who lives in the loft, to be shoved or lured down. */
  readonly lodgers: readonly Group[];
}

/** A hand-made room or landmark, in the terrain's signs. `m` is a monster's place and `*` an item's. */
export interface SetPiece {
  readonly rows: readonly string[];
  readonly legend?: Legend;
  readonly group: Group;
}

/** `basic` is the walls' colour among 8 or 16. The rest, indexes for near and far, is kept for programs that read it. */
export interface ZonePalette {
  readonly wall: readonly [number, number];
  readonly wallFace: readonly [number, number];
  readonly ground: readonly [number, number];
  readonly basic: 1 | 2 | 3 | 5 | 6 | 7;
}

/** An overworld zone's terrain: on its heights, in its hollows, round those, at its edge, and dotted about. */
export interface Landscape {
  readonly high: TileType;
  readonly low: TileType;
  readonly fringe: TileType;
  readonly rim: TileType;
  readonly lone: readonly TileType[];
  /** The heights, from about -1 to 1, at which each begins. */
  readonly levels: { readonly high: number; readonly fringe: number; readonly low: number };
}

export interface ZoneRow {
  readonly name: string;
  readonly kind: ZoneKind;
  /** Its one idea, as its sign gives it. */
  readonly about: string;
  /** The id of the overworld zone that holds a dungeon's entrance. */
  readonly parent?: string;
  /** What a minor dungeon's seal takes from the boss. */
  readonly sealTakes?: string;
  /** A minor dungeon with this has two floors, and one without it has one. */
  readonly alwaysDeep?: true;
  /** Of the top floor: the most threat that a room's monsters of tier 0 add up to. */
  readonly intensity: number;
  readonly palette: ZonePalette;
  readonly landscape?: Landscape;
  readonly features: readonly Feature[];
  readonly setPieces: readonly SetPiece[];
  /** Groups that come for the player. */
  readonly groups: readonly Group[];
  /** Groups that hold their posts. Each has a member that makes waiting at the door a mistake. */
  readonly guards?: readonly Group[];
  /** The share of plain rooms that have guards. A lair and its loft always do. */
  readonly guarded?: number;
  /** A group that falls well short of the intensity is joined by one of these that makes it up. */
  readonly stragglers: readonly MonsterId[];
  /** What is dealt out over each floor's rooms, from the top floor down. */
  readonly finds?: readonly (readonly (Find | "shrine")[])[];
  /** What may stand by a hole over a plain room. */
  readonly cargo?: readonly TileType[];
  readonly lair?: Lair;
  /** The boss's rooms, all of one size, in the terrain's signs. The seed stacks some of them. */
  readonly arenas?: readonly (readonly string[])[];
}
