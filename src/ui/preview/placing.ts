// The places worth a thought for a load, best first.

import type { Fetch } from "../../auto/destination";
import { type FetchForecast, forecastFetch } from "../../auto/fetch";
import { obstaclesOf } from "../../auto/routes";
import { LOAD_TERRAINS, type LoadId } from "../../content/loads";
import { isKeeperOrBoss } from "../../content/monster-row";
import { isMonsterId } from "../../content/monsters";
import { SAFE_GROUND } from "../../content/terrain";
import { cached, keepingLast } from "../../data/cached";
import { type Drop, type Dweller, dwellersBelow, forecastDrop, shadowsBelow } from "../../game/across";
import { foreseen } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { cellOf, WHOLE_MAP } from "../../map/cells";
import { includes, neighbours, type Point, pointsOf, squareAround, squaredDistance } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { GameEvent } from "../../systems/events";
import { isOverRoom } from "../../systems/falling";

/** Only the order of Tab turns on these, in points of damage. */
const WORTH = { kill: 4, prize: 12, hindered: 2, covered: 2, keeper: 4, wedge: 1.5, turn: 0.01, ownHealth: 2 };
/** Tab should come round again before the player has forgotten the first. */
const MOST_STOPS = 9;

interface Choice {
  readonly at: Point;
  readonly worth: number;
  /** Two places with the same outcome are one choice. */
  readonly outcome: string;
}

const fetchesIn = keepingLast((_: PlayerView) => new Map<string, ReturnType<typeof forecastFetch>>());

/** As `forecastFetch`, kept for each view, since every movement of the mouse is a frame. */
export function foreseenFetch(view: PlayerView, { from, at, how }: Fetch): ReturnType<typeof forecastFetch> {
  const key = `${how} ${from && cellOf(from)} ${at && cellOf(at)}`;
  return cached(fetchesIn(view), key, () => forecastFetch(view, { from, at, how }, obstaclesOf(view)));
}

/** The loads on this floor that the player knows a way to, the nearest first. */
export const loadsInReach = keepingLast((view: PlayerView): Point[] => {
  if (view.player.hero.load) return [];
  const trips = view.map.find(...LOAD_TERRAINS).flatMap((from) => {
    const forecast = foreseenFetch(view, { from, how: "set" });
    return "problem" in forecast ? [] : { from, turns: forecast.turns };
  });
  return trips.sort((a, b) => a.turns - b.turns).map(({ from }) => from);
});

/** The bare floor that is known to lie over a room. */
export const hollowFloor = keepingLast(({ floor, map, hasBelow }: PlayerView): Point[] =>
  hasBelow ? pointsOf(WHOLE_MAP).filter((tile) => map.is(tile, SAFE_GROUND) && isOverRoom(floor, tile)) : [],
);

export function wedgesSpent(view: PlayerView, { events }: FetchForecast): number {
  const isFree = (at: Point): boolean => view.map.typeAt(at) === TileType.Trapdoor;
  return events.filter((event) => event.type === "pegged" || (event.type === "wedged" && !isFree(event.at))).length;
}

/** Those who stand where it comes down or hangs, hurt or not. */
export function coveredBy(view: PlayerView, { tiles }: Drop): Dweller[] {
  return dwellersBelow(view).filter(({ at }) => includes(tiles, at));
}

export function isWasted(view: PlayerView, drop: Drop | undefined): boolean {
  return !drop || (drop.changes.length + drop.freed.length + coveredBy(view, drop).length === 0 && !drop.unbolts);
}

function worthOfEvents({ rules }: PlayerView, events: readonly GameEvent[]): number {
  return events.reduce((sum, event) => {
    if (event.type === "freed" || event.type === "unbolted") return sum + WORTH.prize;
    if (event.type === "ruined") return sum - WORTH.prize;
    if (!("who" in event)) return sum;
    const { kind } = event.who;
    if (kind === "player") return sum - (event.type === "hurt" ? WORTH.ownHealth * event.amount : 0);
    if (!isMonsterId(kind)) return sum;
    const weight = isKeeperOrBoss(rules.monsters[kind]) ? WORTH.keeper : 1;
    if (event.type === "hurt") return sum + weight * event.amount;
    if (event.type === "healed") return sum - weight * event.amount;
    if (event.type === "died" || event.type === "fell") return sum + weight * WORTH.kill;
    const isHindered = event.type === "afflicted" || (event.type === "answered" && event.answer === "feeds");
    return sum + (isHindered ? weight * WORTH.hindered : 0);
  }, 0);
}

function judged(view: PlayerView, events: readonly GameEvent[], drop: Drop | undefined): Omit<Choice, "at"> {
  const all = [...events, ...(drop?.events ?? [])];
  const covered = drop ? coveredBy(view, drop) : [];
  const weightOf = ({ kind }: Dweller): number => (isKeeperOrBoss(view.rules.monsters[kind]) ? WORTH.keeper : 1);
  const touched = all.flatMap((event) =>
    "who" in event && ["hurt", "afflicted", "freed", "ruined", "unbolted"].includes(event.type)
      ? `${event.type} ${event.who.id}`
      : [],
  );
  return {
    worth: worthOfEvents(view, all) + covered.reduce((sum, each) => sum + WORTH.covered * weightOf(each), 0),
    outcome: [...touched.sort(), ...covered.map(({ id }) => id), drop?.known].join(),
  };
}

function ranked(choices: readonly Choice[]): Point[] {
  const best = choices.toSorted((a, b) => b.worth - a.worth);
  return [...Map.groupBy(best, ({ outcome }) => outcome).values()]
    .flatMap(([first]) => first?.at ?? [])
    .slice(0, MOST_STOPS);
}

function distinct(tiles: readonly Point[]): Point[] {
  return [...new Map(tiles.map(({ x, y }) => [cellOf({ x, y }), { x, y }])).values()];
}

const holesIn = keepingLast(({ map }: PlayerView) => map.find(TileType.Hole, TileType.Chain, TileType.Trapdoor));

/** The holes, and the floor over and beside what is below. */
function openingsIn(view: PlayerView): Point[] {
  const targets = shadowsBelow(view).filter(
    (shadow) =>
      shadow.of === "monster" || shadow.of === "prize" || (shadow.of === "ground" && shadow.terrain === TileType.Plate),
  );
  const over = targets.flatMap(({ at }) => [at, ...neighbours(at)]).filter((tile) => includes(hollowFloor(view), tile));
  return distinct([...holesIn(view), ...over]);
}

/** Plays one by one the dozens of landings that `placesFor` weighs, so that it finds them kept. */
export function* forecastPlaces(view: PlayerView, from: Point | undefined, how: Fetch["how"]): Generator<void> {
  for (const at of openingsIn(view)) {
    foreseenFetch(view, { from, at, how });
    yield;
  }
}

/** Where to drop or hang a load. */
export function placesFor(view: PlayerView, from: Point | undefined, how: Fetch["how"]): Point[] {
  const choices = openingsIn(view).flatMap((at): Choice[] => {
    const forecast = foreseenFetch(view, { from, at, how });
    if ("problem" in forecast) return [];
    const { worth, outcome } = judged(view, [], forecast.drop);
    const wedges = wedgesSpent(view, forecast);
    const isHole = includes(holesIn(view), at);
    if (!isHole && worth <= 0) return [];
    // What does nothing through a hole is still a better first offer than what does next to nothing for a wedge.
    return [{ at, worth: worth - WORTH.wedge * wedges - WORTH.turn * forecast.turns, outcome: `${outcome} ${isHole}` }];
  });
  return ranked(choices);
}

/** Where to throw what is in hand. */
export function targetsFor(view: PlayerView, load: LoadId): Point[] {
  const { position } = view.player;
  const choices = pointsOf(squareAround(position, view.rules.loads[load].thrown.range)).flatMap((at): Choice[] => {
    const result = foreseen(view, { type: "throw", target: at });
    if (!result.ok) return [];
    const drop = forecastDrop(view, result.after);
    const { worth, outcome } = judged(view, result.own, drop);
    const away = Math.min(9, ...view.monsters.map((monster) => squaredDistance(monster.position, at)));
    // With monsters about, a hasty Enter must not waste it on a hole.
    if (worth <= 0 && away > 0 && (!drop || view.monsters.length > 0)) return [];
    return [{ at, worth: worth - WORTH.ownHealth * result.damage - WORTH.turn * away, outcome }];
  });
  return ranked(choices);
}

export function loadsBeside({ map, player }: PlayerView): Point[] {
  return neighbours(player.position).filter((tile) => LOAD_TERRAINS.includes(map.typeAt(tile)));
}
