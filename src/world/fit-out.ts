import { SAFE } from "../content/terrain";
import type { Lair } from "../content/zone-row";
import type { ZoneId } from "../content/zones";
import { centreOf, cheapest, contains, distance, type Point, pointsOf } from "../map/geometry";
import { HOLES, TileType } from "../map/tile";
import { layArenas } from "./arena-ground";
import { doorwaysOf } from "./doorways";
import { furnishLair, type Landings, openLoft } from "./lair";
import { Loft } from "./loft";
import { lastIsFarthest } from "./order";
import { addSetPiece } from "./set-piece";
import { openSites, type Site, type StackedFloor, type WorldOrder } from "./site";
import { areaOf, overlap } from "./slide";
import { fightRooms } from "./stack";
import type { Room } from "./zone";

const SECOND_PIECE_CHANCE = 0.5;
const CHAIN_CHANCE = 0.25;
/** A room under a hole is kept small, since monsters from above will join it. */
const MOST_BELOW = 3;

const FURNISHINGS = 12;

/** Furnishes a world's floors, a dungeon at a time from the bottom up. Gives nothing if one of them found no way. */
export function* furnishWorld(floors: readonly StackedFloor[], order: WorldOrder): Generator<void, Site[] | undefined> {
  const done: Site[] = [];
  for (const [{ id }, own] of [...Map.groupBy(floors, ({ plan }) => plan)].reverse()) {
    for (let attempt = 0; done[0]?.plan.id !== id; attempt++) {
      if (attempt === FURNISHINGS) return undefined;
      const sites = openSites(own, order, String(attempt), done);
      if (fitOut(sites, id)) done.unshift(...sites);
      yield;
    }
  }
  return done;
}

/** Furnishes a dungeon's floors together: first what spans two, then the rest. Says whether all found a place. */
function fitOut(sites: readonly Site[], id: ZoneId): boolean {
  const [top] = sites;
  if (!top || !layArenas(sites, top.zone.arenas ?? []) || !seatMaster(sites)) return false;
  for (const upper of sites) {
    const { below, stream } = upper;
    if (!below) continue;
    if (addSetPiece(upper, below, id) && stream.chance(SECOND_PIECE_CHANCE)) addSetPiece(upper, below, id);
    for (const cellar of below.bare.rooms.slice(1, -1)) if (!below.parts.has(cellar)) openHatch(upper, below, cellar);
  }
  const hasPieces = Object.values(top.rules.setPieces).some(({ zone }) => zone === id);
  const hasMiddle = sites.some(({ depth, bare }) => depth > 0 && bare.rooms.length > 2);
  if (hasPieces && hasMiddle && sites.every(({ setPieces }) => setPieces.length === 0)) return false;
  // From the bottom up, so that a stray hole is dug only over ground that will stay firm.
  return sites.toReversed().every((site) => stockRooms(site) && lastIsFarthest(site.map, site.bare.rooms));
}

/** Puts the boss in the highest arena, or the keeper by the altar, with a loft over it if there is a floor above. */
function seatMaster(sites: readonly Site[]): boolean {
  const site = sites.find(({ bare }) => bare.arena) ?? sites.at(-1);
  if (!site) return false;
  const { zone, rules, depth, bare, populator, last } = site;
  const upper = sites[depth - 1];
  const { lair } = zone;
  if (bare.arena) {
    populator.spawns.monsters.push({ kind: rules.boss, tier: 0, awake: false, ...centreOf(last) });
    site.furnisher.reserve(centreOf(last));
  }
  let landings: Landings | undefined;
  if (upper && lair && lair.loads.length > 0) {
    landings = openLoft(upper, site, lair);
    if (!landings) return false;
  }
  if (!lair) return true;
  if (bare.arena) {
    for (const each of sites.slice(depth))
      manArena(each, lair, each === site ? landings?.over : holesOver(sites[each.depth - 1]));
    return true;
  }
  site.parts.set(last, { isDone: true });
  return furnishLair(site, site.plan.keeper, lair, landings);
}

function holesOver(upper: Site | undefined): Point[] | undefined {
  return upper && pointsOf(upper.last).filter((at) => upper.map.is(at, HOLES));
}

/** The master's hands sleep under an arena's holes, where it has any over it. */
function manArena({ stream, populator, last }: Site, lair: Lair, holes: readonly Point[] = []): void {
  const landings = stream.shuffled(holes).slice(0, 2);
  if (landings.length > 0)
    populator.muster(last, stream.pick(lair.attendants), 0, { guard: true, awake: false, landings });
}

/** One hole over a plain room, with something to drop on those who sleep under it. */
function openHatch(upper: Site, lower: Site, cellar: Room): void {
  const { stream, zone } = upper;
  const free = fightRooms(upper.bare).filter((room) => upper.parts.get(room)?.group === undefined);
  const room = cheapest(free, (each) => -areaOf(overlap(each, cellar)));
  if (!room || !zone.cargo) return;
  const cargo = stream.shuffled(zone.cargo).slice(0, stream.between(1, 2));
  const shape = stream.chance(CHAIN_CHANCE) ? "chain" : cargo.includes(TileType.Boulder) ? "wide" : "lone";
  const landing = new Loft(upper, room, lower, cellar).open({ cargo, shape })?.[0];
  if (!landing) return;
  upper.parts.set(room, upper.parts.get(room) ?? {});
  lower.parts.set(cellar, { landing });
}

function stockRooms(site: Site): boolean {
  const { zone, stream, furnisher, populator, intensity } = site;
  const ground = zone.features.filter(({ terrain }) => SAFE[terrain]);
  furnisher.addFeatures(site.first, ground);
  for (const room of fightRooms(site.bare)) {
    const part = site.parts.get(room);
    if (!part) populator.stock(room, intensity, room === site.last ? 0 : undefined);
    if (!part || part.isDone) continue;
    const { landing } = part;
    const landings = landing ? [landing] : [];
    // With little else in it, a room shows what it has to drop.
    furnisher.addFeatures(room, ground);
    const isHeld =
      part.group !== undefined || populator.spawns.monsters.some((each) => each.guard && contains(room, each));
    const guard = isHeld || stream.chance(zone.guarded ?? 0);
    const group = part.group ?? populator.chooseGroup(intensity, guard);
    populator.muster(room, group, intensity, {
      guard,
      awake: !landing,
      most: site.depth > 0 ? MOST_BELOW : undefined,
      landings,
      posts: landings,
    });
  }
  return dealFinds(site);
}

/** Deals a floor's finds out, to guarded rooms first and well inside them, so that there is a reason to go in. */
function dealFinds({ zone, depth, bare, map, stream, populator, parts }: Site): boolean {
  const isGuarded = (room: Room): boolean =>
    populator.spawns.monsters.some((each) => each.guard && contains(room, each));
  const rooms = stream
    .shuffled(fightRooms(bare).filter((room) => !parts.get(room)?.isDone))
    .sort((a, b) => Number(isGuarded(b)) - Number(isGuarded(a)));
  return (zone.finds?.[depth] ?? []).every((find, index) => {
    const room = rooms[index % rooms.length];
    if (!room) return true;
    const doorways = doorwaysOf(map, room);
    const put = (tiles: readonly Point[]): boolean =>
      find === "shrine" ? populator.build(TileType.Shrine, tiles) : populator.leave(populator.find(find), tiles);
    return put(pointsOf(room).filter((at) => doorways.every((door) => distance(door, at) > 2))) || put(pointsOf(room));
  });
}
