// What the monsters of a room do between one thing landing in it and the next. Every rule here looks at the room
// alone, as the crow flies, so that a forecast from above is exact.

import type { Answer } from "../content/monster-row";
import { cheapest, distance, type Point, squaredDistance } from "../map/geometry";
import { TileType } from "../map/tile";
import { comeUpAt } from "./burrows";
import type { Monster, Thing } from "./components";
import { afflict, interrupt, stagger } from "./conditions";
import { type GameEvent, who } from "./events";
import { isInHarm, stride } from "./gait";
import { shrugs } from "./posts";
import { inOneRoom } from "./rooms";
import type { Stage } from "./stage";
import { bestStep, NEVER } from "./steering";

type Reason = Extract<GameEvent, { type: "answered" }>["answer"];

const LADEN_TURNS = 3;

function answerOf(stage: Stage, monster: Monster): Answer {
  return stage.rowOf(monster).answer ?? "scatters";
}

function canMove(stage: Stage, monster: Monster): boolean {
  const { stuck, staggered, drowsy } = monster.conditions;
  return stage.has(monster) && !stuck && !staggered && !drowsy && stage.rowOf(monster).gait !== "still";
}

/** Takes each step that lowers a cost, up to so many. */
function dash(stage: Stage, monster: Monster, answer: Reason, steps: number, cost: (tile: Point) => number): void {
  for (let taken = 0; taken < steps && canMove(stage, monster); taken++) {
    const now = cost(monster.position);
    const isKnown = (tile: Point): boolean => (stage.landingRoom ? stage.isInBounds(tile) : stage.wasShown(tile));
    const next = bestStep(stage, monster, (tile) => (isKnown(tile) && cost(tile) < now ? cost(tile) : NEVER));
    if (!next) return;
    if (taken === 0) stage.report({ type: "answered", who: who(monster), answer });
    interrupt(stage, monster);
    if (stage.has(monster)) stride(stage, monster, next);
  }
}

function scatter(stage: Stage, monster: Monster, crash: Point): void {
  const { scatterWithin, scatterSteps } = stage.rules.numbers;
  if (distance(monster.position, crash) > scatterWithin) return;
  const steps = scatterSteps - Number(stage.is(monster, "slow"));
  dash(stage, monster, "scatters", steps, (tile) => -squaredDistance(tile, crash));
}

/** Says whether there was anything to make for. */
function seek(stage: Stage, monster: Monster, answer: Reason, goals: readonly Point[]): boolean {
  const inRoom = goals.filter((tile) => stage.isInBounds(tile));
  const goal = cheapest(inRoom, (tile) => squaredDistance(tile, monster.position));
  if (goal) dash(stage, monster, answer, stage.rules.numbers.seekSteps, (tile) => squaredDistance(tile, goal));
  return goal !== undefined;
}

const MOVES: Readonly<Partial<Record<Answer, (stage: Stage, monster: Monster, crash: Point) => unknown>>> = {
  scatters: scatter,
  gawks: (stage, monster, crash) => seek(stage, monster, "gawks", [crash]),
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

/** The hungry of a room run to bait, the nearest first. In a fight they then stop to eat. */
export function drawToBait(stage: Stage, at: Point): void {
  const { floor, landingRoom, rules } = stage;
  const smells = ({ position }: Monster): boolean =>
    landingRoom
      ? stage.isInBounds(position)
      : inOneRoom(floor, position, at) || distance(position, at) <= rules.numbers.seekSteps;
  const hungry = stage
    .monsters()
    .filter((monster) => stage.is(monster, "hungry") && stage.isKnown(monster) && smells(monster));
  for (const monster of hungry.sort((a, b) => squaredDistance(a.position, at) - squaredDistance(b.position, at))) {
    if (!canMove(stage, monster) || shrugs(stage, monster)) continue;
    monster.mind = { ...monster.mind, awake: true };
    seek(stage, monster, "feeds", [at]);
    if (!stage.landingRoom && stage.has(monster) && distance(monster.position, at) <= 1)
      stagger(stage, monster, stage.rules.numbers.feeding);
  }
}

function isReady({ windUp, conditions }: Monster): boolean {
  return !windUp && !conditions.staggered;
}

/** Whether a monster holds its shield against a weight from above. */
export function shields(stage: Stage, monster: Monster): boolean {
  const does = answerOf(stage, monster) === "shields" && monster.mind.awake && isReady(monster);
  if (does) stage.report({ type: "answered", who: who(monster), answer: "shields" });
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
