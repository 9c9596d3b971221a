import type { Goal } from "../content/ruleset";
import type { World } from "../ecs/world";
import { TileType } from "../map/tile";
import type { Components, Thing } from "../systems/components";
import type { Stage } from "../systems/stage";

/** Whether a goal needs this thing dead. */
export function isQuarry(goal: Goal, { monster }: Thing): boolean {
  return goal.do === "kill" && monster !== undefined && (goal.kind ?? monster) === monster;
}

/** Whether this is what a goal is to take. */
export function isPrize(goal: Goal, { item }: Thing): boolean {
  return goal.do === "take" && item?.kind === goal.item;
}

/** A monster that is between floors still lives, whatever its landing will do to it. */
export function meetsGoal({ rules: { goal }, map, player }: Stage, world: World<Components>): boolean {
  if (!goal) return false;
  if (goal.do === "escape") return map.typeAt(player.position) === TileType.Exit;
  const { weapon, pack } = player.hero;
  if (goal.do === "take") return weapon === goal.item || pack.some(({ kind }) => kind === goal.item);
  return !world.all().some((thing) => isQuarry(goal, thing));
}
