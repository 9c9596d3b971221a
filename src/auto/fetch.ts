// One order that takes a load to a place: the walk to it, the lift, the walk on, a wedge if need be, and the drop.

import { LOAD_TERRAINS, loadOn } from "../content/loads";
import { type Drop, forecastDrop } from "../game/across";
import type { Command } from "../game/command";
import { type Prediction, predict } from "../game/predict";
import type { Scene } from "../game/view";
import type { GameMap } from "../map/game-map";
import { directionTo, distance, includes, neighbours, type Point, same, thingAt } from "../map/geometry";
import { HOLES, TileType } from "../map/tile";
import type { Monster } from "../systems/components";
import type { GameEvent, Refusal } from "../systems/events";
import type { Fetch, Stop } from "./destination";
import { earshotOf, isSleeper, shortestRoute } from "./routes";

export function loadsOn(map: GameMap): Point[] {
  return map.find(...LOAD_TERRAINS);
}

/** The next part of a fetch: a walk that is never empty, one command, or its end. */
type Leg = { readonly walk: readonly Point[] } | { readonly command: Command } | Stop;

/** What a fetch goes round where there is room. The earshot of sleepers matters more. */
interface Shunned {
  readonly earshot: readonly Point[];
  /** The reach of those that are awake, and the doors that have never been opened. */
  readonly risks: readonly Point[];
}

export function shunnedOn(scene: Scene, monsters: readonly Monster[]): Shunned {
  const sleepers = monsters.flatMap((monster) => (isSleeper(monster, scene.rules) ? monster.position : []));
  const reach = monsters.flatMap((monster) => (monster.mind.awake ? neighbours(monster.position) : []));
  return { earshot: earshotOf(scene, sleepers), risks: [...reach, ...scene.floor.map.find(TileType.Door)] };
}

export function nextLeg(
  scene: Scene,
  { from, at, how }: Fetch,
  obstacles: readonly Point[],
  { earshot, risks }: Shunned = { earshot: [], risks: [] },
): Leg {
  const { floor, player, rigging } = scene;
  const { position, hero } = player;
  const beside = (tile: Point, type: "lift" | "put" | "hang" | "wedge", mustMove: boolean = false): Leg => {
    if (distance(position, tile) === 1 && !mustMove)
      return { command: { type, direction: directionTo(position, tile) } };
    const stands = neighbours(tile).filter((side) => !same(side, position));
    const avoid = same(tile, position) ? obstacles : [...obstacles, tile];
    const round = (tiles: readonly Point[]): Point[] | undefined => shortestRoute(scene, stands, [...avoid, ...tiles]);
    const quiet = (earshot.length > 0 && round(earshot)) || round([]);
    const isRisky = quiet?.some((step) => includes(risks, step));
    const walk = (isRisky && round([...earshot, ...risks])) || quiet;
    return walk ? { walk } : { why: "noRoute" };
  };
  if (from && loadOn(floor.map.typeAt(from)))
    return hero.load ? { why: "refused", refusal: "handsFull" } : beside(from, "lift");
  if (!hero.load || !at) return { why: "fetched" };
  if (how === "set" || floor.map.is(at, HOLES)) return beside(at, how === "hang" ? "hang" : "put");
  // What is dragged has to be off the spot before that can be opened.
  return beside(at, "wedge", thingAt(rigging, at)?.held === "towed");
}

export interface FetchForecast {
  /** Every tile walked, in order. */
  readonly path: readonly Point[];
  readonly turns: number;
  /** Of all but the walking. */
  readonly events: readonly GameEvent[];
  /** As it would end, but without the monsters, who are left out of the forecast: they stop the trip when they stir. */
  readonly after: Scene;
  readonly drop: Drop | undefined;
}

/** A walk, a lift, a walk, a step aside, a wedge and a drop are the most that one needs. */
const MOST_LEGS = 7;

/** What a fetch would come to if nothing stopped it, or why it cannot be done. */
export function forecastFetch(
  start: Scene,
  fetch: Fetch,
  obstacles: readonly Point[] = start.monsters.map(({ position }) => position),
): FetchForecast | { readonly problem: Refusal | "noRoute" } {
  let scene: Scene = { ...start, monsters: [], bombs: [] };
  const path: Point[] = [];
  const events: GameEvent[] = [];
  if (fetch.at && thingAt(start.monsters, fetch.at)) return { problem: "noPlace" };
  if (fetch.from && !loadOn(start.floor.map.typeAt(fetch.from))) return { problem: "nothingToLift" };
  const { earshot, risks } = shunnedOn(start, start.monsters);
  let order = fetch;
  for (let legs = 0, acts = 0; legs < MOST_LEGS; legs++) {
    // A door that the way has passed will stand open.
    const leg = nextLeg(scene, order, obstacles, { earshot, risks: risks.filter((tile) => !includes(path, tile)) });
    if ("walk" in leg) {
      scene = walked(scene, leg.walk);
      path.push(...leg.walk);
    } else if ("command" in leg) {
      const turn = predict(scene, leg.command);
      if (!turn.ok) return { problem: turn.refusal };
      [scene, acts, order] = [turn.after, acts + 1, { ...fetch, from: undefined }];
      events.push(...turn.own);
    } else if (leg.why === "fetched") {
      return { path, turns: path.length + acts, events, after: scene, drop: forecastDrop(start, scene) };
    } else return { problem: leg.why === "refused" ? leg.refusal : "noRoute" };
  }
  return { problem: "noRoute" };
}

/** Further on than this, the monsters in sight will have moved too far to say. */
const TURNS_TRIED = 8;

/** The first turn of a fetch that would cost health, which its trip will not take, and how many come before it. */
export function setbackOf(
  start: Scene,
  fetch: Fetch,
  obstacles: readonly Point[],
): { readonly after: number; readonly turn: Prediction } | undefined {
  let [scene, order] = [start, fetch];
  for (let after = 0; after < TURNS_TRIED && scene.monsters.some(({ mind }) => mind.awake); after++) {
    const leg = nextLeg(scene, order, obstacles, shunnedOn(scene, start.monsters));
    if ("why" in leg) break;
    const { position } = scene.player;
    const turn = predict(
      scene,
      "command" in leg ? leg.command : { type: "move", direction: directionTo(position, leg.walk[0] ?? position) },
    );
    if (!turn.ok) break;
    if (turn.damage > 0) return { after, turn };
    [scene, order] = [turn.after, "command" in leg ? { ...fetch, from: undefined } : order];
  }
  return undefined;
}

function walked(scene: Scene, walk: readonly Point[]): Scene {
  const [behind = scene.player.position, position = behind] = [walk.at(-2), walk.at(-1)];
  const rigging = scene.rigging.map((thing) => (thing.held === "towed" ? { ...thing, position: behind } : thing));
  return { ...scene, player: { ...scene.player, position }, rigging };
}
