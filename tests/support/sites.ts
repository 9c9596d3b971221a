import { type LoadId, loadOn } from "../../src/content/loads";
import { type Ruleset, STANDARD_RULES } from "../../src/content/ruleset";
import { World } from "../../src/ecs/world";
import { spawnPlayer } from "../../src/game/settle";
import { contains, distance, includes, type Point, pointsOf, same } from "../../src/map/geometry";
import { HOLES, TileType } from "../../src/map/tile";
import { landQueue } from "../../src/systems/arriving";
import type { Components } from "../../src/systems/components";
import { drainConsequences } from "../../src/systems/consequences";
import { spawnMonster } from "../../src/systems/spawn";
import { Stage } from "../../src/systems/stage";
import { liesOver } from "../../src/world/cellar";
import type { Draft } from "../../src/world/draft";
import { stackWorld } from "../../src/world/dungeon";
import { furnishWithSites } from "../../src/world/fit-out";
import { planRun } from "../../src/world/plan";
import type { TrapSite } from "../../src/world/trap-site";

function finished<T>(work: Generator<void, T>): T {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}

/** A seed's floors as they are furnished, and the sites on them. */
export function furnished(seed: string, rules: Ruleset = STANDARD_RULES): { floors: Draft[]; sites: TrapSite[] } {
  const order = { seed, rules, plan: planRun(seed, rules) };
  for (let attempt = 0; ; attempt++) {
    const floors = finished(stackWorld(order, attempt));
    const world = floors && finished(furnishWithSites(floors, order));
    if (world) return world;
  }
}

export function loadsOn({ map, bare }: Draft): (Point & { load: LoadId })[] {
  return bare.rooms
    .filter((room) => room !== bare.arena?.room)
    .flatMap(pointsOf)
    .flatMap((tile) => {
      const load = loadOn(map.typeAt(tile));
      return load ? { ...tile, load } : [];
    });
}

export interface Drop extends Point {
  readonly load: LoadId;
}

export interface Outcome {
  readonly damage: number;
  readonly kills: number;
  readonly prize: "freed" | "ruined" | "untouched";
}

/** Lands some drops on a site by the game's own rules, among the monsters of its layer. */
export function land({ floor, room, anchors }: TrapSite, drops: readonly Drop[]): Outcome {
  const { rules, spawns, bare, entry, depth, vaults, layer } = floor;
  const entities = new World<Components>().on({ zoneId: floor.plan.id, floorIndex: depth });
  const monsters = spawns.monsters
    .filter((each) => contains(room, each) && each.tier <= Math.min(2, layer))
    .map(({ kind, awake, x, y }) => spawnMonster(entities, kind, { x, y }, awake, rules));
  for (const { kind, x, y } of spawns.items.filter((item) => same(item, anchors.prize)))
    entities.spawn({ x, y }, { item: { kind, count: 1 } });
  const rest = { ways: [], signs: [], relics: [], clock: 0, patches: [], roomsEntered: [], sightings: [] };
  const stage = new Stage({
    rules,
    zone: floor.plan.id,
    floor: { map: floor.map.fork(), rooms: bare.rooms, vaults, depth, entry, intensity: 0, ...rest },
    hasBelow: floor.beneath.length > 0,
    entities,
    player: spawnPlayer(entities, entry, rules),
    sendDown: (thing) => entities.destroy(thing),
  });
  drainConsequences(stage);
  const queue = drops.map(({ load, x, y }) => entities.spawn({ x, y }, { weight: load }));
  for (const thing of queue) entities.destroy(thing);
  landQueue(stage, queue, (thing) => entities.admit(thing));
  const saw = (...types: string[]) => stage.events.some(({ type }) => types.includes(type));
  // Whoever is left burning will lose this much more.
  const left = (each) => (stage.has(each) ? Math.max(0, each.health.current - 2 * (each.conditions.burning ?? 0)) : 0);
  return {
    damage: monsters.reduce((sum, each) => sum + each.health.max - left(each), 0),
    kills: monsters.filter((each) => left(each) === 0).length,
    prize: saw("ruined") ? "ruined" : saw("freed", "unbolted") ? "freed" : "untouched",
  };
}

/** The tiles over a site that are open, or that a wedge would open. */
export function spotsOver({ floor, room }: TrapSite, upper: Draft): Point[] {
  return pointsOf(room).filter(
    (tile) => liesOver(upper, floor, tile) && (upper.map.is(tile, HOLES) || upper.furnisher.canBeOpened(tile)),
  );
}

/** In points of damage. */
export const WORTH = { kill: 2, prize: 8, load: 2, wedge: 1 };
const MOST_DROPS = 3;
const LINES_KEPT = 3;

export interface Line extends Outcome {
  readonly drops: readonly Drop[];
  readonly worth: number;
}

/** The best that a beam search finds to do with the loads of the floor above. */
export function bestLine(site: TrapSite, upper: Draft, prizeWorth: number = WORTH.prize): Line {
  const spots = spotsOver(site, upper);
  const loads = loadsOn(upper).map(({ load }) => load);
  const tried = (drops: readonly Drop[]): Line => {
    const outcome = land(site, drops);
    const opened = new Set(drops.filter((at) => !upper.map.is(at, HOLES)).map(({ x, y }) => `${x},${y}`)).size;
    const prize = { freed: prizeWorth, ruined: -prizeWorth, untouched: 0 }[outcome.prize];
    const worth =
      outcome.damage + WORTH.kill * outcome.kills + prize - WORTH.load * drops.length - WORTH.wedge * opened;
    return { ...outcome, drops, worth };
  };
  const spare = ({ drops }: Line) =>
    [...new Set(loads)].filter(
      (load) => loads.filter((each) => each === load).length > drops.filter((drop) => drop.load === load).length,
    );
  let best = tried([]);
  let lines = [best];
  for (let length = 1; length <= MOST_DROPS; length++) {
    const next = lines.flatMap((line) =>
      spare(line).flatMap((load) => spots.map((at) => tried([...line.drops, { ...at, load }]))),
    );
    next.sort((a, b) => b.worth - a.worth);
    if (next[0] && next[0].worth > best.worth) best = next[0];
    // Oil and bait do nothing by themselves, so a first drop of each is kept, on the mark.
    const quiet = next.filter(
      ({ drops: [first, second] }) =>
        !second && ["oil cask", "bait"].includes(first.load) && same(first, nearest(spots, site.anchors.mark)),
    );
    lines = [...new Set([...next.slice(0, LINES_KEPT), ...quiet])];
  }
  return best;
}

function nearest(spots: readonly Point[], to: Point): Point {
  return spots.toSorted((a, b) => distance(a, to) - distance(b, to))[0];
}

/** A line in words that leave out where in the room it happens: what is dropped, in what order, and on what. */
export function planOf({ floor, room, anchors }: TrapSite, upper: Draft, { drops, prize }: Line): string {
  const monsters = floor.spawns.monsters.filter(
    (each) => contains(room, each) && each.tier <= Math.min(2, floor.layer),
  );
  const aimOf = (at: Drop, index: number): string => {
    if (includes(drops.slice(0, index), at)) return "again";
    if (upper.map.is(at, HOLES) || upper.map.typeAt(at) === TileType.Cracked) return "down the hole";
    if (prize === "freed" && distance(at, anchors.prize) <= 1) return "by the prize";
    return monsters.some((each) => distance(each, at) <= 1) ? "on them" : "ahead of them";
  };
  return `${drops.map((drop, index) => `${drop.load} ${aimOf(drop, index)}`).join(", ") || "nothing"}; prize ${prize}`;
}
