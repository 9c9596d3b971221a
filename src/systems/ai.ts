import { distance, neighbours, type Point, same } from "../map/geometry";
import { TileType } from "../map/tile";
import { bite, canBite, isSpent, release, tilesFor, windUp } from "./attacks";
import type { Monster } from "./components";
import { countDown, rest } from "./conditions";
import type { Manoeuvre } from "./events";
import { approach, backOff, flee, leaveFumes, pounce, retreat, sidestep, turnToward } from "./gait";
import { faces } from "./melee";
import { stir } from "./noise";
import { holdsPost } from "./posts";
import type { Stage } from "./stage";

const KEPT_DISTANCE = 3;
/** How far from where a preview leaves a stray it may really be, or be felt. */
const STRAYS_REACH = 3;
const HOLDS = ["holds", false] as const;

/**
 * Wind-ups land first, on the tiles as they were shown, then bites, and then the rest of the screen walks. Monsters off
 * it act when the turn is over, so nothing unseen changes what the player was led to expect.
 */
export function runMonsters(stage: Stage): void {
  stage.onAccount(true, () => takeTurns(stage));
}

function takeTurns(stage: Stage): void {
  const monsters = stage.monsters();
  const sleepers = monsters.filter((monster) => !monster.mind.awake);
  const busy = monsters.filter((monster) => monster.windUp);
  const canAct = (monster: Monster): boolean =>
    !stage.over && monster.mind.awake && !monster.conditions.staggered && stage.has(monster);
  const isFree = (monster: Monster): boolean =>
    canAct(monster) && !busy.includes(monster) && !sleepers.includes(monster);
  for (const monster of monsters) monster.cooldowns = countDown(monster.cooldowns);
  for (const monster of busy) if (canAct(monster) && stage.noticed.includes(monster)) release(stage, monster);
  // A keeper gets out of a fire and still has its turn, so one brazier does not win the fight.
  for (const monster of stage.noticed) {
    if (isFree(monster) && stage.rowOf(monster).keeps) leaveFumes(stage, monster);
  }
  const engaged = stage.noticed.filter((monster) => isFree(monster) && engage(stage, monster));
  const others = monsters.filter((monster) => !stage.noticed.includes(monster));
  for (const monster of [...stage.noticed, ...others.filter((other) => stage.isKnown(other))]) {
    if (!isFree(monster)) continue;
    if (turnsOnTheUnseen(stage, monster)) stage.strays.push(monster);
    if (!engaged.includes(monster)) act(stage, monster, stage.noticed.includes(monster));
    else if (stage.rowOf(monster).gait === "dart") retreat(stage, monster);
  }
  stage.unsure ||= stage.strays.some((stray) => hasStakes(stage, stray));
  for (const monster of others) {
    if (stage.isKnown(monster) || !canAct(monster)) continue;
    // A blow that can no longer be seen coming is lost. A bell or a chant goes on.
    if (monster.windUp?.tiles.length) monster.windUp = undefined;
    else if (monster.windUp) stage.postpone(() => canAct(monster) && release(stage, monster));
    // It gets out of fire or gas before that acts, as one on the screen would.
    else if (isFree(monster) && !monster.conditions.stuck && !leaveFumes(stage, monster))
      stage.postpone(() => canAct(monster) && act(stage, monster, false));
  }
  for (const sleeper of sleepers) if (stage.has(sleeper) && !sleeper.mind.awake) stir(stage, sleeper);
}

/** One that has strayed may be in its way; and a guard minds whether the player is beside a doorway. */
function turnsOnTheUnseen(stage: Stage, { position, post }: Monster): boolean {
  return (
    stage.strays.some((stray) => distance(stray.position, position) <= STRAYS_REACH) ||
    (post !== undefined && neighbours(stage.player.position).some((side) => !stage.map.isExplored(side)))
  );
}

/** Whether it matters to the rest of the turn where a monster has walked to. */
function hasStakes(stage: Stage, stray: Monster): boolean {
  const isNear = (point: Point): boolean => distance(point, stray.position) <= STRAYS_REACH;
  // It, or one beside it, may die as the turn ends, and set something off.
  const isAiling = ({ position, conditions }: Monster): boolean =>
    isNear(position) && Boolean(conditions.burning || conditions.poisoned);
  return (
    Boolean(stray.loot || stage.rowOf(stray).reactions?.some(({ on }) => on === "turnEnded")) ||
    stage.monsters().some(isAiling) ||
    !stage.has(stray) ||
    stage.map.find(TileType.Trapdoor).some(isNear) ||
    stage.floor.patches.some(isNear) ||
    stage.entities.having("bomb").some(({ bomb, position }) => bomb.turns === 1 && isNear(position))
  );
}

function remember(monster: Monster, lastSeen: Point): void {
  monster.mind = { ...monster.mind, lastSeen };
}

/** Attacks from beside the player, where a fast monster can get to first. Says whether that took its turn. */
function engage(stage: Stage, monster: Monster): boolean {
  const target = stage.player.position;
  if (!stage.wasShown(monster.position)) return false;
  const beside = distance(monster.position, target) === 1;
  if (!beside && !(stage.is(monster, "fast") && canBite(stage, monster) && pounce(stage, monster))) return false;
  if (!beside) stage.manoeuvres.set(monster.id, "closesIn");
  remember(monster, target);
  // Its pounce may have ended in a trap.
  if (!stage.has(monster) || monster.conditions.staggered) return true;
  if (beside) return windUp(stage, monster) || bite(stage, monster);
  if (bite(stage, monster) && stage.is(monster, "winded")) rest(monster, "bite", 1);
  return true;
}

/** A turn without a bite: a wind-up from afar, or a walk. */
function act(stage: Stage, monster: Monster, noticed: boolean): void {
  const target = stage.player.position;
  const sees = (): boolean => (stage.isKnown(monster) ? stage.knownSight : stage.sight).has(monster.position);
  const isTakenAback = !noticed && !monster.mind.lastSeen;
  // One that watched the player walk out of sight knows where they went.
  if (noticed || sees() || stage.is(monster, "relentless")) remember(monster, target);
  // One that was not on the hunt spends this turn noticing, so opening a door shows a room as it stood.
  if ((isTakenAback || !monster.mind.lastSeen) && !monster.loot) {
    leaveFumes(stage, monster);
    return;
  }
  if ((noticed && sees() && windUp(stage, monster)) || (!sees() && leaveFumes(stage, monster))) return;
  const hasMoved = move(stage, monster, sees());
  if (hasMoved && stage.is(monster, "fast") && stage.has(monster) && !monster.conditions.staggered)
    move(stage, monster, sees());
  if (sees()) remember(monster, target);
}

/** One step, as the monster's gait has it. Says whether it moved. */
function move(stage: Stage, monster: Monster, sees: boolean): boolean {
  const [manoeuvre, moved] = stepOf(stage, monster, sees);
  const isSaid = moved || manoeuvre === "guards" || manoeuvre === "turns";
  if (isSaid && !stage.manoeuvres.has(monster.id)) stage.manoeuvres.set(monster.id, manoeuvre);
  return moved;
}

function stepOf(stage: Stage, monster: Monster, sees: boolean): readonly [Manoeuvre, moved: boolean] {
  const { gait, attacks = [] } = stage.rowOf(monster);
  const goal = monster.mind.lastSeen;
  if (monster.loot) return ["flees", flee(stage, monster)];
  if (!goal || gait === "still") return HOLDS;
  if (monster.post && holdsPost(stage, monster))
    return ["guards", leaveFumes(stage, monster) || approach(stage, monster, monster.post)];
  if (stage.is(monster, "shield")) {
    const wasFacing = faces(monster, goal);
    turnToward(monster, goal);
    if (!wasFacing) return ["turns", false];
  }
  const away = distance(monster.position, goal);
  const coversFrom = (position: Point): boolean =>
    sees && attacks.some((attack) => tilesFor(stage, { ...monster, position }, attack));
  if (gait === "dart" && monster.cooldowns.bite) return HOLDS;
  if (gait === "lurk" && coversFrom(monster.position)) return HOLDS;
  if (gait === "keepAway" && sees) {
    if (away < KEPT_DISTANCE) return ["backsOff", backOff(stage, monster)];
    if (coversFrom(monster.position) || attacks.every((attack) => isSpent(monster, attack))) return HOLDS;
    if (away === KEPT_DISTANCE) return ["takesAim", sidestep(stage, monster, coversFrom)];
  }
  const moved = approach(stage, monster, goal);
  const trailEnds = same(monster.position, goal) || (!moved && distance(monster.position, goal) <= 1);
  if (!sees && trailEnds) monster.mind = { awake: true, facing: monster.mind.facing };
  return ["closesIn", moved];
}
