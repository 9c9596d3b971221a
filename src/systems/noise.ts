import { OPEN_AIR } from "../content/terrain";
import { distance, type Point } from "../map/geometry";
import { isDormant } from "./boss";
import type { Monster } from "./components";
import { cure } from "./components";
import { who } from "./events";
import { modified } from "./powers";
import type { Stage } from "./stage";

/** Wakes a monster that is hurt or moved, however deep its sleep. */
export function rouse(stage: Stage, monster: Monster): void {
  if (monster.mind.awake || isDormant(monster, stage.rules)) return;
  cure(monster, "drowsy");
  monster.mind = { ...monster.mind, awake: true };
  stage.report({ type: "woke", who: who(monster) });
}

/** Monsters within so many steps wake, and those with nobody to chase come to look. */
export function makeNoise(stage: Stage, at: Point, steps: number): void {
  // While things land, any noise fills the room. What is louder than a crash is heard beyond it once every room has
  // had its landing, since the way that it carries is more than a forecast from above can know.
  const carries = !stage.landingRoom || steps > stage.rules.numbers.noise.crash;
  if (stage.landingRoom && carries) {
    stage.beyond++;
    stage.postpone(() => stage.landingRoom || makeNoise(stage, at, steps));
  }
  const hears = (position: Point): boolean =>
    stage.landingRoom
      ? stage.isInBounds(position)
      : distance(position, at) <= steps && stage.map.distancesFrom(at, OPEN_AIR).at(position) <= steps;
  for (const monster of stage.monsters()) {
    if (monster.mind.lastSeen || monster.conditions.drowsy || isDormant(monster, stage.rules)) continue;
    if (!hears(monster.position)) continue;
    if (!carries && !monster.mind.awake && modified(stage, "waking", 1, monster) === 0) continue;
    rouse(stage, monster);
    monster.mind = { ...monster.mind, lastSeen: at };
  }
}

/** A sleeper that sees the player close by wakes, and its cry wakes others. */
export function stir(stage: Stage, sleeper: Monster): void {
  const near =
    distance(sleeper.position, stage.player.position) <=
    modified(stage, "waking", stage.rules.numbers.wakingDistance, sleeper);
  if (!near || sleeper.conditions.drowsy || isDormant(sleeper, stage.rules)) return;
  if (!stage.sight.has(sleeper.position)) return;
  rouse(stage, sleeper);
  makeNoise(stage, sleeper.position, stage.rules.numbers.noise.cry);
}
