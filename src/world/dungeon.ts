import { Stream } from "../random/stream";
import { siteArena } from "./arena";
import type { StackedFloor, WorldOrder } from "./draft";
import { depthOfBoss, type ZonePlan } from "./plan";
import { divideOver, type StackOrder, stackFloor } from "./stack";

/** Tries at a whole dungeon, and within each at one floor. */
const ATTEMPTS = 12;
const DIGS = 20;

/**
 * Digs the bare floors of every dungeon in the plan, the lowest dungeon first, each over those beneath it. It pauses
 * after each try at a floor, and gives the floors from the top down, or nothing if some dungeon would not fit.
 */
export function* stackWorld(order: WorldOrder, attempt: number): Generator<void, StackedFloor[] | undefined> {
  const floors: StackedFloor[] = [];
  let beneath: StackedFloor[] = [];
  for (const layer of order.plan.layers.toReversed()) {
    const dug: StackedFloor[] = [];
    for (const zone of layer) {
      let own: StackedFloor[] | undefined;
      for (let again = 0; !own && again < ATTEMPTS; again++)
        own = yield* stackDungeon(order, zone, beneath, `${attempt}.${again}`);
      if (!own) return undefined;
      dug.push(...own);
    }
    floors.unshift(...dug);
    beneath = dug.filter(({ depth }) => depth === 0);
  }
  return floors;
}

function* stackDungeon(
  { seed, rules }: WorldOrder,
  plan: ZonePlan,
  beneath: readonly StackedFloor[],
  attempt: string,
): Generator<void, StackedFloor[] | undefined> {
  const { id } = plan;
  const arena = rules.zones[id].kind === "boss" ? siteArena(new Stream(seed, "arena", id, attempt)) : undefined;
  const met = depthOfBoss(seed, id, plan.rooms.length);
  const floors: StackedFloor[] = [];
  // The Foundry is dug down from its first arena. Any other is dug up from its bottom floor, which has most to fit.
  const levels = [...plan.rooms.entries()];
  for (const [depth, rooms] of arena ? levels : levels.toReversed()) {
    const isBottom = depth === plan.rooms.length - 1;
    const goal = arena && depth >= met ? "arena" : isBottom ? "keeper" : "stairs";
    const wanted: StackOrder = { depth, rooms, goal, arena, [arena ? "above" : "below"]: floors.at(-1), beneath };
    const stream = new Stream(seed, "dig", id, depth, attempt);
    for (let tried = 0, dug = floors.length; floors.length === dug; tried++) {
      if (tried === DIGS) return undefined;
      const bare = stackFloor(wanted, stream);
      if (bare)
        floors.push({ ...bare, plan, depth, beneath: divideOver(bare.rooms, isBottom ? beneath : []).underlays });
      yield;
    }
  }
  return arena ? floors : floors.reverse();
}
