import { ZONES, type ZoneId } from "../content/zones";
import { digDungeonFloor } from "./dungeon";
import { growOutdoors } from "./outdoors";
import { planZone } from "./plan";
import type { DugFloor, Zone } from "./zone";

/** A zone depends on the seed alone: not on other zones, nor on when it is dug. */
export function generateZone(seed: string, id: ZoneId): Zone<DugFloor> {
  const { name, kind } = ZONES[id];
  const plan = planZone(seed, id);
  const floors =
    kind === "overworld"
      ? [growOutdoors(seed, id)]
      : plan.map((_, depth) => digDungeonFloor({ seed, zone: id, depth, plan }));
  return { id, name, kind, floors };
}
