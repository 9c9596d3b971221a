import { MONSTERS } from "../content/monsters";
import { distance, same } from "../map/geometry";
import { bite, isSpent, release, tilesFor, windUp } from "./attacks";
import type { Monster } from "./components";
import { countDown } from "./conditions";
import { is } from "./footfall";
import { approach, flee, retreat, turnToward } from "./gait";
import { faces } from "./melee";
import { stir } from "./noise";
import type { Stage } from "./stage";

const KEPT_DISTANCE = 3;

/**
 * Wind-ups land first, on the tiles as they were shown. Then the monsters on the screen act, and last those off
 * it, so that nothing unseen changes what the player was led to expect.
 */
export function runMonsters(stage: Stage): void {
  const monsters = stage.monsters();
  const sleepers = monsters.filter((monster) => !monster.mind.awake);
  const busy = monsters.filter((monster) => monster.windUp);
  const canAct = (monster: Monster): boolean =>
    !stage.over && stage.has(monster) && monster.mind.awake && !monster.conditions.staggered;
  for (const monster of monsters) monster.cooldowns = countDown(monster.cooldowns);
  for (const monster of busy) {
    if (!canAct(monster)) continue;
    if (stage.noticed.includes(monster) || monster.windUp?.tiles.length === 0) release(stage, monster);
    else monster.windUp = undefined;
  }
  const unnoticed = monsters.filter((monster) => !stage.noticed.includes(monster));
  for (const monster of [...stage.noticed, ...unnoticed]) {
    if (canAct(monster) && !busy.includes(monster) && !sleepers.includes(monster)) act(stage, monster);
  }
  for (const sleeper of sleepers) if (stage.has(sleeper) && !sleeper.mind.awake) stir(stage, sleeper);
}

function act(stage: Stage, monster: Monster): void {
  const { player } = stage;
  const noticed = stage.noticed.includes(monster);
  const sees = (): boolean => stage.sight.has(monster.position);
  const remember = (): void => {
    monster.mind = { ...monster.mind, lastSeen: player.position };
  };
  // One that watched the player walk out of sight knows where they went.
  if (noticed || sees() || monster.monster === "boss") remember();
  if (!monster.mind.lastSeen && !monster.loot) return;
  const attacks = (): boolean => noticed && sees() && bite(stage, monster);

  if (noticed && sees() && windUp(stage, monster)) return;
  let bit = attacks();
  if (!bit && move(stage, monster, sees()) && is(monster, "fast") && stage.has(monster)) {
    bit = attacks();
    if (!bit) move(stage, monster, sees());
  }
  if (!stage.has(monster)) return;
  if (bit && MONSTERS[monster.monster].gait === "dart") retreat(stage, monster);
  if (sees()) remember();
}

/** One step, as the monster's gait has it. Says whether it moved. */
function move(stage: Stage, monster: Monster, sees: boolean): boolean {
  const { gait, attacks = [] } = MONSTERS[monster.monster];
  const goal = monster.mind.lastSeen;
  if (monster.loot) return flee(stage, monster);
  if (!goal || gait === "still") return false;
  if (is(monster, "shield")) {
    const wasFacing = faces(monster, goal);
    turnToward(monster, goal);
    if (!wasFacing) return false;
  }
  const away = distance(monster.position, goal);
  const covers = (): boolean => sees && attacks.some((attack) => tilesFor(stage, monster, attack));
  if (gait === "dart" && monster.cooldowns.bite) return false;
  if (gait === "lurk" && covers()) return false;
  if (gait === "keepAway" && sees) {
    if (away < KEPT_DISTANCE) return retreat(stage, monster);
    if (away === KEPT_DISTANCE || covers() || attacks.every((attack) => isSpent(monster, attack))) return false;
  }
  const moved = approach(stage, monster, goal);
  const trailEnds = same(monster.position, goal) || (!moved && distance(monster.position, goal) <= 1);
  if (!sees && trailEnds) monster.mind = { awake: true, facing: monster.mind.facing };
  return moved;
}
