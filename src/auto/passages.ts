import type { Place } from "../game/snapshot";
import type { PlayerView } from "../game/view";
import { contains, type Point, same } from "../map/geometry";
import { TileType } from "../map/tile";
import { openWays } from "../systems/ways";
import { beneathOf } from "../world/plan";
import { inArena, type Waymark } from "../world/zone";

/** The known ways from this floor to the zones beneath. */
function waysOn({ floor, plan, zone }: PlayerView): Waymark[] {
  const beneath = beneathOf(plan, zone);
  return openWays(floor).filter((way) => beneath.includes(way.zone));
}

/** The known tiles that lead deeper: stairs, the altar or the arena, and then the ways on. From one of several, the others. */
export function waysDown(view: PlayerView, from?: Point): Point[] {
  const { map, floor, player, plan, zone } = view;
  const thresholds = inArena(floor, player.position) ? [] : map.find(TileType.Threshold);
  const goals = [...map.find(TileType.StairsDown, TileType.Altar), ...thresholds];
  const isOnAltar = from !== undefined && map.typeAt(from) === TileType.Altar;
  if (goals.length > 0 && !isOnAltar) return goals;
  const onward = waysOn(view);
  // An older run may have some way to go before it comes to its first layer.
  const [next = zone] = beneathOf(plan, zone);
  const ways = onward.length > 0 || floor.stairsDown ? onward : waysLeading(view, { zone: next, depth: 0 });
  if (ways.length === 0) return goals;
  const others = ways.filter((way) => !from || !same(way, from));
  return others.length > 0 ? others : ways;
}

/** The chain that a master left when it broke through. The stairs come out far from where it waits. */
export function chainToMaster({ falling, floor: { arena }, map, rules }: PlayerView): Point | undefined {
  const hasFallen = falling.some(({ kind }) => kind === rules.boss);
  return hasFallen && arena ? map.find(TileType.Chain).find((tile) => contains(arena.room, tile)) : undefined;
}

/** The known tiles that lead up or out. */
export function waysUp({ map }: PlayerView): Point[] {
  const ways = map.find(TileType.StairsUp, TileType.Exit, TileType.ClaimedAltar, TileType.DarkAltar);
  return ways.length > 0 ? ways : map.find(TileType.ChainFoot);
}

function waysLeading(view: PlayerView, goal: Place): Waymark[] {
  const ways = openWays(view.floor);
  const next = ways.length > 0 ? view.stepsToward(goal) : [];
  return ways.filter((way) => next.some(({ zone }) => zone === way.zone));
}

/** The known tiles on this floor from which Enter leads toward another floor. */
export function waysToward(view: PlayerView, goal: Place): Point[] {
  const stairs = view
    .stepsToward(goal)
    .flatMap(({ zone, depth }) =>
      zone !== view.zone ? [] : depth > view.depth ? TileType.StairsDown : TileType.StairsUp,
    );
  return [...view.map.find(...stairs), ...waysLeading(view, goal)];
}
