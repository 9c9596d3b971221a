import { ARENA } from "../content/dungeons";
import { idsOf, type Ruleset, STANDARD_RULES } from "../content/ruleset";
import { surfaceOf, type ZoneId } from "../content/zones";
import { MAP_WIDTH } from "../map/cells";
import { centreOf, neighbours, type Point, pointsOf } from "../map/geometry";
import { TileType } from "../map/tile";
import { Stream } from "../random/stream";
import { digArena, WIDTH_BESIDE_ARENA } from "./arena";
import { digGrid, digRooms, type Layout } from "./dig";
import { Furnisher } from "./furnish";
import { byWalkingDistance, lastIsFarthest, middleOf } from "./order";
import { Populator } from "./populate";
import { addLoop } from "./tunnel";
import type { Arena, DugFloor, Room } from "./zone";

export interface FloorOrder {
  readonly seed: string;
  readonly zone: ZoneId;
  readonly depth: number;
  /** Rooms on each of the zone's floors. */
  readonly plan: readonly number[];
  /** The standard rules if not given. */
  readonly rules?: Ruleset;
}

const ATTEMPTS = 200;
const ROOMS_FOR_A_LOOP = 5;
const INTENSITY_PER_FLOOR = 2;
const ALTAR_GUARD = 1;

/** Digs one floor from its own streams. After `diggerAttempts` failures it settles for a grid of rooms. */
export function digDungeonFloor(order: FloorOrder, diggerAttempts: number = ATTEMPTS): DugFloor {
  const { seed, zone, depth, plan, rules = STANDARD_RULES } = order;
  const withArena = rules.zones[zone].kind === "boss" && depth === plan.length - 1;
  const count = plan[depth] ?? 0;
  const dig = withArena
    ? { depth, rooms: count - 1, width: WIDTH_BESIDE_ARENA }
    : { depth, rooms: count, width: MAP_WIDTH };
  for (let attempt = 0; attempt < diggerAttempts + ATTEMPTS; attempt++) {
    const stream = new Stream(seed, "dig", zone, depth, attempt);
    const layout = attempt < diggerAttempts ? digRooms(stream, dig) : digGrid(stream, dig);
    if (!layout || (count >= ROOMS_FOR_A_LOOP && !addLoop(layout))) continue;
    const arena = withArena ? digArena(layout, stream) : undefined;
    if (withArena && !arena) continue;
    const rooms = orderRooms(layout, arena, stream);
    const floor = rooms && finish(order, { map: layout.map, rooms }, arena, stream);
    if (floor && lastIsFarthest(floor.map, floor.rooms)) return floor;
  }
  throw new Error(`Floor ${depth} of ${zone} could not be dug.`);
}

/** Chooses a way in from which one room, the arena if there is one, is clearly the farthest. */
function orderRooms({ map, rooms }: Layout, arena: Arena | undefined, stream: Stream): Room[] | undefined {
  const all = arena ? [...rooms, arena.room] : rooms;
  const firsts = byWalkingDistance(map, rooms, arena?.room ?? stream.pick(rooms))
    .slice(-2)
    .reverse();
  return firsts
    .map((first) => byWalkingDistance(map, all, first))
    .find((ordered) => (!arena || ordered.at(-1) === arena.room) && lastIsFarthest(map, ordered));
}

function finish(
  order: FloorOrder,
  { map, rooms }: Layout,
  arena: Arena | undefined,
  stream: Stream,
): DugFloor | undefined {
  const { depth, plan, rules = STANDARD_RULES } = order;
  const [first, last] = [rooms[0], rooms.at(-1)];
  if (!first || !last) return undefined;
  const zone = rules.zones[order.zone];
  const hasBelow = depth < plan.length - 1;
  const hasAltar = !hasBelow && !arena;
  const intensity = zone.intensity + depth * INTENSITY_PER_FLOOR;
  const [entry, goal] = [centreOf(first), centreOf(last)];
  map.set(entry, depth === 0 ? TileType.Exit : TileType.StairsUp);
  if (!arena) map.set(goal, hasBelow ? TileType.StairsDown : TileType.Altar);

  const furnisher = new Furnisher(map, stream, hasBelow, [...rooms.flatMap(middleOf), ...neighbours(entry)]);
  const populator = new Populator(map, stream, zone, furnisher, entry, rules);
  furnisher.hangDoors(rooms);
  furnisher.addFeatures(first, zone.features.slice(0, 2));
  for (const room of rooms.slice(1, -1)) populator.stock(room, intensity);
  if (arena) {
    furnisher.stamp(last, ARENA);
    populator.spawns.monsters.push({ kind: rules.boss, tier: 0, awake: false, ...goal });
  } else {
    populator.stock(last, intensity + (hasAltar ? ALTAR_GUARD : 0), 0);
  }
  leaveRewards(order, stream.shuffled(rooms.slice(1, arena ? -1 : undefined)), populator);

  return {
    map,
    rooms,
    depth,
    entry,
    intensity,
    ...(hasBelow && { stairsDown: goal }),
    ...(depth > 0 && { stairsUp: entry }),
    ...(arena && { arena }),
    ways: depth === 0 ? [{ ...entry, zone: surfaceOf(order.zone) }] : [],
    signs: [],
    relics: hasAltar ? stream.shuffled(idsOf(rules.relics)).slice(0, 2 + rules.numbers.sealsNeeded) : [],
    ...populator.spawns,
  };
}

/** Deals the floor's finds out over its guarded rooms, one to a room while rooms last. */
function leaveRewards(
  { zone, depth, plan, rules = STANDARD_RULES }: FloorOrder,
  rooms: readonly Room[],
  populator: Populator,
): void {
  let dealt = 0;
  const nextRoom = (): Point[] =>
    rooms
      .slice(dealt++ % rooms.length)
      .slice(0, 1)
      .flatMap(pointsOf);
  if (rules.zones[zone].kind === "boss" && depth === plan.length - 2) {
    for (let winch = 0; winch < rules.numbers.winches; winch++) populator.build(TileType.Winch, nextRoom());
  }
  if (depth === 0) {
    // The boss's dungeon has no draught or shrine: it is fought on what the player has saved.
    const heals = rules.zones[zone].kind === "minor";
    if (heals) populator.leave("draught", nextRoom());
    populator.leave(populator.find("weapons"), nextRoom());
    populator.leave(populator.find("tools"), nextRoom());
    if (heals) populator.build(TileType.Shrine, nextRoom());
  }
  populator.leave(populator.find("consumables"), nextRoom());
}
