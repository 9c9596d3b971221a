import { isTool, isWeapon } from "../content/items";
import type { Bundle, Goods, PlaceRow } from "../content/place-row";
import { GUARDED_WITHIN } from "../content/places";
import type { RelicId } from "../content/relics";
import type { Ruleset } from "../content/ruleset";
import { distance, same } from "../map/geometry";
import { TileType } from "../map/tile";
import { isFound } from "../world/places";
import type { PlaceSite, Ware } from "../world/zone";
import type { Hero, Player, Slot } from "./components";
import { healing, toughen } from "./damage";
import type { Plan, Refusal } from "./events";
import { freshCount } from "./pack";
import { lettered } from "./pack-letters";
import { settleItem } from "./spawn";
import type { Stage } from "./stage";

/** A place's offer to the player as they are now. */
export interface Terms {
  /** Of a price in kit, only what the player has. */
  readonly gives: Goods;
  readonly gets: Goods;
  /** The player's, once the offer has been accepted. */
  readonly health: Player["health"];
  /** Why it cannot be accepted, guards aside. */
  readonly refusal?: Refusal;
}

function holds({ relics, weapon, pack }: Hero, ware: Ware): boolean {
  return ware === weapon || relics.some((id) => id === ware) || pack.some(({ kind }) => kind === ware);
}

function isRelic(ware: Ware, rules: Ruleset): ware is RelicId {
  return Object.hasOwn(rules.relics, ware);
}

function wareFor(hero: Hero, { wares }: PlaceSite): Ware | undefined {
  return wares.find((ware) => !holds(hero, ware)) ?? wares[0];
}

function given({ price }: PlaceRow, hero: Hero, rules: Ruleset): Goods {
  const tool =
    price.kit === "tool" ? hero.pack.findLast(({ kind }) => isTool(kind) && kind !== rules.kit.verb) : undefined;
  return {
    relic: price.kit === "relic" ? hero.relics.at(-1) : undefined,
    weapon: price.kit === "weapon" && hero.weapon !== rules.kit.weapon ? hero.weapon : undefined,
    gear: [...(tool ? [tool] : []), ...(price.draughts ? [{ kind: "draught", count: price.draughts } as const] : [])],
  };
}

function got({ gain }: PlaceRow, ware: Ware | undefined, rules: Ruleset): Goods {
  const gear = gain.gear ? [gain.gear] : [];
  if (!ware) return { gear };
  if (isRelic(ware, rules)) return { relic: ware, gear };
  return isWeapon(ware) ? { weapon: ware, gear } : { gear: [{ kind: ware, count: freshCount(ware, rules) }, ...gear] };
}

function traded(hero: Hero, gives: Goods, gets: Goods, rules: Ruleset): Hero {
  const countIn = (stacks: readonly Bundle[], { kind }: Slot): number =>
    stacks.find((stack) => stack.kind === kind)?.count ?? 0;
  const isGiven = ({ kind }: Slot): boolean => gives.gear.some((stack) => stack.kind === kind);
  const kept = hero.pack
    .map((slot) => ({ ...slot, count: slot.count - countIn(gives.gear, slot) + countIn(gets.gear, slot) }))
    .filter((slot) => slot.count > 0 || !isGiven(slot));
  return {
    ...hero,
    weapon: gets.weapon ?? (gives.weapon ? rules.kit.weapon : hero.weapon),
    relics: [...hero.relics.filter((relic) => relic !== gives.relic), ...(gets.relic ? [gets.relic] : [])],
    pack: lettered([...kept, ...gets.gear.filter(({ kind }) => !holds(hero, kind))], rules),
  };
}

function healthPaid({ price }: PlaceRow, { current, max }: Player["health"]): Player["health"] {
  const most = max - (price.mostHealth ?? 0);
  return { current: Math.min(most, current - (price.health ?? 0)), max: most };
}

/** Most health that is gained comes filled. */
function cureOf({ gain }: PlaceRow, { max }: Player["health"]): number {
  return gain.healing === "all" ? max : (gain.healing ?? 0) + (gain.mostHealth ?? 0);
}

export function termsOf(site: PlaceSite, player: Pick<Player, "hero" | "health">, rules: Ruleset): Terms {
  const row = rules.places[site.id];
  const { price, gain } = row;
  const { hero } = player;
  const ware = wareFor(hero, site);
  const [gives, gets] = [given(row, hero, rules), got(row, ware, rules)];
  const after = traded(hero, gives, gets, rules);
  const paid = healthPaid(row, player.health);
  const [max, cure] = [paid.max + (gain.mostHealth ?? 0), cureOf(row, paid)];
  const health = { current: Math.min(max, paid.current + (cure > 0 ? healing(after, cure, rules) : 0)), max };
  const draughts = hero.pack.find(({ kind }) => kind === "draught")?.count ?? 0;
  const bars: readonly (readonly [Refusal, boolean])[] = [
    ["tooWeak", paid.current <= 0],
    ["fewDraughts", draughts < (price.draughts ?? 0)],
    ["noTool", price.kit === "tool" && !gives.gear.some(({ kind }) => isTool(kind))],
    ["noRelic", price.kit === "relic" && !gives.relic],
    ["plainWeapon", price.kit === "weapon" && !gives.weapon],
    ["haveOne", ware !== undefined && holds(hero, ware)],
    ["noRoom", after.pack.length > Math.max(hero.pack.length, rules.numbers.packSlots)],
    ["noBetter", gain.healing !== undefined && health.current <= player.health.current],
  ];
  const refusal = bars.find(([, holdsNow]) => holdsNow)?.[0];
  return { gives, gets, health, ...(refusal && { refusal }) };
}

/** The places whose sign or offer has been seen, each with only the ware that it would hand over now. */
export function sitesFound({ floor, map, player }: Stage): PlaceSite[] | undefined {
  return floor.places
    ?.filter((site) => isFound(site, map))
    .map((site) => ({ ...site, wares: [wareFor(player.hero, site) ?? []].flat() }));
}

/** Enter on a wayside. Only a guard in sight bars it, so that a preview is never wrong. */
export function planAccept(stage: Stage): Plan {
  const { player, floor, rules } = stage;
  const at = player.position;
  const site = floor.places?.find((each) => same(each, at) && !each.taken);
  if (!site) return "nothingHere";
  if (stage.monsters().some(({ position }) => stage.sight.has(position) && distance(position, at) <= GUARDED_WITHIN))
    return "watched";
  const row = rules.places[site.id];
  const { gives, gets, refusal } = termsOf(site, player, rules);
  if (refusal) return refusal;
  return () => {
    const { weapon } = player.hero;
    floor.places = floor.places?.map((each) => (each === site ? { ...site, taken: true } : each));
    stage.map.set(at, TileType.Rubble);
    player.hero = traded(player.hero, gives, gets, rules);
    player.health = healthPaid(row, player.health);
    stage.report({ type: "accepted", place: site.id, gives, gets });
    if (gets.weapon)
      settleItem(stage, stage.entities.spawn(at, { item: { kind: weapon, count: 1, dropped: true } } as const));
    const cure = cureOf(row, player.health);
    if (cure > 0) toughen(stage, player, row.gain.mostHealth ?? 0, cure);
  };
}
