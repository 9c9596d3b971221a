import { isTool, isWeapon } from "../../content/items";
import { RULES } from "../../content/rules";
import { ZONES, type ZoneId } from "../../content/zones";
import type { Command } from "../../game/command";
import type { PlayerView } from "../../game/view";
import type { Distances } from "../../map/distances";
import { cheapest, neighbours, type Point } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { Hero } from "../../systems/components";
import { hasRoomFor } from "../../systems/pack";
import { inArena } from "../../world/zone";
import { waysToward, waysUp } from "../passages";
import { frontierOf } from "../routes";
import { INTERACT } from "./bot";
import type { Memory } from "./memory";
import { healing, isBetterWeapon, RELIC_RANKING, slotOf, WORTH } from "./tastes";
import { anyWayTo, wayTo } from "./walking";

/** Somewhere to go, and what to do there. */
export interface Errand {
  readonly way: Distances;
  readonly deed?: Command;
}

/** Turns without progress: more than any walk across a floor. */
const ELUSIVE_GUARD = 100;

type Plan = readonly [goals: readonly Point[], deed?: Command];

/** The most pressing thing to do when there is no fight. */
export function chooseErrand(view: PlayerView, memory: Memory, dungeons: readonly ZoneId[]): Errand | undefined {
  for (const find of [wayTo, anyWayTo]) {
    for (const [goals, deed] of plans(view, memory, dungeons)) {
      const way = find(view, goals);
      if (way) return { way, ...(deed && { deed }) };
    }
  }
  return undefined;
}

function* plans(view: PlayerView, memory: Memory, dungeons: readonly ZoneId[]): Generator<Plan> {
  const { map, floor, player, zone, depth } = view;
  const { hero, health } = player;
  const outside = (tile: Point): boolean => !inArena(floor, tile);
  const frontier = (): Point[] => frontierOf(map).filter(outside);
  if (!outside(player.position)) {
    yield [floor.sightings.filter((seen) => seen.kind === view.rules.boss)];
    yield [frontierOf(map)];
    return;
  }
  yield* finds(view);
  const wanted = dungeons.find((id) => !hero.seals.includes(id)) ?? "boss";
  if (ZONES[zone].kind === "overworld") {
    yield [waysToward(view, { zone: wanted, depth: 0 }), INTERACT];
    yield [frontier().filter((tile) => map.typeAt(tile) === TileType.Road)];
    yield [frontier()];
    return;
  }
  if (zone !== wanted) yield [waysUp(view), INTERACT];
  const needsShrine = health.max - health.current >= healing(hero, RULES.shrineHealing);
  if (zone === wanted && needsShrine && (memory.shrineDepth ?? depth + 1) <= depth)
    yield [map.find(memory.shrineDepth === depth ? TileType.Shrine : TileType.StairsUp), INTERACT];
  // A guard that keeps slipping off is followed into the dark, and in the end a winch is left to it.
  if (memory.stalled > ELUSIVE_GUARD) yield [frontier()];
  yield [memory.guardPosts(view)];
  if (memory.stalled < 4 * ELUSIVE_GUARD) yield [map.find(TileType.Winch), INTERACT];
  const winchFloor = zone === "boss" && depth === view.floorCount - 2 && memory.winchesLeft;
  // Most of the loot is on the top floor, so that is searched even once the way on is found.
  if (winchFloor || depth === 0) yield [frontier()];
  yield [map.find(TileType.StairsDown), INTERACT];
  const relic = cheapest(view.offer, (id) => RELIC_RANKING.indexOf(id));
  yield [map.find(TileType.Altar), relic ? { type: "claim", relic } : INTERACT];
  if (floor.arena) yield [neighbours(floor.arena.door).filter((tile) => !outside(tile))];
  yield [frontier()];
}

/** The items in memory that are better than what the player has. */
function* finds({ floor, player: { hero } }: PlayerView): Generator<Plan> {
  for (const seen of floor.sightings) {
    if (seen.sort !== "item" || seen.dropped || inArena(floor, seen)) continue;
    const { kind } = seen;
    if (isWeapon(kind) ? isBetterWeapon(kind, hero.weapon) : hasRoomFor(hero, kind)) yield [[seen], INTERACT];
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
