// The search for what to send down the holes of a floor that is quiet.

import { isAimed } from "../../content/items";
import { SAFE, SOON_SAFE } from "../../content/terrain";
import { xxHash64 } from "../../data/digests";
import { lookBelow } from "../../game/across";
import type { Command } from "../../game/command";
import { predict, validTargets } from "../../game/predict";
import type { Scene } from "../../game/view";
import { cellOf } from "../../map/cells";
import { Distances } from "../../map/distances";
import { cheapest, DIRECTIONS, distance, neighbours, type Point, pointsOf, toward } from "../../map/geometry";
import { TileType } from "../../map/tile";
import { inArena } from "../../world/zone";
import { packWorth } from "./appraise";
import { debtOf } from "./burden";
import { lingering } from "./forecast";

/** A command, and where to stand for it. */
export interface Task {
  readonly from: Point;
  readonly command: Command;
}

/** Some drops in order, and what they are worth together, in health. */
export interface Load {
  readonly tasks: readonly Task[];
  readonly gain: number;
}

interface Trial extends Load {
  readonly scene: Scene;
}

const { Boulder, Brazier, OilCask, WaterButt, Sluice, Hole, Chain, Cracked } = TileType;
const CARGO = [Boulder, Brazier, OilCask, WaterButt, Sluice];
/** How many loads are followed past each drop. Oil does nothing until the fire comes, so even a loss is followed. */
const WIDTHS = [6, 2];
/** The least that a drop must bring to be worth the walk. */
const BOTHER = 0.4;

/** The tiles of this floor that can be walked to without entering or leaving the arena. */
export function groundOf({ floor, player }: Scene): (tile: Point) => number {
  const isInside = inArena(floor, player.position);
  const avoid = floor.arena && !isInside ? pointsOf(floor.arena.room) : [];
  const walk = new Distances(floor.map.tiles, [player.position], SOON_SAFE, { avoid });
  return (tile) => (floor.map.is(tile, SAFE) ? walk.at(tile) : Number.POSITIVE_INFINITY);
}

export function standingAt(scene: Scene, position: Point): Scene {
  return { ...scene, player: { ...scene.player, position } };
}

function shoves({ floor: { map } }: Scene, openings: readonly Point[]): Task[] {
  const gap = (tile: Point): number => Math.min(...openings.map((opening) => distance(opening, tile)));
  return map.find(...CARGO).flatMap((cargo) => {
    const type = map.typeAt(cargo);
    if (gap(cargo) > (type === Sluice ? 6 : 2)) return [];
    // A boulder rolls straight, and the rest spills to either side too.
    const reaches = (ahead: Point): boolean => type === Sluice || gap(ahead) <= (type === Boulder ? gap(cargo) - 1 : 1);
    return DIRECTIONS.filter((direction) => reaches(toward(cargo, direction))).map((direction) => ({
      from: toward(cargo, direction, -1),
      command: { type: "shove", direction },
    }));
  });
}

function throws(scene: Scene, holes: readonly Point[], stepsTo: (tile: Point) => number): Task[] {
  return holes.flatMap((target) => {
    const from = cheapest(neighbours(target), stepsTo);
    return scene.player.hero.pack.flatMap(({ kind, count }, slot): Task[] => {
      if (!from || count === 0 || !isAimed(kind) || scene.rules.gear[kind].aim) return [];
      const canAim = validTargets(standingAt(scene, from), kind, [target]).length > 0;
      return canAim ? [{ from, command: { type: "use", slot, target } }] : [];
    });
  });
}

/** What might be sent down on the monsters that are known to be below, from this floor as it is. */
export function dropsIn(scene: Scene): Task[] {
  const { map } = scene.floor;
  const openings = map.find(Hole, Chain, Cracked).filter((tile) => lookBelow(scene, tile)?.monsters.length);
  if (openings.length === 0) return [];
  const stepsTo = groundOf(scene);
  const holes = openings.filter((tile) => map.typeAt(tile) !== Cracked);
  const tasks = [...shoves(scene, openings), ...throws(scene, holes, stepsTo)];
  return tasks.filter(({ from }) => Number.isFinite(stepsTo(from)));
}

/** Each thing that can be done next, once: several sides of a cask spill it down the same hole. */
function trialsAfter({ scene, tasks, gain }: Trial, thrift: number): Trial[] {
  const outcomes = new Set<string>();
  return dropsIn(scene).flatMap((task) => {
    const before = standingAt(scene, task.from);
    const turn = predict(before, task.command);
    if (!turn.ok || turn.damage > 0 || lingering(turn.after.player) > lingering(before.player)) return [];
    const { floor, player } = turn.after;
    const fallen = turn.events.flatMap((event) =>
      event.type === "fell" ? [event.who.kind, cellOf(event.who.at)] : [],
    );
    const rolls =
      task.command.type === "shove" && scene.floor.map.typeAt(toward(task.from, task.command.direction)) === Boulder;
    const spent = packWorth(before.player.hero, thrift) - packWorth(player.hero, thrift);
    const outcome = `${fallen} ${spent} ${fallen.length > 0 ? "" : xxHash64(floor.map.tiles)}`;
    if ((fallen.length === 0 && !rolls) || outcomes.has(outcome)) return [];
    outcomes.add(outcome);
    return { scene: turn.after, tasks: [...tasks, task], gain: gain - debtOf(before, turn) - spent - BOTHER };
  });
}

/** The best few drops to make next. It is empty if all are better left. */
export function bestLoad(scene: Scene, thrift: number): Load {
  let best: Trial = { scene: { ...scene, monsters: [], bombs: [] }, tasks: [], gain: 0 };
  let trials = [best];
  for (const width of [1, ...WIDTHS]) {
    trials = trials
      .slice(0, width)
      .flatMap((trial) => trialsAfter(trial, thrift))
      .sort((a, b) => b.gain - a.gain);
    if (trials[0] && trials[0].gain > best.gain) best = trials[0];
  }
  return { tasks: best.tasks, gain: best.gain };
}

/** Changes whenever the best load might. */
export function loadingMark({ floor: { map }, player }: Scene, falling: number): string {
  const cells = map.find(Hole, Chain, Cracked, ...CARGO).map(({ x, y }) => `${x},${y}`);
  return `${falling} ${cells} ${player.hero.pack.map(({ kind, count }) => kind + count)}`;
}
