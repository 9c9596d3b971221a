import type { RelicId } from "../content/relics";
import { type Ruleset, STANDARD_RULES } from "../content/ruleset";
import { SURFACE, type ZoneId } from "../content/zones";
import { TileType } from "../map/tile";
import { Stream } from "../random/stream";
import { hasWorkBelow } from "./ahead";
import type { Draft, WorldOrder } from "./draft";
import { stackWorld } from "./dungeon";
import { furnishWorld } from "./fit-out";
import { growDoorstep } from "./outdoors";
import { addPlace, waresOf } from "./places";
import { layerOf, planRun, type RunPlan, type ZonePlan, zonesIn } from "./plan";
import { stockOfRelics } from "./reliquary";
import type { DugFloor, Ware, Zone } from "./zone";

const ATTEMPTS = 200;

/** The digging of a world, in slices of a millisecond or so. */
export type Excavation = Generator<void, Zone<DugFloor>[]>;

/** Digs every dungeon of a plan. They depend on the order alone, and not on when or in how many slices they are dug. */
export function* digWorld(order: WorldOrder): Excavation {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const floors = yield* stackWorld(order, attempt);
    const drafts = floors && (yield* furnishWorld(floors, order));
    const zones = drafts && (yield* finishZones(drafts, order));
    if (zones) return zones;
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

/** All of a seed's world, from the top down. */
export function generateWorld(
  seed: string,
  rules: Ruleset = STANDARD_RULES,
): { plan: RunPlan; zones: Zone<DugFloor>[] } {
  const order = { seed, rules, plan: planRun(seed, rules) };
  return { plan: order.plan, zones: [growDoorstep(order), ...completed(digWorld(order))] };
}

function* finishZones(drafts: readonly Draft[], order: WorldOrder): Generator<void, Zone<DugFloor>[] | undefined> {
  const zones: Zone<DugFloor>[] = [];
  for (const plan of order.plan.layers.flat()) {
    const { name, kind } = order.rules.zones[plan.id];
    const own = drafts.filter((draft) => draft.plan === plan);
    const floors = own.map((draft) => finish(draft, order));
    if (!addPlaces(floors, plan, order, (relic) => own.every((draft) => hasWorkBelow(draft, relic)))) return undefined;
    zones.push({ id: plan.id, name, kind, floors });
    yield;
  }
  return zones;
}

/** A prize is promised on a sign, so it is to be had nowhere else. */
function withoutPrizes<T extends Ware>(wares: readonly T[], { layers }: RunPlan): T[] {
  return wares.filter((ware) => !layers.flat().some(({ prize }) => prize === ware));
}

/** A healer is of most use just before the keeper, and a bargain as early as can be. */
function addPlaces(
  floors: readonly DugFloor[],
  { places }: ZonePlan,
  { seed, plan, rules }: WorldOrder,
  isOfUse: (relic: RelicId) => boolean,
): boolean {
  return places.every((id) => {
    const row = rules.places[id];
    const wares = withoutPrizes(waresOf(row, new Stream(seed, "wares", id), rules, isOfUse), plan);
    return (row.sort === "healer" ? floors.toReversed() : floors).some((floor) => addPlace(floor, id, wares, rules));
  });
}

function zonesAbove(plan: RunPlan, id: ZoneId): ZoneId[] {
  const above = zonesIn(plan, layerOf(plan, id) - 1);
  return above.length > 0 ? above : [SURFACE];
}

function finish(draft: Draft, order: WorldOrder): DugFloor {
  const { map, depth, entry, intensity, vaults, setPieces, plan } = draft;
  const { rooms, arena, beneath } = draft.bare;
  const [stairsDown] = map.find(TileType.StairsDown);
  const waysUp = depth === 0 ? zonesAbove(order.plan, plan.id).map((zone) => ({ ...entry, zone })) : [];
  const chains = (depth === 0 ? draft.above : []).flatMap((upper) =>
    upper.map.find(TileType.Chain).flatMap((at) => (upper.under(at) === draft ? { ...at, zone: upper.plan.id } : [])),
  );
  const floor: DugFloor = {
    map,
    rooms,
    depth,
    entry,
    intensity,
    ...(stairsDown && { stairsDown }),
    ...(depth > 0 && { stairsUp: entry }),
    ...(arena && { arena }),
    ...(beneath.length > 0 && { beneath }),
    ...(chains.length > 0 && { chains }),
    ...(vaults.length > 0 && { vaults }),
    ...(setPieces.length > 0 && { setPieces }),
    ways: [...waysUp, ...draft.ways],
    signs: [],
    relics: [],
    ...draft.spawns,
  };
  if (map.find(TileType.Altar, TileType.Reliquary).length === 0) return floor;
  const stock = withoutPrizes(stockOfRelics(new Stream(order.seed, "relics", plan.id, depth), draft), order.plan);
  const prize: RelicId[] = plan.prize && !draft.below ? [plan.prize] : [];
  return { ...floor, relics: [...prize, ...stock] };
}
