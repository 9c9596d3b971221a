import type { MonsterId } from "../content/monsters";
import type { PlaceRow } from "../content/place-row";
import type { PlaceId } from "../content/places";
import { keepingLast } from "../data/cached";
import type { Point } from "../map/geometry";
import { type Terms, termsOf } from "../systems/places";
import type { Scene } from "./view";

/** A place's offer, as its sign gives it. Enter at `at` accepts. */
export interface KnownPlace extends Terms {
  readonly id: PlaceId;
  readonly row: PlaceRow;
  readonly at: Point;
  readonly sign: Point;
  /** Those that it began with. */
  readonly guards: readonly MonsterId[];
}

/** The offers on this floor that the player knows of and has not taken. */
export const knownPlaces = keepingLast(({ floor, player, rules }: Scene): readonly KnownPlace[] => {
  return (floor.places ?? []).flatMap((site) => {
    if (site.taken) return [];
    const { id, x, y, sign } = site;
    const row = rules.places[id];
    const guards = row.guards ?? [];
    return { id, row, at: { x, y }, sign, guards, ...termsOf(site, player, rules) };
  });
});
