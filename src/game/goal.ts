import type { Goal } from "../content/ruleset";
import type { World } from "../ecs/world";
import { TileType } from "../map/tile";
import type { Components, Thing } from "../systems/components";
import type { Stage } from "../systems/stage";

/** Whether a goal needs this thing dead. */
export function isQuarry(goal: Goal, { monster }: Thing): boolean {
  return goal.do === "kill" && monster !== undefined && (goal.kind ?? monster) === monster;
}

/** A monster that is between floors still lives, whatever its landing will do to it. */
export function meetsGoal({ rules: { goal }, map, player }: Stage, world: World<Components>): boolean {
  if (!goal) return false;
  if (goal.do === "escape") return map.typeAt(player.position) === TileType.Exit;
  return !world.all().some((thing) => isQuarry(goal, thing));
}
