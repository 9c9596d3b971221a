import type { MonsterId } from "../content/monsters";
import type { Lair } from "../content/zone-row";
import { centreOf, cheapest, distance, type Point, pointsOf } from "../map/geometry";
import { TileType } from "../map/tile";
import { doorwaysOf } from "./doorways";
import { Loft, type MouthOrder } from "./loft";
import type { Site } from "./site";
import { areaOf, overlap } from "./slide";
import { fightRooms } from "./stack";

const CHAIN_CHANCE = 0.5;
/** That the keeper's prize lies where what is dropped on the keeper would destroy it. */
const PRIZE_AT_RISK = 0.6;
const RIGHT_UNDERNEATH = 0.6;
const MOST_ATTENDANTS = 5;

/** The tiles under the two holes over a lair. */
export interface Landings {
  readonly over: readonly Point[];
  readonly aside: readonly Point[];
}

/** Opens two holes over the lower floor's last room, with one of the lair's loads beside them. */
export function openLoft(upper: Site, lower: Site, lair: Lair): Landings | undefined {
  const { stream } = upper;
  const room = cheapest(fightRooms(upper.bare), (each) => -areaOf(overlap(each, lower.last)));
  if (!room || lair.loads.length === 0) return undefined;
  const loft = new Loft(upper, room, lower, lower.last);
  const load = stream.pick(lair.loads);
  const hasBoulder = (cargo: readonly TileType[]): boolean => cargo.includes(TileType.Boulder);
  const wideOver = hasBoulder(load.over) || !hasBoulder(load.aside);
  const narrow = (cargo: readonly TileType[]): MouthOrder["shape"] =>
    stream.chance(CHAIN_CHANCE) ? "chain" : hasBoulder(cargo) ? "wide" : "lone";
  const over = loft.open({ cargo: load.over, shape: wideOver ? "wide" : "lone" });
  const aside = over && loft.open({ cargo: load.aside, shape: wideOver ? narrow(load.aside) : "wide" });
  if (!over || !aside) return undefined;
  upper.parts.set(room, { group: stream.pick(lair.lodgers) });
  return { over, aside };
}

/** Gives the last room its keeper, ground, attendants and prize. Says whether there was space for them all. */
export function furnishLair(site: Site, keeper: MonsterId | undefined, lair: Lair, landings?: Landings): boolean {
  const { map, stream, furnisher, populator, last: room } = site;
  const bare = (): Point[] => stream.shuffled(pointsOf(room).filter((at) => map.typeAt(at) === TileType.Floor));
  const byAll = (holes: readonly Point[]): Point[] =>
    bare().filter((at) => holes.every((hole) => distance(at, hole) <= 1));
  const doorways = doorwaysOf(map, room);
  const over = landings?.over ?? [centreOf(room)];
  const wanted = stream.chance(RIGHT_UNDERNEATH) ? 0 : 1;
  const post = cheapest(byAll(over), (at) => {
    const offset = Math.min(...over.map((hole) => distance(at, hole)));
    return Math.abs(offset - wanted) + 2 * Math.max(0, ...doorways.map((door) => 3 - distance(door, at)));
  });
  if (!post) return false;
  furnisher.reserve(post);
  if (keeper) populator.spawns.monsters.push({ kind: keeper, tier: 0, awake: false, ...post });
  const prizeBy = !landings || stream.chance(PRIZE_AT_RISK) ? over : landings.aside;
  if (!populator.leave(populator.find(stream.pick(lair.prizes)), byAll(prizeBy))) return false;
  furnisher.reserve(...populator.spawns.items);
  if (!furnisher.addFeatures(room, lair.ground)) return false;
  const [aside, beside] = [landings?.aside.slice(0, 1) ?? [], landings?.over.slice(0, 1) ?? []];
  const stance = { guard: true, awake: false, most: MOST_ATTENDANTS, posts: aside, landings: [...aside, ...beside] };
  populator.muster(room, stream.pick(lair.attendants), 0, stance);
  return true;
}
