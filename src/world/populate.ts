import type { MonsterId } from "../content/monsters";
import { SAFE_GROUND } from "../content/terrain";
import { centreOf, cheapest, contains, distance, includes, type Point, pointsOf } from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import { castCompany, type Member } from "./company";
import type { Deal } from "./deal";
import { doorwaysOf } from "./doorways";
import type { Draft } from "./draft";
import { choosePost, type Formation, homeOf } from "./posts";
import type { MonsterSpawn, Room } from "./zone";

const AWAKE_CHANCE = 0.6;
const IN_A_PLAIN_ROOM = 2;

/** How a room's monsters wait for the player. */
interface Stance {
  readonly guard: boolean;
  readonly awake: boolean;
  readonly formation?: Formation | undefined;
}

export function monstersIn({ spawns }: Draft, room: Room): MonsterSpawn[] {
  return spawns.monsters.filter((each) => contains(room, each));
}

export function isGuarded(floor: Draft, room: Room): boolean {
  return monstersIn(floor, room).some(({ guard }) => guard);
}

/** Those of some tiles on which a monster or an item could be put, in any order. */
export function freeTiles({ map, spawns, stream }: Draft, tiles: readonly Point[]): Point[] {
  const isFree = (tile: Point): boolean =>
    map.is(tile, SAFE_GROUND) &&
    map.typeAt(tile) !== TileType.Cracked &&
    map.typeAt(tile) !== TileType.Burrow &&
    !includes(spawns.monsters, tile) &&
    !includes(spawns.items, tile);
  return stream.shuffled(tiles.filter(isFree));
}

/** Gives each member its post in a room. Says whether those of tier 0 all found one. */
export function muster(floor: Draft, room: Room, members: readonly Member[], stance: Stance): boolean {
  const { map, furnisher, spawns, rules } = floor;
  const { awake, guard, formation } = stance;
  const doorways = doorwaysOf(map, room);
  const walk = floor.bare.map.distancesFrom(floor.entry, WALKABLE);
  const wayIn = cheapest(doorways, (door) => walk.at(door)) ?? centreOf(room);
  return members.every(({ kind, tier }) => {
    const row = rules.monsters[kind];
    const needsWater = homeOf(row) === TileType.Water;
    const open = freeTiles(floor, pointsOf(room)).filter(
      (tile) => !needsWater || map.typeAt(tile) === TileType.Water || furnisher.isFreeFor(tile, TileType.Water),
    );
    const post = choosePost(row, open, { map, doorways, wayIn, fellows: monstersIn(floor, room), formation });
    if (!post) return tier > 0;
    if (needsWater) map.set(post, TileType.Water);
    furnisher.keepFirm(post);
    return spawns.monsters.push({ kind, tier, awake, ...(guard && { guard }), ...post }) > 0;
  });
}

/** One fight, in a room that is no site. If a prop holds up its floor, its monsters stand over that. */
export function people(floor: Draft, room: Room, deal: Deal): boolean {
  const { zone, stream, intensity } = floor;
  const present: MonsterId[] = monstersIn(floor, room).map(({ kind }) => kind);
  // A dungeon of one floor has no loads of its own to drop on its fights.
  const size = IN_A_PLAIN_ROOM - Number(floor.plan.rooms.length === 1);
  const order = { roles: [], size, threat: intensity, present };
  // Guards have one among them that makes waiting at the door a mistake.
  const guards = stream.chance(zone.guarded ?? 0)
    ? castCompany(floor, { ...order, roles: ["reaches"] }, deal)
    : undefined;
  const members = guards ?? castCompany(floor, order, deal) ?? [];
  const prop = pointsOf(room).find((tile) => floor.under(tile)?.map.typeAt(tile) === TileType.Prop);
  const guard = guards !== undefined;
  const formation: Formation | undefined = prop && { round: prop, stand: [0, 1] };
  for (const { kind } of members) deal.use(`${zone.name} ${kind}`);
  return muster(floor, room, members, { guard, awake: guard || stream.chance(AWAKE_CHANCE), formation });
}

/** Deals a floor's finds out, to guarded rooms first and well inside them, so that there is a reason to go in. */
export function dealFinds(floor: Draft, rooms: readonly Room[], deal: Deal): boolean {
  const { zone, depth, map, stream, furnisher, spawns } = floor;
  const inTurn = stream.shuffled(rooms).sort((a, b) => Number(isGuarded(floor, b)) - Number(isGuarded(floor, a)));
  // With nothing over it a floor has no prizes, and a weapon stands in for them.
  const finds = [...(zone.finds?.[depth] ?? []), ...(floor.above.length === 0 ? (["weapons"] as const) : [])];
  return finds.every((find, index) => {
    const room = inTurn[index % inTurn.length] ?? floor.first;
    const doorways = doorwaysOf(map, room);
    const depthOf = (tile: Point): number => Math.min(3, ...doorways.map((door) => distance(door, tile)));
    const spot = freeTiles(floor, pointsOf(room))
      .sort((a, b) => depthOf(b) - depthOf(a))
      .find((tile) => find !== "shrine" || furnisher.put(tile, TileType.Shrine));
    if (!spot) return false;
    furnisher.reserve(spot);
    return find === "shrine" || spawns.items.push({ kind: deal.find(find), ...spot }) > 0;
  });
}
