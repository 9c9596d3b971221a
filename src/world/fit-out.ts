import { SAFE } from "../content/terrain";
import type { Feature } from "../content/zone-row";
import { centreOf, cheapest, distance, type Point, pointsOf } from "../map/geometry";
import { HOLES, TileType } from "../map/tile";
import { layArenas } from "./arena-ground";
import { isFirm, keepApproach, liesOver, VIEWS } from "./cellar";
import { Deal } from "./deal";
import { type Draft, openDrafts, type StackedFloor, type WorldOrder } from "./draft";
import { lastIsFarthest } from "./order";
import { dealFinds, people } from "./populate";
import { addReliquary } from "./reliquary";
import { digShaft } from "./shafts";
import { fightRooms } from "./stack";
import { stockLoads } from "./stores";
import { buildSite, type TrapSite } from "./trap-site";
import type { Room } from "./zone";

const FURNISHINGS = 20;
/** That a dungeon which can be avoided has a shaft. The one that every route passes has one if it can. */
const SHAFT_CHANCE = 0.35;
/** With the keeper's. More would be more than a floor's materials could be thought over for. */
const SITES_A_FLOOR = 3;

/** Furnishes all of a world's floors together, pausing often. Gives nothing if they found no way. */
export function* furnishWorld(
  floors: readonly StackedFloor[],
  order: WorldOrder,
): Generator<void, Draft[] | undefined> {
  return (yield* furnishWithSites(floors, order))?.floors;
}

/** The same, with what was built in each room, for those who study the sites. */
export function* furnishWithSites(
  floors: readonly StackedFloor[],
  order: WorldOrder,
): Generator<void, { floors: Draft[]; sites: TrapSite[] } | undefined> {
  for (let attempt = 0; attempt < FURNISHINGS; attempt++) {
    const opened = openDrafts(floors, order, String(attempt));
    yield;
    const sites: TrapSite[] = [];
    if (yield* fitOut(opened, new Deal(order.seed, String(attempt), order.rules), sites))
      return { floors: opened, sites };
  }
  return undefined;
}

/** What is hardest to place goes first: arenas, lairs, other sites, and then whatever fits round them. */
function* fitOut(floors: readonly Draft[], deal: Deal, sites: TrapSite[]): Generator<void, boolean> {
  const foundry = floors.filter(({ zone }) => zone.kind === "boss");
  if (!layArenas(foundry)) return false;
  seatMaster(foundry);
  if (!floors.every((floor) => floor.layer > 0 || floor.depth > 0 || addReliquary(floor))) return false;
  for (const floor of floors.filter(({ plan, below }) => plan.keeper && !below)) {
    const lair = buildSite(floor, floor.last, deal, sites, floor.plan.keeper);
    if (!lair) return false;
    sites.push(lair);
    yield;
  }
  const isSite = (room: Room): boolean => sites.some((site) => site.room === room);
  for (const floor of floors.toReversed()) {
    for (const room of floor.stream.shuffled(fightRooms(floor.bare))) {
      if (isSite(room) || sites.filter((site) => site.floor === floor).length === SITES_A_FLOOR) continue;
      const site = buildSite(floor, room, deal, sites);
      if (site) sites.push(site);
      yield;
    }
  }
  for (const { floor, room } of sites) showFromAbove(floor, room);
  if (!floors.every((upper) => upper.below || upper.beneath.every((lower) => openOnto(upper, lower)))) return false;
  for (const top of floors.filter(({ depth }) => depth === 0)) {
    const hasRival = floors.some(({ layer, plan }) => layer === top.layer && plan !== top.plan);
    if (!hasRival || top.stream.chance(SHAFT_CHANCE)) floors.filter(({ plan }) => plan === top.plan).some(digShaft);
  }
  for (const floor of floors) {
    const rooms = [floor.first, ...fightRooms(floor.bare)];
    const plain = rooms.slice(1).filter((room) => !isSite(room));
    for (const room of [floor.first, ...plain]) layGround(floor, room);
    const under = sites.filter((site) => floor.beneath.includes(site.floor));
    const isDone =
      plain.every((room) => people(floor, room, deal)) &&
      dealFinds(floor, plain.length > 0 ? plain : rooms.slice(1), deal) &&
      stockLoads(floor, rooms, under, deal) &&
      lastIsFarthest(floor.map, floor.bare.rooms);
    if (!isDone) return false;
    yield;
  }
  return sites.every(
    ({ uppers, anchors: { key } }) => !key || uppers.every(({ furnisher }) => furnisher.canBeOpened(key)),
  );
}

/** The master waits in the highest arena. */
function seatMaster(foundry: readonly Draft[]): void {
  const floor = foundry.find(({ bare }) => bare.arena);
  floor?.spawns.monsters.push({ kind: floor.rules.boss, tier: 0, awake: false, ...centreOf(floor.last) });
}

/** A site has its view from the floors that it was built with. This gives it one from any other that lies over it. */
function showFromAbove(floor: Draft, room: Room): void {
  for (const upper of floor.above) {
    const tiles = pointsOf(room).filter((tile) => liesOver(upper, floor, tile));
    if (!tiles.some((tile) => upper.map.is(tile, VIEWS))) openOver(upper, floor, tiles);
  }
}

/** Every way down has a hole over one of its fights, so that it can be looked into before it is chosen. */
function openOnto(upper: Draft, lower: Draft): boolean {
  const tiles = fightRooms(lower.bare)
    .flatMap(pointsOf)
    .filter((tile) => liesOver(upper, lower, tile));
  return tiles.some((tile) => upper.map.is(tile, HOLES)) || openOver(upper, lower, tiles);
}

/** Opens a hole over one of these tiles, away from those who live there if it can. */
function openOver(upper: Draft, floor: Draft, tiles: readonly Point[]): boolean {
  const open = tiles.filter((tile) => isFirm(floor, tile) && upper.furnisher.canPut(tile, TileType.Hole));
  const view = cheapest(floor.stream.shuffled(open), (tile) =>
    Number(floor.spawns.monsters.some((each) => distance(each, tile) < 2)),
  );
  if (!view) return false;
  upper.map.set(view, TileType.Hole);
  keepApproach(upper, view);
  floor.furnisher.keepFirm(view);
  return true;
}

/** The dungeon's own ground, for a room that is no site. The first room is safe, and one opening is enough for any. */
function layGround(floor: Draft, room: Room): void {
  const { zone, map, furnisher } = floor;
  const openings = (): Point[] => pointsOf(room).filter((tile) => map.is(tile, VIEWS));
  const isOpen = openings().length > 0;
  const suits = ({ terrain }: Feature): boolean =>
    room === floor.first ? SAFE[terrain] === 1 && !VIEWS[terrain] : !(isOpen && HOLES[terrain]);
  furnisher.addFeatures(room, zone.features.filter(suits));
  for (const tile of openings()) floor.under(tile)?.furnisher.keepFirm(tile);
}
