import { dequal } from "dequal";
import type { Ruleset } from "../content/ruleset";
import { cached } from "../data/cached";
import type { World } from "../ecs/world";
import type { Point } from "../map/geometry";
import { HOLES } from "../map/tile";
import type { Components, Thing } from "../systems/components";
import { roomNearest } from "../systems/rooms";
import { floorAt, placeOver, placesUnder, placeUnder, type Zones } from "./descent";
import { type Glimpse, glimpseOf, openingsDown, openingsUp, roomsBeyond, withoutChains } from "./glimpse";
import { inOrder, shaftOf, toFloor } from "./shaft";
import { copyOf, type Place } from "./snapshot";
import type { PlayerView } from "./view";

type Outlook = Pick<PlayerView, "queue" | "below" | "above" | "bossAbove">;

const NONE: readonly Glimpse[] = [];

/**
 * What the player can see beyond their floor. It gives the same objects for as long as nothing changes, so that the
 * forecasts made from them are kept.
 */
export class Lookout {
  /** By floor, rooms and what is seen through them. */
  private readonly glimpses = new Map<string, Glimpse>();
  private queue: readonly Thing[] = [];
  private below = NONE;

  /** The other floors are frozen, so this is due only when the player leaves theirs. */
  clear(): void {
    this.glimpses.clear();
  }

  from(here: Place, zones: Zones, world: World<Components>, rules: Ruleset): Outlook {
    const floor = floorAt(zones, here);
    const thingsOn = (place: Place): readonly Thing[] => world.on(toFloor(place)).all();
    const boundFor = ({ zone, depth }: Place): Thing[] =>
      shaftOf(world, zone).filter(({ falling }) => falling?.toDepth === depth);
    const inView = new Set<Thing>();

    const glimpse = (place: Place, level: number, openings: readonly Point[], from: Place): Glimpse[] => {
      const other = floorAt(zones, place);
      const rooms = roomsBeyond(other, openings);
      if (rooms.length === 0) return [];
      const isBelow = level > here.depth;
      for (const thing of isBelow ? boundFor(place) : [])
        if (rooms.some((room) => room === roomNearest(other, thing.position))) inView.add(thing);
      const shafts = isBelow ? openings.filter((at) => other.map.is(at, HOLES)) : [];
      const deeper = shafts.length > 0 ? lookDown(place, level, () => shafts) : NONE;
      const keyOf = (each: Pick<Glimpse, "zone" | "level" | "rooms" | "deeper">): unknown => [
        each.zone,
        each.level,
        each.rooms,
        each.deeper.map(keyOf),
      ];
      const setting = { zone: place.zone, level, hasBelow: placesUnder(zones, place).length > 0, deeper };
      const make = (): Glimpse =>
        glimpseOf(isBelow ? withoutChains(other, from.zone) : other, thingsOn(place), rooms, setting);
      return [cached(this.glimpses, JSON.stringify(keyOf({ ...setting, rooms })), make)];
    };
    const lookDown = (from: Place, level: number, openingsTo: (place: Place) => readonly Point[]): Glimpse[] =>
      placesUnder(zones, from).flatMap((place) => {
        const openings = openingsTo(place).filter((at) => placeUnder(zones, from, at)?.zone === place.zone);
        return glimpse(place, level + 1, openings, from);
      });

    // A hole that something was seen to go down still counts once it is plugged.
    const below = lookDown(here, here.depth, (place) => [
      ...openingsDown(floor, floorAt(zones, place), rules),
      ...boundFor(place).flatMap(({ falling, position }) => (falling?.unseen ? [] : position)),
    ]);
    if (below.length !== this.below.length || below.some((each, index) => each !== this.below[index]))
      this.below = below;
    const over = placeOver(zones, here);
    const [above] = over ? glimpse(over, here.depth - 1, openingsUp(floor, rules), here) : [];

    const queue = inOrder(
      [...levelsRound(zones, here)].flatMap(([zone, top]) =>
        shaftOf(world, zone).flatMap((thing): Thing | [] => {
          const { falling } = thing;
          if (!falling || (falling.unseen && !inView.has(thing))) return [];
          return { ...copyOf(thing), falling: { ...falling, toDepth: top + falling.toDepth } };
        }),
      ),
    );
    if (!dequal(queue, this.queue)) this.queue = queue;
    const hasBoss = (_: unknown, depth: number): boolean =>
      thingsOn({ zone: here.zone, depth }).some(({ monster }) => monster === rules.boss);
    return { queue: this.queue, below: this.below, above, bossAbove: Array.from({ length: here.depth }).some(hasBoss) };
  }
}

/** This zone, the one over it and all that are under it, each with the depth of its top floor as counted from this one's. */
function levelsRound(zones: Zones, { zone }: Place): Map<Place["zone"], number> {
  const levels = new Map([[zone, 0]]);
  for (const [id, top] of levels) {
    const floors = zones.get(id)?.floors ?? [];
    for (const each of floors.at(-1)?.beneath ?? []) levels.set(each.zone, top + floors.length);
  }
  const over = placeOver(zones, { zone, depth: 0 });
  return over ? levels.set(over.zone, -1 - over.depth) : levels;
}
