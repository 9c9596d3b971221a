import { type Ruleset, STANDARD_RULES } from "../content/ruleset";
import type { ZoneId } from "../content/zones";
import { Stream } from "../random/stream";

/** The number of rooms on each floor of a zone, from the top. It is known without digging anything. */
export function planZone(seed: string, id: ZoneId, rules: Ruleset = STANDARD_RULES): readonly number[] {
  const stream = new Stream(seed, "plan", id);
  const { kind, alwaysDeep } = rules.zones[id];
  switch (kind) {
    case "overworld":
      return [0];
    case "minor":
      return alwaysDeep ? [stream.between(4, 5), 3] : [stream.between(5, 8)];
    case "boss":
      return [stream.between(5, 6), 4, 3].slice(0, stream.between(2, 3));
  }
}

/** The depth at which the boss is met: any floor but the bottom one. */
export function depthOfBoss(seed: string, id: ZoneId, floors: number): number {
  return new Stream(seed, "met", id).between(0, Math.max(0, floors - 2));
}
