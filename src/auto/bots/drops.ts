// All that might be sent down from a quiet floor, and where.

import { isAimed } from "../../content/items";
import { type LoadId, loadOn } from "../../content/loads";
import { SAFE, SAFE_GROUND, SOON_SAFE } from "../../content/terrain";
import type { ZoneId } from "../../content/zones";
import { type Drop, forecastDrop, lookBelow, shadowsBelow } from "../../game/across";
import type { Command } from "../../game/command";
import { predict, validTargets } from "../../game/predict";
import type { Scene } from "../../game/view";
import { Distances } from "../../map/distances";
import {
  cheapest,
  DIRECTIONS,
  directionTo,
  distance,
  neighbours,
  type Point,
  pointsOf,
  same,
  toward,
} from "../../map/geometry";
import { HOLES, TileType } from "../../map/tile";
import { isOverRoom } from "../../systems/falling";
import { inArena } from "../../world/zone";
import { loadsOn } from "../fetch";
import { burdenOf, opensOn, worthOf } from "./burden";

/** A command, and where to stand for it. */
export interface Task {
  readonly from: Point;
  readonly command: Command;
}

/** Without `from`, it is the load in hand. */
export interface Supply {
  readonly load: LoadId;
  readonly from?: Point;
}

/** Steps to a tile. */
export type StepsTo = (tile: Point) => number;

/** How many tiles are thought of for a new hole. */
const NEW_HOLES = 7;
const SLUICE_REACH = 6;

/** The tiles of this floor that can be walked to without entering or leaving the arena. */
export function groundOf({ floor, player }: Scene): StepsTo {
  const isInside = inArena(floor, player.position);
  const avoid = floor.arena && !isInside ? pointsOf(floor.arena.room) : [];
  const walk = new Distances(floor.map.tiles, [player.position], SOON_SAFE, { avoid });
  return (tile) => (floor.map.is(tile, SAFE) ? walk.at(tile) : Number.POSITIVE_INFINITY);
}

/** The nearest tile from which to reach another. */
export function sideOf(tile: Point, stepsTo: StepsTo): Point | undefined {
  return cheapest(neighbours(tile), stepsTo);
}

export function standingAt(scene: Scene, position: Point): Scene {
  return { ...scene, player: { ...scene.player, position } };
}

/** The loads that can be got at, the nearest first. */
export function materialsIn({ floor: { map }, player: { hero } }: Scene, stepsTo: StepsTo): Supply[] {
  const lying = loadsOn(map).flatMap((from) => {
    const [load, side] = [loadOn(map.typeAt(from)), sideOf(from, stepsTo)];
    return load && side ? { load, from, steps: stepsTo(side) } : [];
  });
  return [...(hero.load ? [{ load: hero.load }] : []), ...lying.sort((a, b) => a.steps - b.steps)];
}

/** The holes that can be got at, and that open on something. */
export function holesIn(scene: Scene, stepsTo: StepsTo, bound?: ZoneId): Point[] {
  return scene.floor.map.find(TileType.Hole, TileType.Chain).filter((hole) => {
    const below = opensOn(scene, hole, bound) && sideOf(hole, stepsTo) && lookBelow(scene, hole);
    return below && below.monsters.length + below.items.length > 0;
  });
}

/** The tiles where a new hole would have most under and beside it; no two over just the same things. */
export function sitesIn(scene: Scene, stepsTo: StepsTo, bound?: ZoneId): Point[] {
  const { floor, rules } = scene;
  const targets = shadowsBelow(scene).flatMap((shadow) => {
    const { at } = shadow;
    if (!opensOn(scene, at, bound)) return [];
    if (shadow.of === "monster") return { at, weight: burdenOf(shadow.dweller, rules) };
    if (shadow.of === "prize") return shadow.casket ? { at, weight: worthOf([shadow.item]) } : [];
    return shadow.of === "ground" && shadow.terrain === TileType.Plate ? { at, weight: 1 } : [];
  });
  const sites = new Map<string, { tile: Point; weight: number }>();
  for (const tile of targets.flatMap(({ at }) => [at, ...neighbours(at)])) {
    const opens = floor.map.is(tile, SAFE_GROUND) || floor.map.typeAt(tile) === TileType.Trapdoor;
    if (!opens || !Number.isFinite(stepsTo(tile)) || !isOverRoom(floor, tile)) continue;
    const shares = targets.map(({ at }) => [1, 0.7][distance(at, tile)] ?? 0);
    const weight = targets.reduce((sum, target, index) => sum + target.weight * (shares[index] ?? 0), 0);
    if (!sites.has(`${shares}`)) sites.set(`${shares}`, { tile, weight });
  }
  const best = [...sites.values()].sort((a, b) => b.weight - a.weight);
  return best.slice(0, NEW_HOLES).map(({ tile }) => tile);
}

/** What a load would do through a hole at a tile, never mind how either got there. It is much quicker than a fetch's forecast. */
export function imagineDrop(scene: Scene, load: LoadId, at: Point, stepsTo: StepsTo): Drop | undefined {
  const position = sideOf(at, stepsTo);
  if (!position) return undefined;
  const map = scene.floor.map.fork();
  if (!map.is(at, HOLES)) map.set(at, TileType.Hole);
  const player = { ...scene.player, position, hero: { ...scene.player.hero, load } };
  const ready = { ...scene, floor: { ...scene.floor, map }, player, items: [], rigging: [] };
  const turn = predict(ready, { type: "put", direction: directionTo(position, at) });
  return turn.ok ? forecastDrop(scene, turn.after) : undefined;
}

function sluices({ floor: { map } }: Scene, holes: readonly Point[], stepsTo: StepsTo): Task[] {
  return map.find(TileType.Sluice).flatMap((sluice): Task[] => {
    const direction = cheapest(DIRECTIONS, (each) => stepsTo(toward(sluice, each, -1)));
    if (!direction || holes.every((hole) => distance(hole, sluice) > SLUICE_REACH)) return [];
    return [{ from: toward(sluice, direction, -1), command: { type: "shove", direction } }];
  });
}

/** The drops that take no load: a sluice, and the pack, aimed at a hole or, if it digs, at the floor. */
export function tasksIn(scene: Scene, holes: readonly Point[], sites: readonly Point[], stepsTo: StepsTo): Task[] {
  const { hero } = scene.player;
  if (hero.load) return [];
  const uses = hero.pack.flatMap(({ kind, count }, slot) => {
    const { aim, effects } = scene.rules.gear[kind];
    const digs = effects.some((effect) => effect.do === "delve" || effect.do === "dig");
    if (count === 0 || !isAimed(kind) || (aim && !digs)) return [];
    return (digs ? sites.slice(0, 2) : holes).flatMap((target): Task[] => {
      const from = sideOf(target, stepsTo);
      const canAim = from && !same(from, target) && validTargets(standingAt(scene, from), kind, [target]).length > 0;
      return canAim ? [{ from, command: { type: "use", slot, target } }] : [];
    });
  });
  return [...sluices(scene, holes, stepsTo), ...uses];
}
