// The plans for a fight that are too long for its search to find. Each competes with the search's first turn.

import { SAFE } from "../../content/terrain";
import type { Scene } from "../../game/view";
import { cellOf } from "../../map/cells";
import { directionTo, distance, neighbours, type Point, pointsOf, squareAround } from "../../map/geometry";
import { loadsOn } from "../fetch";
import type { Aims } from "./appraise";
import { luresIn } from "./cords";
import { exposure, type Forecast } from "./forecast";
import { extend, type Variation } from "./lookahead";
import { rehearse, wayTo } from "./walking";

const RETREAT_STEPS = 5;
const LURE_STEPS = 4;
const FETCH_STEPS = 2;

function walkTo(scene: Scene, goals: readonly Point[], steps: number, aims: Aims): Variation[] {
  const way = wayTo(
    scene,
    goals.filter((goal) => scene.floor.map.is(goal, SAFE)),
  );
  const line = way && rehearse(scene, way, steps, aims);
  return line?.first ? [line] : [];
}

/** To the nearest place where a crowd must come one at a time. */
function retreats(scene: Scene, odds: Forecast, aims: Aims): Variation[] {
  const { floor, player, monsters } = scene;
  const { map } = floor;
  if (monsters.length < 2 || odds.damage < 4 || exposure(map.tiles, cellOf(player.position)) === 1) return [];
  const narrows = pointsOf(squareAround(player.position, RETREAT_STEPS)).filter(
    (tile) =>
      map.is(tile, SAFE) &&
      exposure(map.tiles, cellOf(tile)) === 1 &&
      monsters.every(({ position }) => distance(position, tile) > distance(player.position, tile)),
  );
  return walkTo(scene, narrows, RETREAT_STEPS, aims);
}

/** To a load that is a step or two off, to lift it. */
function fetches(scene: Scene, odds: Forecast, aims: Aims): Variation[] {
  const { floor, player } = scene;
  if (player.hero.load || odds.damage < 2 || odds.nearest > 3) return [];
  return loadsOn(floor.map).flatMap((load) => {
    const away = distance(load, player.position);
    if (away === 1 || away > FETCH_STEPS + 1) return [];
    return walkTo(scene, neighbours(load), FETCH_STEPS, aims).flatMap((line) => {
      const { position } = line.scene.player;
      if (line.over || distance(position, load) !== 1) return [];
      return extend(line, { type: "lift", direction: directionTo(position, load) }, aims) ?? [];
    });
  });
}

/** To the far side of a cord. */
function lures(scene: Scene, aims: Aims): Variation[] {
  const stands = luresIn(scene).map(({ stand }) => stand);
  return walkTo(scene, stands, LURE_STEPS, aims);
}

export function longerPlans(scene: Scene, odds: Forecast, aims: Aims): Variation[] {
  return [...retreats(scene, odds, aims), ...fetches(scene, odds, aims), ...lures(scene, aims)];
}
