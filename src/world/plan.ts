import { ZONES, type ZoneId, zonesOfKind } from "../content/zones";
import { Stream } from "../random/stream";

const TWO_FLOOR_PLANS = [
  [5, 2],
  [5, 3],
  [6, 2],
] as const;

/** The number of rooms on each floor of a zone, from the top. It is known without digging anything. */
export function planZone(seed: string, id: ZoneId): readonly number[] {
  const stream = new Stream(seed, "plan", id);
  switch (ZONES[id].kind) {
    case "overworld":
      return [0];
    case "minor":
      return id === shallowDungeon(seed) ? [stream.between(5, 8)] : stream.pick(TWO_FLOOR_PLANS);
    case "boss":
      return [stream.between(7, 8), stream.between(5, 6), stream.between(3, 4)].slice(0, stream.between(2, 3));
  }
}

function shallowDungeon(seed: string): ZoneId {
  return new Stream(seed, "shallow").pick(zonesOfKind("minor").filter((id) => !ZONES[id].alwaysDeep));
}
