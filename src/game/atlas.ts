import type { ItemId } from "../content/items";
import type { MonsterId } from "../content/monsters";
import { HEALERS_LAND, PLACES, type PlaceId } from "../content/places";
import { ZONE_IDS, type ZoneId } from "../content/zones";
import { TileType, WALKABLE } from "../map/tile";
import type { Thing } from "../systems/components";
import type { PlayedFloor } from "../systems/stage";
import { isFound } from "../world/places";
import { planZone } from "../world/plan";
import type { Zone } from "../world/zone";
import { type SideView, sideViewOf } from "./side-view";
import type { RunState } from "./snapshot";

export interface FloorNotes {
  readonly visited: boolean;
  /** Of its walkable tiles, from 0 to 100. */
  readonly explored: number;
  readonly items: readonly ItemId[];
  readonly monsters: readonly MonsterId[];
  readonly shrines: number;
  readonly reliquaries: number;
  /** Those whose offer is known, and still open. */
  readonly places: readonly PlaceId[];
  /** Whether it has the healer that every world is promised, unused. A land dug before there were places has none. */
  readonly healer: boolean;
  /** Things sent down that will land here. */
  readonly waiting: number;
  readonly sideView: SideView;
}

/** What the player remembers of each zone's floors, from the top. It holds no maps. */
export type Atlas = ReadonlyMap<ZoneId, readonly FloorNotes[]>;

function notesOn(zone: ZoneId, floor: PlayedFloor | undefined, waiting: number): FloorNotes {
  const { map, sightings = [], places = [] } = floor ?? {};
  let [open, seen] = [0, 0];
  map?.tiles.forEach((type, cell) => {
    open += WALKABLE[type] ?? 0;
    seen += WALKABLE[type] && map.explored[cell] ? 1 : 0;
  });
  return {
    visited: seen > 0,
    explored: seen && Math.floor((100 * seen) / open),
    items: sightings.flatMap((sighting) => (sighting.sort === "item" ? sighting.kind : [])),
    monsters: sightings.flatMap((sighting) => (sighting.sort === "monster" ? sighting.kind : [])),
    reliquaries: map?.remembered.filter((type) => type === TileType.Reliquary).length ?? 0,
    shrines: map?.remembered.filter((type) => type === TileType.Shrine).length ?? 0,
    places: places.flatMap((site) => (map && isFound(site, map) && !site.taken ? site.id : [])),
    healer: zone === HEALERS_LAND && (!floor || places.some(({ id, taken }) => !taken && PLACES[id].sort === "healer")),
    waiting,
    sideView: sideViewOf(map),
  };
}

export function drawAtlas(
  run: RunState,
  dug: ReadonlyMap<ZoneId, Zone<PlayedFloor>>,
  shaftOf: (zone: ZoneId) => readonly Thing[],
  shrinesUsed: readonly ZoneId[] = [],
): Atlas {
  const floorsOf = (id: ZoneId): FloorNotes[] => {
    const floors = dug.get(id)?.floors ?? planZone(run.options.seed, id).map(() => undefined);
    return floors.map((floor, depth) => ({
      ...notesOn(id, floor, shaftOf(id).filter((thing) => thing.falling?.toDepth === depth).length),
      // One that a seal drew on stands until its floor is next played.
      ...(shrinesUsed.includes(id) && { shrines: 0 }),
    }));
  };
  return new Map(ZONE_IDS.map((id) => [id, floorsOf(id)]));
}
