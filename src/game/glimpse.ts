import type { Ruleset } from "../content/ruleset";
import type { ZoneId } from "../content/zones";
import { cellOf } from "../map/cells";
import { GameMap } from "../map/game-map";
import { grown, type Point, pointsOf, squareAround } from "../map/geometry";
import { HOLES, TileType } from "../map/tile";
import type { Thing } from "../systems/components";
import { isOverRoom } from "../systems/falling";
import { roomAt, roomNearest, roomsAndVaults } from "../systems/rooms";
import type { PlayedFloor } from "../systems/stage";
import { shutOff } from "../systems/ways";
import { partUnder, type Room } from "../world/zone";
import { copyOf } from "./snapshot";

/** Where a glimpsed floor lies. */
interface GlimpseSetting {
  readonly zone: ZoneId;
  /** Its depth, counted on from the top of the player's zone. */
  readonly level: number;
  readonly hasBelow: boolean;
  /** What is seen through those of its holes that lie right under the player's. */
  readonly deeper: readonly Glimpse[];
}

/**
 * The rooms of a frozen floor that lie beyond the holes, cracks and chains that the player has seen. It is a copy,
 * from which `across/` works out its forecasts; the screen and the bots get only those.
 */
export interface Glimpse extends GlimpseSetting {
  /** Its map is unknown outside those rooms and their walls. */
  readonly floor: PlayedFloor;
  /** Vaults included. */
  readonly rooms: readonly Room[];
  readonly things: readonly Thing[];
  /** Tiles that something outside those rooms may hit within a turn. */
  readonly menaced: readonly Point[];
  /** Those of them at which it has aimed a blow. */
  readonly marked: readonly Point[];
}

/** The tiles of the active floor that let the player see down. */
export const VIEWS_DOWN = [TileType.Hole, TileType.Chain, TileType.Cracked, TileType.Trapdoor] as const;

/** A crack in the floor over rock shows nothing. */
export function isBlind(floor: PlayedFloor, type: TileType, at: Point): boolean {
  return type === TileType.Cracked && !isOverRoom(floor, at);
}

/** The tiles that the player knows of, through which the floor above can be seen. */
export function openingsUp({ map, skylights = [] }: PlayedFloor, { numbers }: Ruleset): Point[] {
  return [
    ...map.asKnown().find(TileType.ChainFoot),
    ...skylights.filter((at) => numbers.freeClimb && map.isExplored(at)),
  ];
}

/** The same, for a floor below. */
export function openingsDown(here: PlayedFloor, lower: PlayedFloor, { numbers }: Ruleset): Point[] {
  const map = here.map.asKnown();
  const isSounded = (tile: Point): boolean => map.isExplored(tile) && !lower.map.is(tile, HOLES);
  const parts = numbers.sounding ? lower.rooms.flatMap((room) => partsOf(here, room)) : [];
  return [
    ...map.find(...VIEWS_DOWN).filter((tile) => !isBlind(here, map.typeAt(tile), tile)),
    ...parts.flatMap((part) => pointsOf(part).find(isSounded) ?? []),
  ];
}

/** A room below, cut where the floor over it is divided between two zones. */
function partsOf({ beneath }: PlayedFloor, room: Room): Room[] {
  return beneath?.map((underlay) => partUnder(underlay, room)) ?? [room];
}

/** A top floor as it will be found from one zone above, without the chains of the other. */
export function withoutChains(floor: PlayedFloor, from: ZoneId): PlayedFloor {
  const others = floor.chains?.flatMap(({ zone }) => (zone === from ? [] : zone)) ?? [];
  if (others.length === 0) return floor;
  const copy = { ...floor, map: floor.map.fork() };
  shutOff(copy, others);
  return copy;
}

export function roomsBeyond(floor: PlayedFloor, openings: readonly Point[]): Room[] {
  const seen = new Set(openings.map((opening) => roomNearest(floor, opening)));
  return roomsAndVaults(floor).filter((room) => seen.has(room));
}

/** A blast, or a step and a bite. */
const WITHIN_A_TURN = 2;

function reachOf({ position, windUp, bomb, mind }: Thing): Point[] {
  const near = bomb || mind?.awake ? pointsOf(squareAround(position, WITHIN_A_TURN)) : [];
  return [...near, ...(windUp?.tiles ?? [])];
}

export function glimpseOf(
  floor: PlayedFloor,
  entities: readonly Thing[],
  rooms: readonly Room[],
  setting: GlimpseSetting,
): Glimpse {
  const tiles = new Uint8Array(floor.map.tiles.length);
  for (const tile of rooms.flatMap((room) => pointsOf(grown(room, 1)))) tiles[cellOf(tile)] = floor.map.typeAt(tile);
  const isShown = (point: Point): boolean => rooms.some((room) => room === roomAt(floor, point));
  return {
    ...setting,
    floor: {
      ...floor,
      map: new GameMap(tiles, tiles.map(Math.sign), tiles),
      rooms: floor.rooms.filter((room) => rooms.includes(room)),
      patches: floor.patches.filter(isShown),
      roomsEntered: [],
      sightings: [],
      relics: [],
    },
    rooms,
    things: entities.filter(({ position }) => isShown(position)).map(copyOf),
    menaced: entities.flatMap((thing) => (isShown(thing.position) ? [] : reachOf(thing))).filter(isShown),
    marked: entities
      .flatMap(({ position, windUp }) => (isShown(position) ? [] : (windUp?.tiles ?? [])))
      .filter(isShown),
  };
}
