import { idsOf } from "../content/ruleset";
import { centreOf, cheapest, pointsOf, squaredDistance } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Stream } from "../random/stream";
import { hasWorkBelow } from "./ahead";
import type { Draft } from "./draft";
import type { DugFloor } from "./zone";

/** Enough for an offer after those that the player holds, and those that do not suit the hero, are left out. */
const STOCK = 20;

export function stockOfRelics(stream: Stream, floor: Draft): DugFloor["relics"] {
  return stream
    .shuffled(idsOf(floor.rules.relics))
    .filter((relic) => hasWorkBelow(floor, relic))
    .slice(0, STOCK);
}

/** Puts a reliquary in a run's first fight, so that it has a relic within minutes. The rest are won from keepers. */
export function addReliquary({ bare, furnisher }: Draft): boolean {
  const room = bare.rooms[1];
  const free = room ? pointsOf(room).filter((tile) => furnisher.isFreeFor(tile, TileType.Reliquary)) : [];
  const spot = room && cheapest(free, (tile) => squaredDistance(tile, centreOf(room)));
  return spot !== undefined && furnisher.put(spot, TileType.Reliquary);
}
