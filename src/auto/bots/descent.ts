// The choice between the stairs and a jump.

import { dwellersBelow, lookBelow } from "../../game/across";
import { predict } from "../../game/predict";
import type { Scene } from "../../game/view";
import { cheapest, directionTo, neighbours, type Point } from "../../map/geometry";
import { TileType } from "../../map/tile";
import { burdenOf, tollOf, worthOf } from "./burden";
import { groundOf, standingAt, type Task } from "./drops";

/** The share of a fight's burden that is saved by landing past it. */
const PASSED_BY = 0.4;
/** The fight that is likely to be in a floor's middle room, if that has not been seen. */
const UNSEEN_FIGHT = 2.5;
/** The finds on the way to a lower arena. */
const FORGONE = 7;

/** How many floors lie under this one, counted up to two. */
export function floorsUnder({ floor, floorCount }: Scene): number {
  return Math.min(2, floorCount - 1 - floor.depth);
}

/** What a jump is worth in health, against taking the stairs. */
function worthOfJump(scene: Scene, hole: Point, { from, command }: Task): number {
  const before = standingAt(scene, from);
  const [below, turn] = [lookBelow(before, hole), predict(before, command)];
  if (!below || !turn.ok || !turn.arrival || turn.dies) return Number.NEGATIVE_INFINITY;
  const { rules, player } = scene;
  const { landsOn, staying, reach, monsters } = turn.arrival;
  const frailty = player.health.current - turn.damage - staying < 8 ? 2 : 1;
  let worth = (landsOn ? landsOn.takes * tollOf(landsOn.kind, rules) : 0) - 0.3 * reach.length;
  worth -= frailty * (turn.damage + 0.5 * staying);
  if (below.room === "vault") return worth + worthOf(below.items) - monsters.length;
  if (below.room !== "altar" && below.room !== "arena") return worth;
  const passed = dwellersBelow(scene).filter(({ id }) => !below.monsters.some((monster) => monster.id === id));
  const saved = passed.reduce((sum, dweller) => sum + burdenOf(dweller, rules) * PASSED_BY, 0);
  return worth + (passed.length > 0 ? saved : UNSEEN_FIGHT) - (below.room === "arena" ? FORGONE : 0);
}

/** The best jump on a quiet floor, if one is worth more than so much. */
export function bestJump(scene: Scene, least: number = 0): Task | undefined {
  const quiet = { ...scene, monsters: [], bombs: [] };
  const stepsTo = groundOf(quiet);
  const jumps = scene.floor.map.find(TileType.Hole, TileType.Chain).flatMap((hole) => {
    const from = cheapest(neighbours(hole), stepsTo);
    if (!from) return [];
    const task: Task = { from, command: { type: "jump", direction: directionTo(from, hole) } };
    return { task, worth: worthOfJump(quiet, hole, task) };
  });
  const best = cheapest(jumps, ({ worth }) => -worth);
  return best && best.worth > least ? best.task : undefined;
}
