// What the monsters of a room do between one thing landing in it and the next. Every rule here looks at the room
// alone, as the crow flies, so that a forecast from above is exact.

import type { Answer } from "../content/monster-row";
import { cheapest, distance, neighbours, type Point, pointsOf, squareAround, squaredDistance } from "../map/geometry";
import { TileType } from "../map/tile";
import { comeUpAt } from "./burrows";
import type { Monster, Thing } from "./components";
import { afflict, interrupt, stagger } from "./conditions";
import { type GameEvent, who } from "./events";
import { isInHarm, stride } from "./gait";
import { shrugs } from "./posts";
import { modified } from "./powers";
import { reshape } from "./reshape";
import { inOneRoom } from "./rooms";
import type { Stage } from "./stage";
import { bestStep, NEVER } from "./steering";

type Reason = Extract<GameEvent, { type: "answered" }>["answer"];

const LADEN_TURNS = 3;
const BOILS = 2;

function answerOf(stage: Stage, monster: Monster): Answer {
  const { answer = "scatters" } = stage.rowOf(monster);
  return answer === "scatters" && modified(stage, "curiosity", 0, monster) > 0 ? "gawks" : answer;
}

function canMove(stage: Stage, monster: Monster): boolean {
  const { stuck, staggered, drowsy } = monster.conditions;
  const { gait, answer } = stage.rowOf(monster);
  return stage.has(monster) && !stuck && !staggered && !drowsy && (gait !== "still" || answer === "flows");
}

/** Takes each step that lowers a cost, up to so many. */
function dash(stage: Stage, monster: Monster, answer: Reason, steps: number, cost: (tile: Point) => number): void {
  for (let taken = 0; taken < steps && canMove(stage, monster); taken++) {
    const now = cost(monster.position);
    const isKnown = (tile: Point): boolean => (stage.landingRoom ? stage.isInBounds(tile) : stage.wasShown(tile));
    const next = bestStep(stage, monster, (tile) => (isKnown(tile) && cost(tile) < now ? cost(tile) : NEVER));
    if (!next) return;
    if (taken === 0) stage.report({ type: "answered", who: who(monster), answer });
    if (answer === "feeds") stage.manoeuvres.set(monster.id, "feeds");
    interrupt(stage, monster);
    if (stage.has(monster)) stride(stage, monster, next);
  }
}

function scatter(stage: Stage, monster: Monster, crash: Point): void {
  const { scatterWithin, scatterSteps } = stage.rules.numbers;
  if (distance(monster.position, crash) > scatterWithin) return;
  const steps = modified(stage, "scatter", scatterSteps - Number(stage.is(monster, "slow")), monster);
  dash(stage, monster, "scatters", steps, (tile) => -squaredDistance(tile, crash));
}

/** Says whether there was anything to make for. */
function seek(stage: Stage, monster: Monster, answer: Reason, goals: readonly Point[]): boolean {
  const inRoom = goals.filter((tile) => stage.isInBounds(tile));
  const goal = cheapest(inRoom, (tile) => squaredDistance(tile, monster.position));
  if (goal) dash(stage, monster, answer, stage.rules.numbers.seekSteps, (tile) => squaredDistance(tile, goal));
  return goal !== undefined;
}

function boil(stage: Stage, at: Point): void {
  for (const tile of pointsOf(squareAround(at, BOILS)))
    if (stage.map.typeAt(tile) === TileType.Water && stage.isInBounds(tile)) reshape(stage, tile, TileType.Floor);
}

/** Boils off the water round it, and wells up as far from a point as it can, clear of the walls. */
export function flow(stage: Stage, monster: Monster, from: Point): void {
  const { map, floor, rules } = stage;
  const { position } = monster;
  boil(stage, position);
  const near = pointsOf(squareAround(position, rules.numbers.seekSteps)).filter(
    (tile) =>
      (stage.landingRoom || stage.wasShown(tile)) &&
      map.typeAt(tile) === TileType.Floor &&
      distance(tile, position) > 2 &&
      !stage.bodyAt(tile) &&
      neighbours(tile).every((side) => (stage.landingRoom || stage.wasShown(side)) && inOneRoom(floor, side, position)),
  );
  const to = cheapest(near, (tile) => -squaredDistance(tile, from));
  if (!to) return;
  stage.report({ type: "answered", who: who(monster), answer: "flows" });
  interrupt(stage, monster);
  if (stage.has(monster)) stride(stage, monster, to);
  boil(stage, to);
}

const MOVES: Readonly<Partial<Record<Answer, (stage: Stage, monster: Monster, crash: Point) => unknown>>> = {
  scatters: scatter,
  gawks: (stage, monster, crash) => seek(stage, monster, "gawks", [crash]),
  parries: (stage, monster, crash) => seek(stage, monster, "gawks", [crash]),
  flows: flow,
  mourns(stage, monster, crash) {
    const bones = stage.monsters().flatMap((other) => (other.monster === "bones" ? other.position : []));
    return seek(stage, monster, "mourns", bones) || seek(stage, monster, "gawks", [crash]);
  },
  bathes: (stage, monster) => seek(stage, monster, "bathes", stage.map.find(TileType.Water)),
  basks: (stage, monster, crash) =>
    seek(stage, monster, "basks", stage.map.find(TileType.Fire)) || scatter(stage, monster, crash),
  dives(stage, monster, crash) {
    const open = stage.map.find(TileType.Burrow).filter((tile) => stage.isInBounds(tile) && !stage.bodyAt(tile));
    const exit = cheapest(open, (tile) => -squaredDistance(tile, crash));
    if (!exit) return scatter(stage, monster, crash);
    stage.report({ type: "answered", who: who(monster), answer: "dives" });
    interrupt(stage, monster);
    return stage.has(monster) && comeUpAt(stage, monster, exit);
  },
};

/** The room answers what has fallen. Only a crash sends the others running, but whoever stands in harm gets out of it. */
export function answerLanding(stage: Stage, fallen: readonly Thing[], crash: Point | undefined): void {
  const at = crash ?? fallen[0]?.position;
  if (!at) return;
  const awake = stage.monsters().filter(({ position, mind }) => mind.awake && stage.isInBounds(position));
  // The farthest go first, to make way for the rest.
  for (const monster of awake.sort((a, b) => squaredDistance(b.position, at) - squaredDistance(a.position, at))) {
    const wades =
      stage.map.typeAt(monster.position) === TileType.Water &&
      !stage.is(monster, "swims") &&
      !stage.is(monster, "flies");
    if (crash && !fallen.includes(monster) && !wades && canMove(stage, monster))
      MOVES[answerOf(stage, monster)]?.(stage, monster, at);
    if (stage.has(monster) && isInHarm(stage, monster)) {
      const here = monster.position;
      dash(stage, monster, "flees", 1, (tile) => (tile === here ? 0 : -1 - squaredDistance(tile, at)));
    }
  }
}

function isHungry(stage: Stage, monster: Monster): boolean {
  return !stage.rowOf(monster).boss && modified(stage, "hunger", Number(stage.is(monster, "hungry")), monster) > 0;
}

/** The hungry of a room run to bait, the nearest first. In a fight they then stop to eat. */
export function drawToBait(stage: Stage, at: Point): void {
  const { floor, landingRoom, rules } = stage;
  const smells = ({ position }: Monster): boolean =>
    landingRoom
      ? stage.isInBounds(position)
      : inOneRoom(floor, position, at) || distance(position, at) <= rules.numbers.seekSteps;
  const hungry = stage
    .monsters()
    .filter((monster) => isHungry(stage, monster) && stage.isKnown(monster) && smells(monster));
  for (const monster of hungry.sort((a, b) => squaredDistance(a.position, at) - squaredDistance(b.position, at))) {
    if (!canMove(stage, monster) || shrugs(stage, monster)) continue;
    monster.mind = { ...monster.mind, awake: true };
    seek(stage, monster, "feeds", [at]);
    if (!stage.has(monster) || distance(monster.position, at) > 1) continue;
    if (!stage.landingRoom) stagger(stage, monster, stage.rules.numbers.feeding);
    stage.queue.add({ of: "event", event: { type: "fed" }, subject: monster });
  }
}

function isReady({ windUp, conditions }: Monster): boolean {
  return !windUp && !conditions.staggered;
}

/** Whether a monster holds its shield against a weight from above. */
export function shields(stage: Stage, monster: Monster): boolean {
  const answer = answerOf(stage, monster);
  const does = (answer === "shields" || answer === "parries") && monster.mind.awake && isReady(monster);
  if (does) stage.report({ type: "answered", who: who(monster), answer });
  return does;
}

/** Whether one of the monsters under a falling boulder catches it. */
export function isCaught(stage: Stage, under: readonly Monster[]): boolean {
  const catcher = under.find((each) => answerOf(stage, each) === "catches" && isReady(each) && !each.conditions.laden);
  if (!catcher) return false;
  stage.report({ type: "answered", who: who(catcher), answer: "catches" });
  afflict(stage, catcher, "laden", LADEN_TURNS);
  return true;
}
