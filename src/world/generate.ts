import { type Ruleset, STANDARD_RULES } from "../content/ruleset";
import type { ZoneId } from "../content/zones";
import { Stream } from "../random/stream";
import { digDungeon } from "./dungeon";
import { growOutdoors } from "./outdoors";
import { planZone } from "./plan";
import { addReliquary } from "./reliquary";
import type { DugFloor, Zone } from "./zone";

/** A zone depends on the seed and the rules alone: not on other zones, nor on when it is dug. */
export function generateZone(seed: string, id: ZoneId, rules: Ruleset = STANDARD_RULES): Zone<DugFloor> {
  const { name, kind } = rules.zones[id];
  const floors =
    kind === "overworld"
      ? [growOutdoors(seed, id, rules)]
      : digDungeon({ seed, zone: id, plan: planZone(seed, id, rules), rules });
  const [top, ...lower] = floors;
  if (kind !== "minor" || !top) return { id, name, kind, floors };
  return { id, name, kind, floors: [addReliquary(top, new Stream(seed, "reliquary", id), rules), ...lower] };
}
