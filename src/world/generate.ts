import { type Ruleset, STANDARD_RULES } from "../content/ruleset";
import { surfaceOf, type ZoneId } from "../content/zones";
import { TileType } from "../map/tile";
import { stackWorld } from "./dungeon";
import { furnishWorld } from "./fit-out";
import { growOutdoors } from "./outdoors";
import { planRun, zonePlanOf } from "./plan";
import { stockOfRelics } from "./reliquary";
import type { Site, WorldOrder } from "./site";
import type { DugFloor, Zone } from "./zone";

const ATTEMPTS = 200;

/** The digging of a world, in slices of a millisecond or two. */
export type Excavation = Generator<void, Zone<DugFloor>[]>;

/** Digs every dungeon of a plan. They depend on the order alone, and not on when or in how many slices they are dug. */
export function* digWorld(order: WorldOrder): Excavation {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const floors = yield* stackWorld(order, attempt);
    const sites = floors && (yield* furnishWorld(floors, order));
    if (!sites) continue;
    return order.plan.layers.flat().map(({ id }) => {
      const { name, kind } = order.rules.zones[id];
      return { id, name, kind, floors: sites.filter(({ plan }) => plan.id === id).map(finish) };
    });
  }
  throw new Error("The dungeons could not be dug.");
}

/** Does all that is left of a digging at once. */
export function completed(excavation: Excavation): Zone<DugFloor>[] {
  for (;;) {
    const slice = excavation.next();
    if (slice.done) return slice.value;
  }
}

/** One zone by itself, with nothing beneath it. */
export function generateZone(seed: string, id: ZoneId, rules: Ruleset = STANDARD_RULES): Zone<DugFloor> {
  const { name, kind } = rules.zones[id];
  const own = zonePlanOf(planRun(seed, rules), id);
  const [zone] = own ? completed(digWorld({ seed, rules, plan: { layers: [[own]], omens: [] } })) : [];
  return zone ?? { id, name, kind, floors: [growOutdoors(seed, id, rules)] };
}

function finish(site: Site): DugFloor {
  const { map, depth, entry, intensity, stream, rules, vaults, setPieces, plan } = site;
  const { rooms, arena, beneath } = site.bare;
  const [stairsDown] = map.find(TileType.StairsDown);
  const hasRelics = map.find(TileType.Altar, TileType.Reliquary).length > 0;
  return {
    map,
    rooms,
    depth,
    entry,
    intensity,
    ...(stairsDown && { stairsDown }),
    ...(depth > 0 && { stairsUp: entry }),
    ...(arena && { arena }),
    ...(beneath.length > 0 && { beneath }),
    ...(vaults.length > 0 && { vaults }),
    ...(setPieces.length > 0 && { setPieces }),
    ways: [...(depth === 0 ? [{ ...entry, zone: surfaceOf(plan.id) }] : []), ...site.ways],
    signs: [],
    relics: hasRelics ? stockOfRelics(stream, rules) : [],
    ...site.spawns,
  };
}
