import { idsOf, type Ruleset } from "../content/ruleset";
import {
  centreOf,
  cheapest,
  contains,
  includes,
  neighbours,
  type Point,
  pointsOf,
  squaredDistance,
} from "../map/geometry";
import { TileType } from "../map/tile";
import type { Stream } from "../random/stream";
import type { DugFloor } from "./zone";

/** Enough for an offer after those that the player holds, and those that do not suit the hero, are left out. */
const STOCK = 16;

export function stockOfRelics(stream: Stream, rules: Ruleset): DugFloor["relics"] {
  return stream.shuffled(idsOf(rules.relics)).slice(0, STOCK);
}

/** Puts a reliquary in a top floor's first fight, so that a run has a relic within its first minutes. */
export function addReliquary(floor: DugFloor, stream: Stream, rules: Ruleset): DugFloor {
  const { map, monsters, items, vaults = [] } = floor;
  const isBare = (tile: Point): boolean => map.typeAt(tile) === TileType.Floor;
  for (const room of floor.rooms.slice(1)) {
    const free = pointsOf(room).filter(
      (tile) =>
        isBare(tile) && !includes([...monsters, ...items], tile) && !vaults.some((each) => contains(each, tile)),
    );
    // Clear of holes and what stands ready beside them, where it would be in the way of a shove.
    const clutter = (tile: Point): number => neighbours(tile).filter((side) => !isBare(side)).length;
    const spot = cheapest(free, (tile) => 100 * clutter(tile) + squaredDistance(tile, centreOf(room)));
    if (!spot) continue;
    map.set(spot, TileType.Reliquary);
    break;
  }
  return { ...floor, relics: stockOfRelics(stream, rules) };
}
