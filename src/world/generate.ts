import { type Ruleset, STANDARD_RULES } from "../content/ruleset";
import type { ZoneId } from "../content/zones";
import { digDungeon } from "./dungeon";
import { growOutdoors } from "./outdoors";
import { planZone } from "./plan";
import type { DugFloor, Zone } from "./zone";

/** A zone depends on the seed and the rules alone: not on other zones, nor on when it is dug. */
export function generateZone(seed: string, id: ZoneId, rules: Ruleset = STANDARD_RULES): Zone<DugFloor> {
  const { name, kind } = rules.zones[id];
  const floors =
    kind === "overworld"
      ? [growOutdoors(seed, id, rules)]
      : digDungeon({ seed, zone: id, plan: planZone(seed, id, rules), rules });
  return { id, name, kind, floors };
}
