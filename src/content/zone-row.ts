import type { TileType } from "../map/tile";
import type { MonsterId } from "./monsters";

export type ZoneKind = "overworld" | "minor" | "boss";

/** Monsters that belong together, front rank first: those of tier 0, and those that tiers 1 and 2 add. */
export type Group = readonly [readonly MonsterId[], readonly MonsterId[], readonly MonsterId[]];

/** Terrain put into a room (or an outdoor clearing) with some chance: as one patch, or tile by tile. */
export interface Feature {
  readonly terrain: TileType;
  readonly chance: number;
  readonly size: readonly [number, number];
  readonly scattered?: true;
}

/** A hand-made room or landmark, in the terrain's ASCII glyphs. `m` is a monster's place and `*` an item's. */
export interface SetPiece {
  readonly rows: readonly string[];
  readonly group: Group;
}

/** Indexes into the 256-colour palette, near the player and far off; `basic` is for 8 and 16 colours. */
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
  /** It is never the minor dungeon with one floor. */
  readonly alwaysDeep?: true;
  /** Of the top floor. */
  readonly intensity: number;
  readonly palette: ZonePalette;
  readonly landscape?: Landscape;
  readonly features: readonly Feature[];
  readonly setPieces: readonly SetPiece[];
  readonly groups: readonly Group[];
  /** Added to a group while intensity is left over. */
  readonly stragglers: readonly MonsterId[];
}
