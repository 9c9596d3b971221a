import type { Ruleset } from "../content/ruleset";
import { cellOf } from "../map/cells";
import { GameMap } from "../map/game-map";
import { grown, type Point, pointsOf } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Thing } from "../systems/components";
import { isOverRoom } from "../systems/falling";
import { roomAt, roomNearest, roomsAndVaults } from "../systems/rooms";
import type { PlayedFloor } from "../systems/stage";
import type { Room } from "../world/zone";
import { copyOf } from "./snapshot";

/**
 * The rooms of a frozen floor that lie beyond the holes, cracks and chains that the player has seen. It is a copy,
 * from which `across/` works out its forecasts; the screen and the bots get only those.
 */
export interface Glimpse {
  /** Its map is unknown outside those rooms and their walls. */
  readonly floor: PlayedFloor;
  /** Vaults included. */
  readonly rooms: readonly Room[];
  readonly things: readonly Thing[];
}

/** The tiles of the active floor that let the player see down. */
export const VIEWS_DOWN = [TileType.Hole, TileType.Chain, TileType.Cracked, TileType.Trapdoor] as const;

/** A crack in the floor over rock shows nothing. */
export function isBlind(floor: PlayedFloor, type: TileType, at: Point): boolean {
  return type === TileType.Cracked && !isOverRoom(floor, at);
}

/** The tiles that the player knows of on one floor, through which the next floor up or down can be seen. */
export function openingsOf(here: PlayedFloor, other: PlayedFloor, { numbers }: Ruleset): Point[] {
  const map = here.map.asKnown();
  const isSeen = (tile: Point): boolean => map.isExplored(tile);
  if (other.depth < here.depth) {
    const skylights = numbers.freeClimb ? (here.skylights ?? []) : [];
    return [...map.find(TileType.ChainFoot), ...skylights.filter(isSeen)];
  }
  const sounded = numbers.sounding ? other.rooms.flatMap((room) => pointsOf(room).find(isSeen) ?? []) : [];
  return [...map.find(...VIEWS_DOWN).filter((tile) => !isBlind(here, map.typeAt(tile), tile)), ...sounded];
}

export function roomsBeyond(floor: PlayedFloor, openings: readonly Point[]): Room[] {
  const seen = new Set(openings.map((opening) => roomNearest(floor, opening)));
  return roomsAndVaults(floor).filter((room) => seen.has(room));
}

export function glimpseOf(floor: PlayedFloor, entities: readonly Thing[], rooms: readonly Room[]): Glimpse {
  const tiles = new Uint8Array(floor.map.tiles.length);
  for (const tile of rooms.flatMap((room) => pointsOf(grown(room, 1)))) tiles[cellOf(tile)] = floor.map.typeAt(tile);
  const isShown = (point: Point): boolean => rooms.some((room) => room === roomAt(floor, point));
  return {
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
  };
}
