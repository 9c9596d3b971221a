import type { MonsterId } from "../content/monsters";
import { isOmenId, type OmenId } from "../content/omens";
import type { PlaceRow } from "../content/place-row";
import type { PlaceId } from "../content/places";
import type { RelicId } from "../content/relics";
import { idsOf, isAlwaysOfUse, type Ruleset, STANDARD_RULES } from "../content/ruleset";
import { type ZoneId, zonesOfKind } from "../content/zones";
import { Stream } from "../random/stream";

/** What is known of a dungeon before it is dug. */
export interface ZonePlan {
  readonly id: ZoneId;
  /** On each floor, from the top. */
  readonly rooms: readonly number[];
  readonly keeper?: MonsterId;
  /** The relic that its altar is sure to offer, and nothing else does. */
  readonly prize?: RelicId;
  readonly places: readonly PlaceId[];
}

/** All that a seed decides about a run as a whole. */
export interface RunPlan {
  /** From the top down. Each zone lies over all of the next layer, and a run enters one zone of each. */
  readonly layers: readonly (readonly ZonePlan[])[];
  readonly omens: readonly OmenId[];
}

/** The minor dungeons in each layer. */
const LAYER_SIZES: readonly number[] = [2, 1, 2];

/** Of a game that is one little zone, such as a puzzle. */
export const NO_PLAN: RunPlan = { layers: [], omens: [] };

/** The number of rooms on each floor of a zone, from the top. */
export function planZone(seed: string, id: ZoneId, rules: Ruleset = STANDARD_RULES): readonly number[] {
  const stream = new Stream(seed, "plan", id);
  const { kind, alwaysDeep } = rules.zones[id];
  switch (kind) {
    case "overworld":
      return [0];
    case "minor": {
      // Nothing lies over a first dungeon, so only a floor of its own lets its keeper be trapped.
      const isFirst = dealDungeons(seed).slice(0, LAYER_SIZES[0]).includes(id);
      return alwaysDeep || isFirst ? [stream.between(4, 5), 3] : [stream.between(5, 8)];
    }
    case "boss":
      return [stream.between(5, 6), 4, 3].slice(0, stream.between(2, 3));
  }
}

/** The depth at which the boss is met: any floor but the bottom one. */
export function depthOfBoss(seed: string, id: ZoneId, floors: number): number {
  return new Stream(seed, "met", id).between(0, Math.max(0, floors - 2));
}

/** Whatever has been spent or lost, this healer's price can be paid. */
function isSureHealer({ sort, price }: PlaceRow): boolean {
  return sort === "healer" && Object.keys(price).every((part) => part === "mostHealth");
}

/** Gives each dungeon its places, and none twice: a bargain first, both sorts where there is no choice, and a healer last. */
function placeDealer(seed: string, { places }: Ruleset): (layer: number, isAlone: boolean) => PlaceId[] {
  const deck = new Stream(seed, "places").shuffled(idsOf(places));
  const draw = (suits: (row: PlaceRow) => boolean): PlaceId[] => {
    const index = deck.findIndex((id) => suits(places[id]));
    return index < 0 ? [] : deck.splice(index, 1);
  };
  const bargain = (): PlaceId[] => draw(({ sort }) => sort === "bargain");
  return (layer, isAlone) =>
    isAlone ? [...draw(isSureHealer), ...bargain()] : layer === 0 ? bargain() : draw(({ sort }) => sort === "healer");
}

/** Plans these layers of minor dungeons, over the Foundry. It digs nothing. */
export function planLayers(seed: string, minors: readonly (readonly ZoneId[])[], rules: Ruleset): RunPlan {
  const prizes = new Stream(seed, "prizes").shuffled(idsOf(rules.relics)).filter((id) => isAlwaysOfUse(id, rules));
  const dealPlaces = placeDealer(seed, rules);
  const layers = minors.map((zones, layer) =>
    zones.map((id): ZonePlan => {
      const keepers = idsOf(rules.monsters).filter((kind) => rules.monsters[kind].keeps === id);
      return {
        id,
        rooms: planZone(seed, id, rules),
        keeper: new Stream(seed, "keeper", id).pick(keepers),
        prize: prizes.pop(),
        places: dealPlaces(layer, zones.length === 1),
      };
    }),
  );
  const foundry = zonesOfKind("boss").map((id): ZonePlan => ({ id, rooms: planZone(seed, id, rules), places: [] }));
  return { layers: [...layers, foundry], omens: rules.omens.filter(isOmenId) };
}

/** The minor dungeons, in the order in which a seed deals them. */
export function dealDungeons(seed: string): ZoneId[] {
  return new Stream(seed, "layers").shuffled(zonesOfKind("minor"));
}

export function planRun(seed: string, rules: Ruleset = STANDARD_RULES): RunPlan {
  const deck = dealDungeons(seed);
  return planLayers(
    seed,
    LAYER_SIZES.map((size) => deck.splice(0, size)),
    rules,
  );
}

export function zonePlanOf({ layers }: RunPlan, id: ZoneId): ZonePlan | undefined {
  return layers.flat().find((zone) => zone.id === id);
}

/** -1 for a zone outside the layers, such as the surface. */
export function layerOf({ layers }: RunPlan, id: ZoneId): number {
  return layers.findIndex((layer) => layer.some((zone) => zone.id === id));
}

export function zonesIn({ layers }: RunPlan, layer: number): ZoneId[] {
  return layers[layer]?.map(({ id }) => id) ?? [];
}

/** The zones that a zone leads down to. All that is outside the layers leads to the first. */
export function beneathOf(plan: RunPlan, id: ZoneId): ZoneId[] {
  return zonesIn(plan, layerOf(plan, id) + 1);
}

/** The zones that going into this one shuts. */
export function rivalsOf(plan: RunPlan, id: ZoneId): ZoneId[] {
  return zonesIn(plan, layerOf(plan, id)).filter((other) => other !== id);
}

/** How far down the descent a zone is: 0 for the first of the three minor dungeons, and 3 for the Foundry. */
export function levelOf(plan: RunPlan, id: ZoneId): number {
  return layerOf(plan, id) + LAYER_SIZES.length + 1 - plan.layers.length;
}
