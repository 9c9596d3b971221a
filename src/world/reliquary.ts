import { idsOf, type Ruleset } from "../content/ruleset";
import { centreOf, cheapest, pointsOf, squaredDistance } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Stream } from "../random/stream";
import type { Draft } from "./draft";
import type { DugFloor } from "./zone";

/** Enough for an offer after those that the player holds, and those that do not suit the hero, are left out. */
const STOCK = 20;

export function stockOfRelics(stream: Stream, rules: Ruleset): DugFloor["relics"] {
  return stream.shuffled(idsOf(rules.relics)).slice(0, STOCK);
}

/** Puts a reliquary in a run's first fight, so that it has a relic within minutes. The rest are won from keepers. */
export function addReliquary({ bare, furnisher }: Draft): boolean {
  const room = bare.rooms[1];
  const free = room ? pointsOf(room).filter((tile) => furnisher.isFreeFor(tile, TileType.Reliquary)) : [];
  const spot = room && cheapest(free, (tile) => squaredDistance(tile, centreOf(room)));
  return spot !== undefined && furnisher.put(spot, TileType.Reliquary);
}
