// A master's charge, which stone can stop.

import { loadOn } from "../content/loads";
import { OPEN_AIR } from "../content/terrain";
import { directionTo, type Point, same, toward } from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import type { Creature } from "./components";
import { enter } from "./footfall";
import { shatter } from "./ground";
import { letGo, setNear } from "./hands";
import { makeNoise } from "./noise";
import { reshape } from "./reshape";
import type { Stage } from "./stage";
import { spring } from "./traps";

/** The part of a lane that is still open. A load may have been put or dragged into it since it was marked. */
export function runUp(stage: Stage, lane: readonly Point[]): readonly Point[] {
  const end = lane.findIndex((tile) => !stage.map.is(tile, WALKABLE) || stage.bodyAt(tile)?.held);
  return end < 0 ? lane : lane.slice(0, end);
}

/** Runs a marked lane as far as the player, and into whatever ends it. A wall brings down a boulder, so there is always another. */
export function ram(stage: Stage, runner: Creature, lane: readonly Point[]): void {
  const [first] = lane;
  if (!first) return;
  const direction = directionTo(runner.position, first);
  const run = runUp(stage, lane);
  const last = run.at(-1) ?? runner.position;
  const end = toward(last, direction);
  stage.unsure ||= [...run, end].some((tile) => stage.isInDoubt(tile));
  for (const tile of run) {
    if (same(tile, stage.player.position) || !stage.has(runner)) return;
    if (!stage.bodyAt(tile)) enter(stage, runner, tile);
  }
  if (!stage.has(runner) || !same(runner.position, last)) return;
  const isTowed = stage.bodyAt(end)?.held !== undefined;
  if (!isTowed && stage.map.is(end, OPEN_AIR)) return;
  const load = isTowed ? stage.player.hero.load : loadOn(stage.map.typeAt(end));
  if (isTowed) letGo(stage);
  else if (load) reshape(stage, end, TileType.Rubble);
  else shatter(stage, end);
  makeNoise(stage, last, stage.rules.numbers.noise.crash);
  if (load && stage.rules.loads[load].heavy) spring(stage, runner, "ram");
  if (!load) setNear(stage, "boulder", last);
}
