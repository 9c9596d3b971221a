import { isTool } from "../../content/items";
import type { Bundle, Goods, PlaceRow } from "../../content/place-row";
import type { Ruleset } from "../../content/ruleset";
import { counted, listed } from "../../data/english";
import { type KnownPlace, knownPlaces } from "../../game/places";
import type { PlayerView } from "../../game/view";
import { type Point, same } from "../../map/geometry";
import type { GameEvent } from "../../systems/events";
import { capitalised } from "../text";
import { an, bearing, nameOf, several } from "./names";
import { refusalText } from "./reasons";

const NOTHING: Goods = { gear: [] };
const KIT = {
  tool: "the last spare tool in your pack",
  relic: "a relic (a lasting power)",
  weapon: "a weapon that you have found",
};

function stackText({ kind, count }: Bundle): string {
  return count === 1 || isTool(kind) ? an(nameOf(kind)) : counted(count, nameOf(kind));
}

function priceText({ price }: PlaceRow, { relic, weapon, gear }: Goods, rules: Ruleset): string {
  const { health, mostHealth, draughts, kit } = price;
  const item = weapon ?? gear.find(({ kind }) => isTool(kind))?.kind;
  const own = relic ? rules.relics[relic].name : item && nameOf(item);
  return listed([
    health && `${health} HP`,
    mostHealth && `${mostHealth} max HP`,
    draughts && stackText({ kind: "draught", count: draughts }),
    kit && (own ? `your ${own}` : KIT[kit]),
  ]);
}

function gainText({ price, gain }: PlaceRow, { relic, weapon, gear }: Goods, rules: Ruleset): string {
  const item = weapon ?? gear.find(({ kind }) => isTool(kind))?.kind;
  return listed([
    gain.healing && (gain.healing === "all" ? "full healing" : `${gain.healing} healing`),
    gain.mostHealth && `${gain.mostHealth} max HP`,
    gain.ware && (relic ? `the ${rules.relics[relic].name}` : an(item ? nameOf(item) : gain.ware)),
    gain.gear && stackText(gain.gear),
    price.kit === "weapon" && an(nameOf(rules.kit.weapon)),
  ]);
}

/** "pay 2 draughts for a sling" */
function dealText(row: PlaceRow, gives: Goods, gets: Goods, rules: Ruleset): string {
  const [price, gain] = [priceText(row, gives, rules), gainText(row, gets, rules)];
  return price ? `pay ${price} for ${gain}` : `take ${gain}`;
}

export function offerText(row: PlaceRow, gives: Goods, gets: Goods, rules: Ruleset): string {
  const guards = several((row.guards ?? []).map(nameOf));
  return guards ? `beat ${guards} for ${gainText(row, gets, rules)}` : dealText(row, gives, gets, rules);
}

/** A place's terms in any run, for the manual. */
export function placeFacts(row: PlaceRow, rules: Ruleset): string {
  return `${capitalised(offerText(row, NOTHING, NOTHING, rules))}.`;
}

function healthNote({ player }: PlayerView, { health, refusal }: KnownPlace): string {
  const isSame = health.current === player.health.current && health.max === player.health.max;
  return refusal || isSame ? "" : ` (you'd have ${health.current}/${health.max})`;
}

/** What the thing on offer does. It is named again only if something else was named after it. */
function wareNote({ row, gets: { relic, weapon, gear } }: KnownPlace, rules: Ruleset): string {
  const tool = gear.find(({ kind }) => isTool(kind));
  const ware = relic ? rules.relics[relic] : weapon ? rules.weapons[weapon] : tool && rules.gear[tool.kind];
  return ware ? ` ${row.gain.gear ? `${capitalised(ware.name)}: ` : ""}${ware.about}` : "";
}

/** A place's terms to this player, and why they cannot be met if they cannot. */
function termsText(view: PlayerView, place: KnownPlace): string {
  const { row, gives, gets, refusal } = place;
  const offer = offerText(row, gives, gets, view.rules) + healthNote(view, place);
  const bar = refusal ? ` ${refusalText(view, { type: "interact" }, refusal)}` : "";
  return `${offer}.${wareNote(place, view.rules)}${bar}`;
}

export function placeText(view: PlayerView, place: KnownPlace): string {
  return `${place.row.name}, ${bearing(view.player.position, place.at)}: ${termsText(view, place)}`;
}

/** For looking at a place's offer or its sign. */
export function placeTextAt(view: PlayerView, point: Point): string | undefined {
  const place = knownPlaces(view).find(({ at, sign }) => same(at, point) || same(sign, point));
  if (place && same(place.sign, point)) return placeText(view, place);
  if (place) return `${place.row.about} ${place.row.name}: ${termsText(view, place)}`;
  const spent = view.floor.places?.find(({ sign }) => same(sign, point));
  return spent && `${view.rules.places[spent.id].name}. You have taken its offer.`;
}

/** What Enter would do on a wayside, unless the price cannot be paid. */
export function offerUnderfoot(view: PlayerView): string | undefined {
  const place = knownPlaces(view).find(({ at }) => same(at, view.player.position));
  if (!place || place.refusal) return undefined;
  return dealText(place.row, place.gives, place.gets, view.rules) + healthNote(view, place);
}

/** A sign is read when it is first seen, and an offer on stepping up to it. An arrival has enough to say, and the sidebar has them. */
export function placesPassed(before: PlayerView, view: PlayerView, isAloud: boolean): string[] {
  const isSameFloor = before.zone === view.zone && before.depth === view.depth;
  const isNew = ({ id }: KnownPlace): boolean =>
    isSameFloor ? !before.floor.places?.some((site) => site.id === id) : isAloud;
  const to = view.player.position;
  return knownPlaces(view)
    .filter((place) => isNew(place) || (same(place.at, to) && !same(before.player.position, to)))
    .map((place) => placeText(view, place));
}

export function acceptedText({ place, gives, gets }: Extract<GameEvent, { type: "accepted" }>, rules: Ruleset): string {
  return `You ${dealText(rules.places[place], gives, gets, rules)}.`;
}
