import { INTERIOR, MAP_WIDTH } from "../map/cells";
import type { Rectangle } from "../map/geometry";
import type { Stream } from "../random/stream";
import { digArena, WIDTH_BESIDE_ARENA } from "./arena";
import { type Digging, digRooms } from "./dig";
import { widenArches } from "./doorways";
import type { BareFloor, StackedFloor } from "./draft";
import { byWalkingDistance, lastIsFarthest } from "./order";
import { areaOf, overlap, slide } from "./slide";
import { addLoop } from "./tunnel";
import type { Room, Underlay } from "./zone";

export interface StackOrder {
  readonly depth: number;
  readonly rooms: number;
  /** What the last room is for. */
  readonly goal: "stairs" | "keeper" | "arena";
  /** Where the dungeon's arenas lie, if it has any. */
  readonly arena: Room | undefined;
  /** Whichever floor of its own dungeon was dug just before it. */
  readonly above?: BareFloor;
  readonly below?: BareFloor;
  /** The top floors of the zones that its dungeon is to lie over. */
  readonly beneath: readonly StackedFloor[];
}

type Size = Pick<Rectangle, "width" | "height">;

const ROOMS_FOR_A_LOOP = 5;
const SMALLEST_LAIR: Size = { width: 7, height: 5 };
/** How much of a room must lie under another: for a keeper or master, and for any other site. */
const UNDER_A_LOFT: Size = { width: 5, height: 4 };
const UNDER_A_PIECE: Size = { width: 4, height: 3 };
/** Three rooms that share so much can have a shaft through them, which is worth so many times as much. */
const ROUND_A_SHAFT: Size = { width: 3, height: 3 };
const SHAFT_WORTH = 3;
const LONGEST_WAY_TO_ARENA = 8;
const BESIDE_ARENA: Rectangle = { ...INTERIOR, width: WIDTH_BESIDE_ARENA - 2 };
/** A floor of few rooms is dug in a narrow strip, which is quicker and leaves it free to slide. */
const COLUMNS_PER_ROOM = 11;

/** The rooms of a floor that hold an ordinary fight. */
export function fightRooms({ rooms, arena }: BareFloor): Room[] {
  return rooms.slice(1, arena ? -1 : undefined);
}

/** Digs a floor by itself, then mirrors and slides it to lie between those above and beneath. Gives nothing if it will not. */
export function stackFloor(order: StackOrder, stream: Stream): BareFloor | undefined {
  const { depth, goal, arena, above, below, beneath } = order;
  const rooms = order.rooms - (goal === "arena" ? 1 : 0);
  const widest = goal === "arena" ? WIDTH_BESIDE_ARENA : MAP_WIDTH;
  const width = depth > 0 ? Math.min(widest, Math.max(2, rooms) * COLUMNS_PER_ROOM) : widest;
  const layout = digRooms(stream, { depth, rooms, width });
  if (!layout || (order.rooms >= ROOMS_FOR_A_LOOP && !addLoop(layout))) return undefined;
  widenArches(layout, stream);
  if (goal === "arena" && arena) return besideArena(layout, arena, above, stream);
  const ordered = inOrder(layout, stream, (last) => goal !== "keeper" || holds(last, SMALLEST_LAIR));
  if (!ordered) return undefined;
  if (below) return slide(ordered, INTERIOR, stream, worthOverBottom(below, beneath));
  if (beneath.length > 0) return slide(ordered, INTERIOR, stream, (rooms) => divideOver(rooms, beneath).worth);
  if (above) return slide(ordered, INTERIOR, stream, (rooms) => worthUnder(fightRooms(above), rooms));
  return arena ? slide(ordered, INTERIOR, stream, worthOver(arena)) : ordered;
}

function holds(area: Size, least: Size): boolean {
  return area.width >= least.width && area.height >= least.height;
}

/** The tiles that two rooms share, or none if they are too few to use. */
function shared(a: Room, b: Room, least: Size): number {
  const both = overlap(a, b);
  return holds(both, least) ? areaOf(both) : 0;
}

/** The most that any of the lower rooms shares with any of the upper. */
function mostShared(lower: readonly Room[], upper: readonly Room[]): number {
  let most = 0;
  for (const a of lower) for (const b of upper) most = Math.max(most, shared(a, b, UNDER_A_PIECE));
  return most;
}

/** The last room must lie under one room, and a middle room under another. */
function worthUnder(upper: readonly Room[], rooms: readonly Room[]): number {
  const last = rooms.at(-1);
  const loft = last && upper.find((room) => shared(room, last, UNDER_A_LOFT) > 0);
  if (!loft) return 0;
  const others = upper.filter((room) => room !== loft);
  const middle = rooms.length > 2 ? mostShared(rooms.slice(1, -1), others) : 1;
  return middle * shared(loft, last, UNDER_A_LOFT);
}

/** How well some of a bottom floor's fights lie over a top floor's. A keeper there needs a loft that has no keeper. */
function coverOf(fights: readonly Room[], lair: Room | undefined, lower: StackedFloor): number {
  const lowerLair = lower.plan.rooms.length === 1 ? lower.rooms.at(-1) : undefined;
  if (!lowerLair) return mostShared(fightRooms(lower), fights);
  return Math.max(0, ...fights.map((room) => (room === lair ? 0 : shared(room, lowerLair, UNDER_A_LOFT))));
}

/** Shares a bottom floor out among the zones beneath, at the best column that cuts no room. It is worth 0 if there is none. */
export function divideOver(
  rooms: readonly Room[],
  beneath: readonly StackedFloor[],
): { readonly underlays: Underlay[]; readonly worth: number } {
  const over = (lower: StackedFloor, west: number, east: number): number =>
    coverOf(
      rooms.slice(1).filter(({ x }) => x >= west && x < east),
      rooms.at(-1),
      lower,
    );
  const [one, other] = beneath;
  if (!one) return { underlays: [], worth: 1 };
  if (!other) return { underlays: [{ zone: one.plan.id, west: 0, east: MAP_WIDTH }], worth: over(one, 0, MAP_WIDTH) };
  let best: ReturnType<typeof divideOver> = { underlays: [], worth: 0 };
  for (const { x: column } of rooms) {
    if (rooms.some(({ x, width }) => x < column && x + width > column)) continue;
    for (const [western, eastern] of [
      [one, other],
      [other, one],
    ] as const) {
      const worth = Math.min(over(western, 0, column), over(eastern, column, MAP_WIDTH));
      if (worth <= best.worth) continue;
      const underlays = [
        { zone: western.plan.id, west: 0, east: column },
        { zone: eastern.plan.id, west: column, east: MAP_WIDTH },
      ];
      best = { underlays, worth };
    }
  }
  return best;
}

function worthOverBottom(below: BareFloor, beneath: readonly StackedFloor[]): (rooms: readonly Room[]) => number {
  const columns = beneath.flatMap(fightRooms).flatMap((lower) => fightRooms(below).map((room) => overlap(room, lower)));
  const shafts = columns.filter((column) => holds(column, ROUND_A_SHAFT));
  return (rooms) => {
    const upper = rooms.slice(1);
    const worth = worthUnder(upper, below.rooms);
    const linesUp = worth && upper.some((room) => shafts.some((shaft) => shared(room, shaft, ROUND_A_SHAFT)));
    return linesUp ? SHAFT_WORTH * worth : worth;
  };
}

/** One room must lie over the arena, and the rest as far west as may be, over the rooms beside it. */
function worthOver(arena: Room): (rooms: readonly Room[]) => number {
  return (rooms) => {
    const most = Math.max(...rooms.slice(1).map((room) => shared(room, arena, UNDER_A_LOFT)));
    return most && 2 * MAP_WIDTH + most / 4 - rooms.reduce((sum, room) => sum + room.x, 0) / rooms.length;
  };
}

function besideArena(layout: Digging, room: Room, above: BareFloor | undefined, stream: Stream): BareFloor | undefined {
  const upper = above && fightRooms(above);
  const slid = slide(layout, BESIDE_ARENA, stream, (rooms) => {
    const nearness = LONGEST_WAY_TO_ARENA - (room.x - Math.max(...rooms.map(({ x, width }) => x + width)));
    if (nearness <= 0 || !upper) return nearness;
    // The westernmost room will most likely hold the stairs, and no monster.
    const west = Math.min(...rooms.map(({ x }) => x));
    const most = mostShared(
      rooms.filter(({ x }) => x > west),
      upper,
    );
    return most && most + nearness;
  });
  const arena = slid && digArena(slid, stream, room);
  if (!slid || !arena) return undefined;
  const ordered = inOrder({ map: slid.map, rooms: [...slid.rooms, arena.room] }, stream, (last) => last === arena.room);
  return ordered && { ...ordered, arena };
}

/** Chooses a way in from which one room, fit to be the last, is clearly the farthest. */
function inOrder({ map, rooms }: Digging, stream: Stream, fits: (last: Room) => boolean): Digging | undefined {
  const ends = rooms.filter(fits);
  if (ends.length === 0) return undefined;
  const ordered = byWalkingDistance(map, rooms, stream.pick(ends))
    .slice(-2)
    .reverse()
    .map((first) => byWalkingDistance(map, rooms, first))
    .find((each) => each.slice(-1).every(fits) && lastIsFarthest(map, each));
  return ordered && { map, rooms: ordered };
}
