import type { GameMap } from "../map/game-map";
import { cheapest, contains, neighbours, type Point, squaredDistance } from "../map/geometry";
import { WALKABLE } from "../map/tile";
import type { DungeonFloor, Room } from "../world/zone";

type FloorPlan = Pick<DungeonFloor, "rooms" | "vaults">;

export function roomsAndVaults({ rooms, vaults = [] }: FloorPlan): Room[] {
  return [...rooms, ...vaults];
}

function holding(areas: readonly Room[], point: Point): Room | undefined {
  for (const area of areas) if (contains(area, point)) return area;
  return undefined;
}

export function vaultAt({ vaults }: FloorPlan, point: Point): Room | undefined {
  return vaults && holding(vaults, point);
}

/** The room that holds a tile. A vault counts as a room of its own, even if it stands inside another. */
export function roomAt(floor: FloorPlan, point: Point): Room | undefined {
  return vaultAt(floor, point) ?? holding(floor.rooms, point);
}

export function inOneRoom(floor: FloorPlan, one: Point, other: Point): boolean {
  const room = roomAt(floor, one);
  return room !== undefined && room === roomAt(floor, other);
}

/** The room that a hole above this point opens on: floors dug by release 1.1.0 have holes over rock. */
export function roomNearest(floor: FloorPlan, point: Point): Room | undefined {
  const gap = ({ x, y, width, height }: Room): number =>
    squaredDistance(point, {
      x: Math.max(x, Math.min(x + width - 1, point.x)),
      y: Math.max(y, Math.min(y + height - 1, point.y)),
    });
  return roomAt(floor, point) ?? cheapest(floor.rooms, gap);
}

export function besideDoorway(map: GameMap, room: Room, point: Point): boolean {
  return neighbours(point).some((side) => !contains(room, side) && map.is(side, WALKABLE));
}
