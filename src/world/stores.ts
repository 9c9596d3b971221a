// A floor's materials: few, and each where such a thing would be kept. Nothing here knows where the holes are.

import { type LoadId, loadOn } from "../content/loads";
import { idsOf } from "../content/ruleset";
import { contains, distance, neighbours, type Point, pointsOf } from "../map/geometry";
import { TileType } from "../map/tile";
import { keepApproach, liesOver } from "./cellar";
import { plays } from "./company";
import type { Deal } from "./deal";
import { doorwaysOf } from "./doorways";
import type { Draft } from "./draft";
import { isGuarded, monstersIn } from "./populate";
import type { TrapSite } from "./trap-site";
import type { Room } from "./zone";

const LOADS_A_FLOOR = [2, 3] as const;
/** With nothing beneath, they are for the fights at hand alone. */
const LOADS_AT_THE_BOTTOM = 2;
/** Of the places that are left after the openers, the share that goes to what the sites below would like. */
const SUITED = 0.6;

/** How well a room, and a tile of it, suit a load. */
interface Keeping {
  room(floor: Draft, room: Room): number;
  tile(floor: Draft, tile: Point, doorways: readonly Point[]): number;
}

function count({ map }: Draft, tile: Point, ...types: readonly TileType[]): number {
  return neighbours(tile).filter((side) => types.includes(map.typeAt(side))).length;
}

function isFight(floor: Draft, room: Room): number {
  return Number(room !== floor.first);
}

const IN_A_STORE: Keeping = {
  room: () => 1,
  tile: (floor, tile) =>
    count(floor, tile, TileType.Wall) + 2 * count(floor, tile, TileType.OilCask, TileType.WaterButt),
};

const KEEPING: Readonly<Record<LoadId, Keeping>> = {
  "oil cask": IN_A_STORE,
  "water butt": IN_A_STORE,
  // It lights a doorway, and so is the first thing to hand in that room's fight.
  brazier: {
    room: isFight,
    tile: (floor, tile, doorways) =>
      count(floor, tile, TileType.Wall) + (doorways.some((door) => distance(door, tile) <= 2) ? 4 : 0),
  },
  // It lies out from the wall, where it could be rolled at somebody.
  boulder: { room: isFight, tile: (floor, tile) => count(floor, tile, TileType.Floor) },
  bait: {
    room: (floor, room) => Number(monstersIn(floor, room).some(({ kind }) => plays(kind, "hungry", floor.rules))),
    tile: (floor, tile) => count(floor, tile, TileType.Wall),
  },
  // Behind guards, as far in as can be.
  counterweight: {
    room: (floor, room) => 2 * Number(isGuarded(floor, room)),
    tile: (_, tile, doorways) => Math.min(...doorways.map((door) => distance(door, tile))),
  },
};

function loadsIn({ map }: Draft, room: Room): LoadId[] {
  return pointsOf(room).flatMap((tile) => loadOn(map.typeAt(tile)) ?? []);
}

/** Stands a load in one of some rooms, and not over the site that it is for if there is anywhere else. */
function store(floor: Draft, rooms: readonly Room[], load: LoadId, site: TrapSite | undefined): boolean {
  const { map, stream, furnisher, rules } = floor;
  const keeping = KEEPING[load];
  const isOver = (room: Room): boolean =>
    site !== undefined && pointsOf(site.room).some((tile) => liesOver(floor, site.floor, tile) && contains(room, tile));
  const ranked = <T>(things: readonly T[], worth: (thing: T) => number): T[] =>
    stream
      .shuffled(things)
      .map((thing) => ({ thing, worth: worth(thing) + stream.between(0, 1) }))
      .sort((a, b) => b.worth - a.worth)
      .map(({ thing }) => thing);
  const worth = (room: Room): number =>
    2 * keeping.room(floor, room) - 3 * Number(isOver(room)) - 1.5 * loadsIn(floor, room).length;
  return ranked(rooms, worth).some((room) => {
    const doorways = doorwaysOf(map, room);
    const bare = pointsOf(room).filter((tile) => furnisher.isFreeFor(tile, rules.loads[load].terrain));
    const spot = ranked(bare, (tile) => keeping.tile(floor, tile, doorways)).find((tile) =>
      furnisher.put(tile, rules.loads[load].terrain),
    );
    return spot !== undefined && keepApproach(floor, spot);
  });
}

/**
 * Gives a floor one opener for each sort of casket under it, then some of what its sites would like, then what its
 * dungeon keeps. Says whether the openers found a place.
 */
export function stockLoads(floor: Draft, rooms: readonly Room[], sites: readonly TrapSite[], deal: Deal): boolean {
  const { stream, zone } = floor;
  const held = rooms.flatMap((room) => loadsIn(floor, room));
  const add = (load: LoadId, site?: TrapSite): boolean => {
    deal.use(`${zone.name} ${load}`);
    return store(floor, rooms, load, site) && held.push(load) > 0;
  };
  const withheld = sites.flatMap(({ opener }) => (opener?.isBelow ? opener.load : []));
  const isSupplied = (site: TrapSite): boolean =>
    [...site.needs, ...(site.opener?.isBelow === false ? [site.opener.load] : [])].every(
      (load) => held.includes(load) || add(load, site),
    );
  if (!sites.every(isSupplied)) return false;
  const spares = floor.bare.arena ? (zone.spares?.[floor.rules.boss] ?? []) : [];
  for (const load of spares) if (!held.includes(load) && !withheld.includes(load)) add(load);
  const wanted = floor.beneath.length === 0 ? LOADS_AT_THE_BOTTOM : stream.between(...LOADS_A_FLOOR);
  const stores = idsOf(zone.stores).filter((load) => !withheld.includes(load));
  const wishes = stream.shuffled(sites.flatMap((site) => site.wants.map((load) => ({ load, site }))));
  for (let place = held.length; place < wanted; place++) {
    const wish = stream.chance(SUITED)
      ? wishes.find(({ load }) => stores.includes(load) && !held.includes(load))
      : undefined;
    const [kept] = deal.inTurn(
      stores,
      (load) => `${zone.name} ${load}`,
      (load, uses) => (uses + 0.5) / (zone.stores[load] ?? 1),
    );
    const load = wish?.load ?? kept;
    if (load) add(load, wish?.site);
  }
  return true;
}
