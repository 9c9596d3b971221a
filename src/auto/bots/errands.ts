import { isTool, isWeapon } from "../../content/items";
import { ZONES, type ZoneId } from "../../content/zones";
import type { Command } from "../../game/command";
import type { PlayerView } from "../../game/view";
import type { Distances } from "../../map/distances";
import { cheapest, contains, directionTo, distance, neighbours, type Point } from "../../map/geometry";
import { TileType, WALKABLE } from "../../map/tile";
import type { Hero } from "../../systems/components";
import { healing } from "../../systems/damage";
import { hasRoomFor } from "../../systems/pack";
import { vaultAt } from "../../systems/rooms";
import { inArena } from "../../world/zone";
import { waysToward } from "../passages";
import { frontierOf } from "../routes";
import { bargainsIn } from "./bargains";
import { INTERACT } from "./bot";
import { lairOn, nextZone } from "./descent";
import type { Floors } from "./floors";
import type { Stint } from "./hauling";
import type { Memory } from "./memory";
import { isBetterWeapon, rankOf, slotOf, WORTH } from "./tastes";
import { anyWayTo, wayTo } from "./walking";

/** Somewhere to go, and what to do there. */
export interface Errand {
  readonly way: Distances;
  readonly task?: Command;
}

/** What one bot does between fights that another does not. */
export interface Habits {
  /** It loads holes and jumps, as this advises. */
  readonly floors?: Floors;
  /** It goes out of its way for a good offer. */
  readonly bargains?: boolean;
  /** It leaves every keeper alive. */
  readonly dives?: boolean;
  readonly keepsWeapon?: boolean;
}

/** Turns without progress: more than any walk across a floor. */
const ELUSIVE_GUARD = 100;

type Option = readonly [goals: readonly Point[], task?: Command];

/** The most pressing thing to do when there is no fight. */
export function chooseErrand(
  view: PlayerView,
  memory: Memory,
  dungeons: readonly ZoneId[],
  habits: Habits = {},
): Errand | undefined {
  for (const find of [wayTo, anyWayTo]) {
    for (const [goals, task] of plans(view, memory, dungeons, habits)) {
      const way = find(view, goals);
      if (way) return { way, ...(task && { task }) };
    }
  }
  return undefined;
}

function planOf(task: Stint | undefined): Option {
  return task ? [[task.from], task.command] : [[]];
}

function* plans(view: PlayerView, memory: Memory, dungeons: readonly ZoneId[], habits: Habits): Generator<Option> {
  const { map, floor, player, zone, depth, rules } = view;
  const { hero, health, position } = player;
  const outside = (tile: Point): boolean => !inArena(floor, tile);
  const lair = habits.dives ? lairOn(view) : undefined;
  const frontier = frontierOf(map).filter(outside);
  const clearOfLair = (tiles: readonly Point[]): Point[] => tiles.filter((tile) => !lair || !contains(lair, tile));
  const towardDark = (tiles: readonly Point[]): Point[] =>
    tiles.flatMap((at) =>
      map.isExplored(at) ? [] : (cheapest(clearOfLair(frontier), (tile) => distance(tile, at)) ?? []),
    );
  const isPatient = memory.stalled < ELUSIVE_GUARD;
  // A plan for a hole that keeps coming to nothing is given up.
  const floors = isPatient ? habits.floors : undefined;
  const master = floor.sightings.filter((seen) => seen.kind === rules.boss);
  if (!outside(position)) {
    // The portcullis is down for as long as the master is in here.
    if (memory.isShutIn) yield* [[master], [memory.guardPosts(view)]] as const;
    yield [frontierOf(map).filter((tile) => !outside(tile))];
    yield planOf(floors?.build(view));
    yield planOf(floors?.carry(view));
    yield planOf(floors?.descent(view));
    yield [map.find(TileType.StairsDown), INTERACT];
  }
  yield planOf(floors?.underWay(view));
  for (const [goals, task] of finds(view, habits)) yield [clearOfLair(goals), task];
  yield planOf(floors?.goBack(view));
  const bargains = habits.bargains && isPatient ? bargainsIn(view) : [];
  yield [bargains, INTERACT];
  yield [towardDark(bargains)];

  const needsShrine = health.max - health.current >= healing(hero, rules.numbers.shrineHealing, rules);
  if (needsShrine && !hero.shrines?.includes(zone) && (memory.shrineDepth ?? depth + 1) <= depth)
    yield [map.find(memory.shrineDepth === depth ? TileType.Shrine : TileType.StairsUp), INTERACT];
  // A guard that keeps slipping off is followed into the dark, and in the end what it guards is left to it.
  if (!isPatient) yield [frontier];
  yield [memory.guardPosts(view)];
  const relic = cheapest(view.offer, rankOf);
  const claim: Command = relic ? { type: "claim", relic } : INTERACT;
  if (memory.stalled < 4 * ELUSIVE_GUARD) yield [clearOfLair(map.find(TileType.Reliquary)), claim];

  const { kind } = ZONES[zone];
  const isBottom = depth === view.floorCount - 1;
  const wantsSeal = kind === "minor" && isBottom && !hero.seals.includes(zone) && !habits.dives;
  // Most of the loot is on a top floor, and in the Foundry's upper ones. Any other is searched only for materials.
  const isRich = kind === "boss" ? master.length === 0 : kind === "minor" && depth === 0;
  if (isRich || (floors && view.hasBelow && !wantsSeal && 2 * health.current > health.max))
    yield [clearOfLair(frontier)];
  yield [towardDark(floors?.prizes ?? [])];
  if (wantsSeal) {
    yield [map.find(TileType.Altar), claim];
    yield [frontier];
  }
  yield planOf(floors?.build(view));
  if (!rules.numbers.lastingShrines && health.current < health.max && !isBottom)
    yield [map.find(TileType.Shrine), INTERACT];
  if (floor.arena === undefined || view.falling.some((thing) => thing.kind === rules.boss)) {
    // To reach the way on foot is to pass the keeper.
    if (lair) yield planOf(floors?.dive(view));
    else yield planOf(floors?.carry(view));
    yield planOf(floors?.descent(view));
  }
  yield [map.find(TileType.StairsDown).filter(outside), INTERACT];
  const next = nextZone(view, dungeons);
  if (next && (isBottom || kind === "overworld")) yield [waysToward(view, { zone: next, depth: 0 }), INTERACT];
  if (floor.arena && outside(position)) yield [neighbours(floor.arena.door).filter((tile) => !outside(tile))];
  yield [frontier];
  for (const gate of map.find(TileType.BoltedGate)) {
    const inside = neighbours(gate).filter((tile) => vaultAt(floor, tile) && map.is(tile, WALKABLE));
    yield [inside, { type: "move", direction: directionTo(position, gate) }];
  }
}

/** The items in memory that are better than what the player has. */
function* finds({ floor, player: { hero }, rules }: PlayerView, { keepsWeapon }: Habits): Generator<Option> {
  for (const seen of floor.sightings) {
    if (seen.sort !== "item" || seen.dropped || inArena(floor, seen) || !floor.map.is(seen, WALKABLE)) continue;
    const { kind } = seen;
    if (isWeapon(kind) ? !keepsWeapon && isBetterWeapon(kind, hero.weapon) : hasRoomFor(hero, kind, rules))
      yield [[seen], INTERACT];
    else if (!isWeapon(kind) && slotOf(hero, kind) < 0) {
      const slot = cheapest(hero.pack.keys(), (index) => worthOfSlot(hero, index)) ?? 0;
      if (worthOfSlot(hero, slot) < WORTH[kind]) yield [[seen], { type: "drop", slot }];
    }
  }
}

function worthOfSlot({ pack }: Hero, index: number): number {
  const slot = pack[index];
  return slot ? WORTH[slot.kind] * (isTool(slot.kind) ? 1 : slot.count) : 0;
}
