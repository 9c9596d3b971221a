import { SAFE, SAFE_GROUND } from "../content/terrain";
import type { PlayerView } from "../game/view";
import {
  contains,
  type Direction,
  distance,
  neighbours,
  type Point,
  STRAIGHT_DIRECTIONS,
  same,
  toward,
} from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import { inArena } from "../world/zone";
import type { Stop } from "./destination";

/** The next tile of a run: straight on in the open, and round the bends of a corridor as far as its end. */
export function runOn(view: PlayerView, direction: Direction, cameFrom: Point | undefined): Point | Stop {
  const { map, floor } = view;
  const here = view.player.position;
  const inCorridor = (tile: Point): boolean =>
    floor.rooms.length > 0 && !floor.rooms.some((room) => contains(room, tile));
  const ifSafe = (tile: Point): Point | Stop => {
    if (map.is(tile, SAFE) && !(floor.arena && same(here, floor.arena.door) && inArena(floor, tile))) return tile;
    return { why: map.is(tile, WALKABLE) || map.typeAt(tile) === TileType.Hole ? "danger" : "end" };
  };
  if (!cameFrom) return ifSafe(toward(here, direction));
  if (!map.is(here, SAFE_GROUND) && map.typeAt(here) !== TileType.OpenDoor) return { why: "arrived" };

  const sides = neighbours(here, STRAIGHT_DIRECTIONS).filter((side) => map.is(side, WALKABLE) && !same(side, cameFrom));
  if (!inCorridor(here)) {
    const ahead = toward(here, direction);
    const passesDoorway = sides.some((side) => inCorridor(side) && !same(side, ahead));
    return inCorridor(cameFrom) || passesDoorway ? { why: "fork" } : ifSafe(ahead);
  }
  const onward = sides.filter(
    (side) => distance(side, cameFrom) > 1 || (side.x !== cameFrom.x && side.y !== cameFrom.y),
  );
  const [only] = onward;
  return onward.length > 1 ? { why: "fork" } : only ? ifSafe(only) : { why: "end" };
}
