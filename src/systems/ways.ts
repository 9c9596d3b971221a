// The ways between zones, and their shutting.

import type { ZoneId } from "../content/zones";
import { cellOf } from "../map/cells";
import { includes, type Point, same } from "../map/geometry";
import { TileType } from "../map/tile";
import { type DungeonFloor, type Waymark, zoneUnder } from "../world/zone";
import type { PlayedFloor } from "./stage";

/** In a dungeon dug before release 3.0.0 the altar is a way too, once its seal is gone. */
export function openWays({ ways, map }: DungeonFloor): Waymark[] {
  return ways.filter((way) => map.typeAt(way) !== TileType.Altar);
}

export function wayAt(floor: DungeonFloor, at: Point): Waymark | undefined {
  return openWays(floor).find((way) => same(way, at));
}

/** Fills with rubble the ways to some zones and the holes over them, and takes away the chains that hang from them. */
export function shutOff(floor: PlayedFloor, zones: readonly ZoneId[]): void {
  const { map, ways, signs, chains, beneath, hollows } = floor;
  const isOpen = ({ zone }: { readonly zone: ZoneId }): boolean => !zones.includes(zone);
  if ([...ways, ...(chains ?? [])].every(isOpen)) return;
  const isOverOpen = (at: Point): boolean => !zones.some((zone) => zone === zoneUnder(floor, at));
  const lost = (marks: readonly Waymark[]): Point[] => marks.filter((mark) => !includes(marks.filter(isOpen), mark));
  const fill = (tiles: readonly Point[], type: TileType): void => {
    for (const tile of tiles) map.set(tile, type);
    // The player knows what shutting does, without going back to look.
    map.reveal({ cells: tiles.filter((tile) => map.isExplored(tile)).map(cellOf) });
  };
  const holes = map.find(TileType.Hole, TileType.Chain, TileType.Trapdoor).filter((at) => !isOverOpen(at));
  fill([...lost(ways), ...lost(signs), ...holes], TileType.Rubble);
  fill(lost(chains ?? []), TileType.Floor);
  if (hollows) floor.hollows = hollows.filter(isOverOpen);
  if (beneath) floor.beneath = beneath.filter(isOpen);
  if (chains) floor.chains = chains.filter(isOpen);
  floor.ways = ways.filter(isOpen);
  floor.signs = signs.filter(isOpen);
}
