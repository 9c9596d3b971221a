// The search for a trap: which loads to take to which tiles of a quiet floor, and in what order.

import type { LoadId } from "../../content/loads";
import type { ZoneId } from "../../content/zones";
import { type Drop, dwellersBelow, forecastDrop, lookBelow, shadowsBelow } from "../../game/across";
import { predict } from "../../game/predict";
import type { Scene } from "../../game/view";
import { distance, includes, type Point } from "../../map/geometry";
import { HOLES } from "../../map/tile";
import type { Fetch } from "../destination";
import { forecastFetch } from "../fetch";
import { packWorth } from "./appraise";
import { burdenOf, costOf } from "./burden";
import { worthOfCord } from "./cords";
import {
  groundOf,
  holesIn,
  imagineDrop,
  materialsIn,
  type StepsTo,
  type Supply,
  sitesIn,
  standingAt,
  type Task,
  tasksIn,
} from "./drops";
import { lingering } from "./forecast";

/** One order, as a player would give it. */
export type Job = Task | Fetch;

/** Some jobs in order, and what they are worth together, in health. */
export interface TrapPlan {
  readonly jobs: readonly Job[];
  readonly gain: number;
}

/** What the bot would do with things if it did not use them here. */
export interface Thrift {
  /** From 0 to 1: how much a consumable is worth keeping. */
  readonly pack: number;
  /** What a load is worth on the next floor. Only one can be taken there. */
  onward(load: LoadId): number;
  /** Over two zones, the one that it will take. */
  readonly bound?: ZoneId;
}

interface Trial extends TrapPlan {
  readonly scene: Scene;
  /** The best of what is left, to take on. */
  readonly kept: number;
  /** What the last job leaves ready for the next. Oil, water and bait do nothing by themselves. */
  readonly promise: number;
}

/** A job that has been weighed, but not yet walked through. */
interface Idea {
  readonly trial: Trial;
  readonly job: Job;
  readonly sort: string;
  readonly gain: number;
  readonly kept: number;
  readonly promise: number;
}

/** How many traps are followed past each job. */
const WIDTHS = [5, 3, 2, 1, 1];
/** The least that a job must bring to be worth the walk; and a wedge, to be worth not having for another. */
const BOTHER = 0.4;
const WEDGE = 0.15;
/** The share of the monsters' burden that is looked forward to, when they are left by a hole or in what it spilt. */
const READY = 0.3;

function rankOf({ gain, kept, promise }: Trial | Idea): number {
  return gain + kept + promise;
}

function promiseOf(scene: Scene, { changes, tiles }: Drop, hole: Point): number {
  const changed = changes.flatMap(({ before }) => before?.id ?? []);
  const dwellers = [
    ...dwellersBelow(scene).filter(({ id }) => !changed.includes(id)),
    ...changes.flatMap(({ after }) => after ?? []),
  ];
  const ready = dwellers.filter(({ at }) => distance(at, hole) <= 1 || includes(tiles, at));
  return READY * ready.reduce((sum, dweller) => sum + burdenOf(dweller, scene.rules), 0);
}

function keptOf(materials: readonly Supply[], thrift: Thrift): number {
  return Math.max(0, ...materials.map(({ load }) => thrift.onward(load)));
}

function fetchesAfter(trial: Trial, tiles: readonly Point[], stepsTo: StepsTo, thrift: Thrift): Idea[] {
  const { scene } = trial;
  const { floor, player } = scene;
  const materials = materialsIn(scene, stepsTo);
  // One of each kind will do: what is in hand, or else the nearest.
  const kinds = materials.filter(({ load }, index) => materials.findIndex((other) => other.load === load) === index);
  const cords = shadowsBelow(scene).flatMap(({ of, at }) => (of === "cord" ? at : []));
  return kinds.flatMap((material) => {
    const { load, from } = material;
    const others = materials.filter((other) => other !== material);
    const idea = { trial, kept: keptOf(others, thrift) };
    return tiles.flatMap((at) => {
      const wedges = floor.map.is(at, HOLES) ? 0 : 1;
      const gain = trial.gain - BOTHER - wedges * WEDGE;
      const drop = imagineDrop(scene, load, at, stepsTo);
      if (!drop?.known) return [];
      const ideas: Idea[] = [
        {
          ...idea,
          job: { from, at, how: "drop" },
          sort: load,
          gain: gain - costOf(scene, drop),
          promise: others.length > 0 ? promiseOf(scene, drop, at) : 0,
        },
      ];
      // One pull lets go all that hangs in a hole.
      const below = wedges === 0 && player.hero.wedges > 0 && !includes(cords, at) ? lookBelow(scene, at) : undefined;
      const worth = below ? worthOfCord(load, below.monsters, cords.length, scene.rules) : 0;
      if (worth > 0)
        ideas.push({ ...idea, job: { from, at, how: "hang" }, sort: "cord", gain: gain - WEDGE + worth, promise: 0 });
      return ideas;
    });
  });
}

function ideasAfter(trial: Trial, thrift: Thrift): Idea[] {
  const { scene } = trial;
  const stepsTo = groundOf(scene);
  const [holes, sites] = [holesIn(scene, stepsTo, thrift.bound), sitesIn(scene, stepsTo, thrift.bound)];
  const tasks = tasksIn(scene, holes, sites, stepsTo).flatMap((job): Idea[] => {
    const after = sceneAfter(scene, job);
    const drop = after && forecastDrop(scene, after);
    const [hole] = drop?.tiles ?? [];
    if (!after || !drop?.known || !hole) return [];
    const spent = packWorth(scene.player.hero, thrift.pack) - packWorth(after.player.hero, thrift.pack);
    const gain = trial.gain - BOTHER - spent - costOf(scene, drop);
    const sort = `${drop.things[0]?.kind}`;
    return [{ trial, job, sort, gain, kept: trial.kept, promise: promiseOf(scene, drop, hole) }];
  });
  const tiles = scene.player.hero.wedges > 0 ? [...holes, ...sites] : holes;
  return [...tasks, ...fetchesAfter(trial, tiles, stepsTo, thrift)];
}

/** To fetch one load the bot first sets down another, which it finds again when it next plans. */
function emptyHanded(scene: Scene): Scene {
  const { load: _, ...hero } = scene.player.hero;
  return { ...scene, player: { ...scene.player, hero }, rigging: scene.rigging.filter(({ held }) => held === "hung") };
}

/** The floor after a job, unless the rules refuse it or it would hurt. */
export function sceneAfter(scene: Scene, job: Job): Scene | undefined {
  if ("how" in job) {
    const fetched = forecastFetch(job.from ? emptyHanded(scene) : scene, job);
    return "problem" in fetched ? undefined : fetched.after;
  }
  const turn = predict(standingAt(scene, job.from), job.command);
  const hurts = !turn.ok || turn.damage > 0 || lingering(turn.after.player) > lingering(scene.player);
  return hurts ? undefined : turn.after;
}

/** The best few ideas that can be carried out: the best of all, then the likeliest of each sort, then the rest. */
function tryOut(ideas: Idea[], width: number): Trial[] {
  const greediest = ideas.toSorted((a, b) => b.gain + b.kept - a.gain - a.kept).slice(0, 1);
  const ranked = ideas.sort((a, b) => rankOf(b) - rankOf(a));
  const firsts = ranked.filter(({ sort }, index) => ranked.findIndex((other) => other.sort === sort) === index);
  const trials: Trial[] = [];
  for (const { trial, job, gain, kept, promise } of new Set([...greediest, ...firsts, ...ranked])) {
    if (trials.length === width) break;
    const isIdle = gain + promise <= trial.gain;
    if (isIdle || trials.some((other) => other.gain === gain && other.promise === promise)) continue;
    const scene = sceneAfter(trial.scene, job);
    if (scene) trials.push({ scene, jobs: [...trial.jobs, job], gain, kept, promise });
  }
  return trials;
}

/** The best trap that a beam search finds. It has no jobs if all is better left, or kept. */
export function bestTrap(start: Scene, thrift: Thrift): TrapPlan {
  const scene = { ...start, monsters: [], bombs: [] };
  const kept = keptOf(materialsIn(scene, groundOf(scene)), thrift);
  let best: Trial = { scene, jobs: [], gain: 0, kept, promise: 0 };
  let trials = [best];
  for (const width of WIDTHS) {
    trials = tryOut(
      trials.flatMap((trial) => ideasAfter(trial, thrift)),
      width,
    );
    for (const trial of trials) if (trial.gain + trial.kept > best.gain + best.kept) best = trial;
  }
  return { jobs: best.jobs, gain: best.gain };
}
