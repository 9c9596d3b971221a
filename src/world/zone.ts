import type { ItemId } from "../content/items";
import type { MonsterId } from "../content/monsters";
import type { PlaceId } from "../content/places";
import type { RelicId } from "../content/relics";
import type { ZoneKind } from "../content/zone-row";
import type { ZoneId } from "../content/zones";
import type { GameMap } from "../map/game-map";
import { contains, type Point, type Rectangle } from "../map/geometry";

/** A room's inner floor area. */
export type Room = Rectangle;

/** A tile that leads to another zone, or a sign about one. */
export interface Waymark extends Point {
  readonly zone: ZoneId;
}

/** The columns of a bottom floor, from `west` up to but not including `east`, that lie over one zone's top floor. */
export interface Underlay {
  readonly zone: ZoneId;
  readonly west: number;
  readonly east: number;
}

export type Ware = RelicId | ItemId;

/** A place as it lies on a floor. The point is where its offer is made. */
export interface PlaceSite extends Point {
  readonly id: PlaceId;
  /** In its doorway. */
  readonly sign: Point;
  /** It offers the first of these that the player lacks. */
  readonly wares: readonly Ware[];
  readonly taken?: true;
}

export interface Arena {
  readonly room: Room;
  readonly door: Point;
}

export interface DungeonFloor {
  readonly map: GameMap;
  /** By walking distance from `entry`. Empty outdoors. */
  readonly rooms: readonly Room[];
  /** 0 is the top floor. */
  readonly depth: number;
  readonly stairsDown?: Point;
  readonly stairsUp?: Point;
  /** Where the player arrives: `stairsUp`, or on a top floor the way back up. */
  readonly entry: Point;
  /** The threat that each room's monsters add up to. */
  readonly intensity: number;
  /** These three are replaced when a zone is shut. A top floor has a way at `entry` for each zone that it can be entered from. */
  ways: readonly Waymark[];
  signs: readonly Waymark[];
  /** On a top floor, the feet of the chains that hang from each zone above. */
  chains?: readonly Waymark[];
  /** The altar offers the first three of these that the player lacks. */
  readonly relics: readonly RelicId[];
  readonly arena?: Arena;
  /** Of a bottom floor, from west to east. Replaced when one of two is shut. */
  beneath?: readonly Underlay[];
  /** The offers in its side rooms. Replaced when an offer is taken. */
  places?: readonly PlaceSite[];
  /** Barred cells that are entered from above. They are not among the rooms, and hold nothing needed to finish. */
  readonly vaults?: readonly Room[];
  /** The ids of the two-floor set pieces that have a part here. */
  readonly setPieces?: readonly string[];
}

/** The zone whose top floor lies under a tile of a bottom floor. */
export function zoneUnder({ beneath }: Pick<DungeonFloor, "beneath">, { x }: Point): ZoneId | undefined {
  return beneath?.find(({ west, east }) => x >= west && x < east)?.zone;
}

/** The part of a top floor's room that lies under some columns. It may have no width. */
export function partUnder({ west, east }: Underlay, room: Room): Room {
  const x = Math.max(west, room.x);
  return { ...room, x, width: Math.max(0, Math.min(east, room.x + room.width) - x) };
}

export function inArena({ arena }: DungeonFloor, point: Point): boolean {
  return arena !== undefined && contains(arena.room, point);
}

export type Tier = 0 | 1 | 2 | 3;

export interface MonsterSpawn extends Point {
  readonly kind: MonsterId;
  readonly tier: Tier;
  readonly awake: boolean;
  /** It holds this post until the player comes well into its room. */
  readonly guard?: true;
}

interface ItemSpawn extends Point {
  readonly kind: ItemId;
}

export interface Spawns {
  readonly monsters: MonsterSpawn[];
  readonly items: ItemSpawn[];
}

/** A floor as the generator leaves it, with what is to be spawned on it. */
export type DugFloor = DungeonFloor & Spawns;

export interface Zone<F extends DungeonFloor = DungeonFloor> {
  readonly id: ZoneId;
  readonly name: string;
  readonly kind: ZoneKind;
  readonly floors: readonly F[];
}
