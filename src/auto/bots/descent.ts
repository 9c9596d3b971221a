// Where a bot goes down: into which zone, and by the stairs or a jump.

import { ZONES, type ZoneId } from "../../content/zones";
import { dwellersBelow, lookBelow } from "../../game/across";
import { predict } from "../../game/predict";
import type { PlayerView, Scene } from "../../game/view";
import {
  cheapest,
  contains,
  directionTo,
  grown,
  neighbours,
  type Point,
  pointsOf,
  type Rectangle,
} from "../../map/geometry";
import { TileType } from "../../map/tile";
import { roomAt } from "../../systems/rooms";
import { beneathOf } from "../../world/plan";
import { burdenOf, opensOn, tollOf, worthOf } from "./burden";
import { groundOf, sideOf, standingAt, type Task } from "./drops";

/** The share of a fight's burden that is saved by landing past it. */
const PASSED_BY = 0.4;
/** The fight that is likely to be in a floor's middle room, if that has not been seen. */
const UNSEEN_FIGHT = 2.5;
/** The finds on the way to a lower arena. */
const FORGONE = 7;

/** How many floors lie under this one, counted up to two. */
export function floorsUnder({ zone, floor, floorCount, hasBelow }: Scene): number {
  if (!hasBelow) return 0;
  return ZONES[zone].kind === "boss" ? Math.min(2, floorCount - 1 - floor.depth) : 2;
}

/** The zone that it means to take after this one: the one on its route, unless that has been shut. */
export function nextZone({ plan, zone, shut }: PlayerView, route: readonly ZoneId[]): ZoneId | undefined {
  const open = beneathOf(plan, zone).filter((id) => !shut.includes(id));
  return open.find((id) => route.includes(id)) ?? open[0];
}

/** The keeper's room and its walls, as far as they have been seen. */
export function lairOn({ floor, rules }: Scene): Rectangle | undefined {
  const keeper = floor.sightings.find((seen) => seen.sort === "monster" && rules.monsters[seen.kind].keeps);
  const room = keeper && roomAt(floor, keeper);
  return room && grown(room, 1);
}

/** What a jump is worth in health, against taking the stairs. */
function worthOfJump(scene: Scene, hole: Point, { from, command }: Task): number {
  const before = standingAt(scene, from);
  const [below, turn] = [lookBelow(before, hole), predict(before, command)];
  if (!below || below.floors > 1 || !turn.ok || !turn.arrival || turn.dies) return Number.NEGATIVE_INFINITY;
  const { rules, player } = scene;
  const { landsOn, staying, reach, monsters } = turn.arrival;
  const frailty = player.health.current - turn.damage - staying < 8 ? 2 : 1;
  let worth = (landsOn ? landsOn.takes * tollOf(landsOn.kind, rules) : 0) - 0.3 * reach.length;
  worth -= frailty * (turn.damage + 0.5 * staying);
  if (below.room === "vault") return worth + worthOf(below.items) - monsters.length;
  if (below.room !== "altar" && below.room !== "arena") return worth;
  // A top floor is searched from end to end, wherever it is entered.
  if (below.zone !== scene.zone) return worth - (below.room === "arena" ? FORGONE : 0);
  const passed = dwellersBelow(scene).filter(({ id }) => !below.monsters.some((monster) => monster.id === id));
  const saved = passed.reduce((sum, dweller) => sum + burdenOf(dweller, rules) * PASSED_BY, 0);
  return worth + (passed.length > 0 ? saved : UNSEEN_FIGHT) - (below.room === "arena" ? FORGONE : 0);
}

/** The best jump on a quiet floor, if one is worth more than so much. */
export function bestJump(
  scene: Scene,
  bound: ZoneId | undefined,
  least: number = 0,
  shunned?: Rectangle,
): Task | undefined {
  const quiet = { ...scene, monsters: [], bombs: [] };
  const stepsTo = groundOf(quiet);
  const jumps = scene.floor.map.find(TileType.Hole, TileType.Chain).flatMap((hole) => {
    const from = cheapest(neighbours(hole), stepsTo);
    if (!from || !opensOn(scene, hole, bound) || (shunned && contains(shunned, from))) return [];
    const task: Task = { from, command: { type: "jump", direction: directionTo(from, hole) } };
    return { task, worth: worthOfJump(quiet, hole, task) };
  });
  const best = cheapest(jumps, ({ worth }) => -worth);
  return best && best.worth > least ? best.task : undefined;
}

/** A wedge that would open the floor over the zone that it is bound for. */
export function nearestOpening(scene: Scene, bound: ZoneId | undefined, shunned?: Rectangle): Task | undefined {
  const stepsTo = groundOf(scene);
  const tiles = (scene.floor.hollows ?? [])
    .flatMap((hollow) => pointsOf(hollow))
    .filter(
      (tile) =>
        stepsTo(tile) < Number.POSITIVE_INFINITY &&
        opensOn(scene, tile, bound) &&
        !(shunned && contains(shunned, tile)),
    )
    .sort((a, b) => stepsTo(a) - stepsTo(b));
  for (const tile of tiles) {
    const from = sideOf(tile, stepsTo);
    if (!from) continue;
    const command = { type: "wedge", direction: directionTo(from, tile) } as const;
    if (predict(standingAt(scene, from), command).ok) return { from, command };
  }
  return undefined;
}
