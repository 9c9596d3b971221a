import { isTool } from "../content/items";
import type { PlaceRow } from "../content/place-row";
import type { PlaceId } from "../content/places";
import type { RelicId } from "../content/relics";
import { idsOf, type Ruleset } from "../content/ruleset";
import { SAFE } from "../content/terrain";
import { WHOLE_MAP } from "../map/cells";
import type { GameMap } from "../map/game-map";
import {
  centreOf,
  contains,
  distance,
  grown,
  type Point,
  pointsOf,
  STRAIGHT_DIRECTIONS,
  toward,
} from "../map/geometry";
import { TileType } from "../map/tile";
import type { Stream } from "../random/stream";
import { readTiles } from "./drawing";
import type { DungeonFloor, PlaceSite, Room, Ware } from "./zone";

const SIDE_ROOM = { width: 5, height: 3 };

export function isFound(site: PlaceSite, map: GameMap): boolean {
  return map.isExplored(site) || map.isExplored(site.sign);
}

export function waresOf(
  { gain }: PlaceRow,
  stream: Stream,
  rules: Ruleset,
  isOfUse: (relic: RelicId) => boolean,
): Ware[] {
  const { kit } = rules;
  const stock: Record<NonNullable<typeof gain.ware>, Ware[]> = {
    relic: idsOf(rules.relics).filter(isOfUse),
    tool: idsOf(rules.gear).filter((id) => isTool(id) && !rules.gear[id].heroOnly && !kit.gear.includes(id)),
    weapon: idsOf(rules.weapons).filter((id) => id !== kit.weapon),
  };
  return gain.ware ? stream.shuffled(stock[gain.ware]) : [];
}

function roomRound({ x, y }: Point): Room {
  return { x: x - (SIDE_ROOM.width >> 1), y: y - (SIDE_ROOM.height >> 1), ...SIDE_ROOM };
}

/** Solid rock for a side room, one doorway off the first room or a corridor, as near to the way in as can be. */
function findSideRoom({
  map,
  rooms,
  vaults = [],
  places = [],
  entry,
}: DungeonFloor): { room: Room; door: Point } | undefined {
  const walk = map.distancesFrom(entry, SAFE);
  const others = [...rooms.slice(1), ...vaults, ...places.map(roomRound)].map((room) => grown(room, 1));
  const isApart = (tile: Point): boolean => !others.some((room) => contains(room, tile));
  const isRock = (tile: Point): boolean => contains(WHOLE_MAP, tile) && map.typeAt(tile) === TileType.Wall;
  const steps = map
    .find(TileType.Floor)
    .filter((tile) => walk.reaches(tile) && distance(tile, entry) > 1 && isApart(tile));
  for (const step of steps.sort((a, b) => walk.at(a) - walk.at(b))) {
    for (const direction of STRAIGHT_DIRECTIONS) {
      const door = toward(step, direction);
      const across = door.x === step.x ? SIDE_ROOM.height : SIDE_ROOM.width;
      const room = roomRound(toward(door, direction, (across + 1) / 2));
      if (isRock(door) && isApart(door) && pointsOf(grown(room, 1)).every(isRock)) return { room, door };
    }
  }
  return undefined;
}

/** Cuts a place's room into a floor, outside its count of rooms. Says whether there was rock enough. */
export function addPlace(floor: DungeonFloor, id: PlaceId, wares: readonly Ware[], rules: Ruleset): boolean {
  const { rows = [], legend } = rules.places[id];
  const found = findSideRoom(floor);
  if (!found) return false;
  const { room, door } = found;
  for (const { x, y, terrain } of readTiles(rows, { legend })) floor.map.set({ x: room.x + x, y: room.y + y }, terrain);
  floor.map.set(door, TileType.Sign);
  floor.places = [...(floor.places ?? []), { ...centreOf(room), id, sign: door, wares }];
  return true;
}
