import { type Ruleset, STANDARD_RULES } from "../content/ruleset";
import { surfaceOf, type ZoneId } from "../content/zones";
import { TileType } from "../map/tile";
import { Stream } from "../random/stream";
import { siteArena } from "./arena";
import { digGrid, digRooms } from "./dig";
import { fitOut } from "./fit-out";
import { depthOfBoss } from "./plan";
import { stockOfRelics } from "./reliquary";
import { type BareFloor, Site } from "./site";
import { type StackOrder, stackFloor } from "./stack";
import type { DugFloor } from "./zone";

export interface DungeonOrder {
  readonly seed: string;
  readonly zone: ZoneId;
  /** Rooms on each of the zone's floors. */
  readonly plan: readonly number[];
  /** The standard rules if not given. */
  readonly rules?: Ruleset;
}

export interface FloorOrder extends DungeonOrder {
  readonly depth: number;
}

/** Tries at a whole dungeon; within each, at digging one floor, and at furnishing them all. */
const ATTEMPTS = 40;
const DIGS = 20;
const FURNISHINGS = 2;
const GRID_ATTEMPTS = 200;

/** Digs a dungeon's floors apart, stacks them and furnishes them. After `diggerAttempts` it settles for grids. */
export function digDungeon(order: DungeonOrder, diggerAttempts: number = ATTEMPTS): DugFloor[] {
  for (let attempt = 0; attempt < diggerAttempts + GRID_ATTEMPTS; attempt++) {
    const bare = stackFloors(order, attempt, attempt < diggerAttempts ? digRooms : digGrid);
    for (let again = 0; bare && again < FURNISHINGS; again++) {
      const sites = openSites(order, bare, `${attempt}.${again}`);
      if (fitOut(sites, order.zone)) return sites.map((site) => finish(order.zone, site));
    }
  }
  throw new Error(`The floors of ${order.zone} could not be dug.`);
}

/** One floor of `digDungeon`. */
export function digDungeonFloor(order: FloorOrder, diggerAttempts: number = ATTEMPTS): DugFloor {
  const floor = digDungeon(order, diggerAttempts)[order.depth];
  if (!floor) throw new Error(`There is no floor ${order.depth} in ${order.zone}.`);
  return floor;
}

function stackFloors(order: DungeonOrder, attempt: number, dig: typeof digRooms): BareFloor[] | undefined {
  const { seed, zone, plan, rules = STANDARD_RULES } = order;
  const arena = rules.zones[zone].kind === "boss" ? siteArena(new Stream(seed, "arena", zone, attempt)) : undefined;
  const met = depthOfBoss(seed, zone, plan.length);
  const floors: BareFloor[] = [];
  for (const [depth, rooms] of plan.entries()) {
    const goal = arena && depth >= met ? "arena" : depth === plan.length - 1 ? "keeper" : "stairs";
    const wanted: StackOrder = {
      depth,
      rooms,
      goal,
      arena,
      above: floors.at(-1),
      hasPorter: rules.zones[zone].porter !== undefined,
    };
    const stream = new Stream(seed, "dig", zone, depth, attempt);
    let floor: BareFloor | undefined;
    for (let tried = 0; !floor && tried < DIGS; tried++) floor = stackFloor(wanted, stream, dig);
    if (!floor) return undefined;
    floors.push(floor);
  }
  return floors;
}

function openSites(order: DungeonOrder, floors: readonly BareFloor[], attempt: string): Site[] {
  const { seed, zone, rules = STANDARD_RULES } = order;
  const sites: Site[] = [];
  for (const [depth, bare] of [...floors.entries()].reverse()) {
    const stream = new Stream(seed, "furnish", zone, depth, attempt);
    sites.unshift(new Site(bare, depth, sites[0], rules.zones[zone], stream, rules));
  }
  return sites;
}

function finish(zone: ZoneId, site: Site): DugFloor {
  const { map, depth, entry, intensity, stream, rules, vaults, setPieces } = site;
  const { rooms, arena } = site.bare;
  const [stairsDown] = map.find(TileType.StairsDown);
  const hasAltar = map.find(TileType.Altar).length > 0;
  return {
    map,
    rooms,
    depth,
    entry,
    intensity,
    ...(stairsDown && { stairsDown }),
    ...(depth > 0 && { stairsUp: entry }),
    ...(arena && { arena }),
    ...(vaults.length > 0 && { vaults }),
    ...(setPieces.length > 0 && { setPieces }),
    ways: depth === 0 ? [{ ...entry, zone: surfaceOf(zone) }] : [],
    signs: [],
    relics: hasAltar ? stockOfRelics(stream, rules) : [],
    ...site.populator.spawns,
  };
}
