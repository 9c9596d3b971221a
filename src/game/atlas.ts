import type { ItemId } from "../content/items";
import type { MonsterId } from "../content/monsters";
import type { PlaceId } from "../content/places";
import type { ZoneId } from "../content/zones";
import { TileType, WALKABLE } from "../map/tile";
import type { Thing } from "../systems/components";
import type { PlayedFloor } from "../systems/stage";
import { isFound } from "../world/places";
import { NO_PLAN, zonePlanOf } from "../world/plan";
import type { Underlay, Zone } from "../world/zone";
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
  /** Things sent down that will land here. */
  readonly waiting: number;
  readonly sideView: SideView;
  readonly beneath?: readonly Underlay[];
}

/** What the player remembers of each zone's floors, from the top of the world down. It holds no maps. */
export type Atlas = ReadonlyMap<ZoneId, readonly FloorNotes[]>;

function notesOn(floor: PlayedFloor | undefined, waiting: number): FloorNotes {
  const { sightings = [], places = [] } = floor ?? {};
  // Most floors have yet to be seen, and need not be gone through.
  const map = floor?.map.explored.includes(1) ? floor.map : undefined;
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
    waiting,
    sideView: sideViewOf(map),
    beneath: floor?.beneath,
  };
}

export function drawAtlas(
  run: RunState,
  dug: ReadonlyMap<ZoneId, Zone<PlayedFloor>>,
  shaftOf: (zone: ZoneId) => readonly Thing[],
  shrinesUsed: readonly ZoneId[] = [],
): Atlas {
  const { plan = NO_PLAN } = run;
  const floorsOf = (id: ZoneId): FloorNotes[] => {
    const floors = dug.get(id)?.floors ?? zonePlanOf(plan, id)?.rooms.map(() => undefined) ?? [];
    return floors.map((floor, depth) => ({
      ...notesOn(floor, shaftOf(id).filter((thing) => thing.falling?.toDepth === depth).length),
      // One that a seal drew on stands until its floor is next played.
      ...(shrinesUsed.includes(id) && { shrines: 0 }),
    }));
  };
  const planned = plan.layers.flat().map(({ id }) => id);
  const others = [...dug.keys()].filter((id) => !planned.includes(id));
  return new Map([...others, ...planned].map((id) => [id, floorsOf(id)]));
}
