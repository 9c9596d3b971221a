import { INTERIOR } from "../map/cells";
import { contains, grown, includes, type Point, pointsOf, STRAIGHT_DIRECTIONS, toward } from "../map/geometry";
import { TileType } from "../map/tile";
import { isFirm } from "./cellar";
import { fill } from "./dig";
import type { Draft } from "./draft";
import type { Room } from "./zone";

const SIZE = 2;

/**
 * Cuts a vault out of the untouched rock beside a room, with bars and a bolted gate between the two. `suits` chooses
 * among the places that there are.
 */
export function cutVault(floor: Draft, room: Room, suits: (vault: Room) => boolean): Room | undefined {
  const { map, stream, furnisher } = floor;
  const corners = {
    x: room.x - SIZE - 1,
    y: room.y - SIZE - 1,
    width: room.width + SIZE + 3,
    height: room.height + SIZE + 3,
  };
  const isRock = (tile: Point): boolean => map.typeAt(tile) === TileType.Wall;
  for (const corner of stream.shuffled(pointsOf(corners).filter(isRock))) {
    const vault = { ...corner, width: SIZE, height: SIZE };
    const tiles = pointsOf(vault);
    const facing = STRAIGHT_DIRECTIONS.map((way) =>
      tiles
        .map((tile) => ({ rim: toward(tile, way), step: toward(tile, way, 2) }))
        .filter(({ step }) => contains(room, step)),
    ).find((front) => front.length === SIZE);
    // A prize may lie in a ring of spikes, which is no way out.
    const gate = facing?.find(({ step }) => isFirm(floor, step) && !includes(floor.spawns.items, step));
    if (!facing || !gate || !tiles.every((tile) => contains(INTERIOR, tile))) continue;
    if (!pointsOf(grown(vault, 1)).every(isRock) || !suits(vault)) continue;
    fill(map, vault, TileType.Floor);
    for (const { rim } of facing) map.set(rim, TileType.Bars);
    map.set(gate.rim, TileType.BoltedGate);
    furnisher.keepFirm(gate.step);
    furnisher.reserve(...tiles);
    floor.vaults.push(vault);
    return vault;
  }
  return undefined;
}
