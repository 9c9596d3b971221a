// How the floors of a run lie: which is over which, and where each way leads.

import type { ZoneId } from "../content/zones";
import type { Point } from "../map/geometry";
import type { Departure, PlayedFloor } from "../systems/stage";
import { openWays, wayAt } from "../systems/ways";
import { NO_PLAN, rivalsOf, zonesIn } from "../world/plan";
import { type Zone, zoneUnder } from "../world/zone";
import type { Place, RunState } from "./snapshot";

/** The zones that have been dug. */
export type Zones = ReadonlyMap<ZoneId, Zone<PlayedFloor>>;

export function floorAt(zones: Zones, { zone, depth }: Place): PlayedFloor {
  const floor = zones.get(zone)?.floors[depth];
  if (!floor) throw new Error(`The zone "${zone}" has no floor at depth ${depth}.`);
  return floor;
}

/** The next floor of the zone, or else the top floor of each zone beneath. */
export function placesUnder(zones: Zones, place: Place): Place[] {
  const { zone, depth } = place;
  if (zones.get(zone)?.floors[depth + 1]) return [{ zone, depth: depth + 1 }];
  return floorAt(zones, place).beneath?.map((each) => ({ zone: each.zone, depth: 0 })) ?? [];
}

/** The floor that a hole at this tile opens on. */
export function placeUnder(zones: Zones, place: Place, at: Point): Place | undefined {
  const zone = zoneUnder(floorAt(zones, place), at) ?? place.zone;
  return placesUnder(zones, place).find((each) => each.zone === zone);
}

/** Where a way from one zone into another comes out: on the floor that has the way back. */
function placeBeyond(zones: Zones, from: ZoneId, zone: ZoneId): Place {
  const floor = zones.get(zone)?.floors.find(({ ways }) => ways.some((way) => way.zone === from));
  return { zone, depth: floor?.depth ?? 0 };
}

export function placeOver(zones: Zones, place: Place): Place | undefined {
  const { zone, depth } = place;
  if (depth > 0) return { zone, depth: depth - 1 };
  return floorAt(zones, place)
    .ways.flatMap((way) => (zones.has(way.zone) ? placeBeyond(zones, zone, way.zone) : []))
    .find((other) => floorAt(zones, other).beneath?.some((each) => each.zone === zone));
}

export function destinationOf(zones: Zones, from: Place, { by, at }: Departure): Place {
  const way = wayAt(floorAt(zones, from), at);
  const place =
    by === "stairsDown" || by === "jump"
      ? placeUnder(zones, from, at)
      : by === "stairsUp" || by === "climb"
        ? placeOver(zones, from)
        : way && placeBeyond(zones, from.zone, way.zone);
  if (!place) throw new Error(`Nothing lies beyond (${at.x}, ${at.y}) of ${from.zone}:${from.depth}.`);
  return place;
}

/** The zones that were passed over for another of their layer. */
export function shutZones({ plan = NO_PLAN, route }: RunState): ZoneId[] {
  return route.flatMap(({ zone }) => rivalsOf(plan, zone));
}

/** The floors next to this one by which the fewest stairs and ways lead to another. */
export function stepsToward(zones: Zones, run: RunState, from: Place, goal: Place): Place[] {
  const shut = shutZones(run);
  const firstLayer = zonesIn(run.plan ?? NO_PLAN, 0);
  // All that is yet to be dug lies beyond the first layer.
  const isGoal = ({ zone, depth }: Place): boolean =>
    zones.has(goal.zone)
      ? zone === goal.zone && depth === goal.depth
      : firstLayer.includes(goal.zone)
        ? zone === goal.zone
        : firstLayer.includes(zone);
  const nextTo = ({ zone, depth }: Place): Place[] => {
    const floors = zones.get(zone)?.floors ?? [];
    const ways = floors[depth] ? openWays(floors[depth]).filter((way) => !shut.includes(way.zone)) : [];
    const stairs = [depth - 1, depth + 1].flatMap((each) => (floors[each] ? { zone, depth: each } : []));
    return [...stairs, ...ways.map((way) => placeBeyond(zones, zone, way.zone))];
  };
  const stepsFrom = (start: Place): number => {
    const seen = new Set([`${from.zone} ${from.depth}`]);
    const isNew = ({ zone, depth }: Place): boolean => seen.size < seen.add(`${zone} ${depth}`).size;
    for (
      let [edge, steps] = [[start].filter(isNew), 0];
      edge.length > 0;
      edge = edge.flatMap(nextTo).filter(isNew), steps++
    )
      if (edge.some(isGoal)) return steps;
    return Number.POSITIVE_INFINITY;
  };
  const choices = nextTo(from).map((place) => ({ place, steps: stepsFrom(place) }));
  const fewest = Math.min(...choices.map(({ steps }) => steps));
  return choices.flatMap(({ place, steps }) => (steps === fewest && Number.isFinite(steps) ? place : []));
}
