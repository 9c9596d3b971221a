import { type Ruleset, STANDARD_RULES } from "../content/ruleset";
import type { ZoneId } from "../content/zones";
import { digDungeonFloor } from "./dungeon";
import { growOutdoors } from "./outdoors";
import { planZone } from "./plan";
import type { DugFloor, Zone } from "./zone";

/** A zone depends on the seed and the rules alone: not on other zones, nor on when it is dug. */
export function generateZone(seed: string, id: ZoneId, rules: Ruleset = STANDARD_RULES): Zone<DugFloor> {
  const { name, kind } = rules.zones[id];
  const plan = planZone(seed, id);
  const floors =
    kind === "overworld"
      ? [growOutdoors(seed, id, rules)]
      : plan.map((_, depth) => digDungeonFloor({ seed, zone: id, depth, plan, rules }));
  return { id, name, kind, floors };
}
