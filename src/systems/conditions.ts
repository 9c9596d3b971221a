import { CONDITIONS, type Condition, type ConditionRow, isBoon } from "../content/effects";
import { TileType } from "../map/tile";
import { isDormant } from "./boss";
import { type Creature, cure, isCreature, isPlayer, type Monster } from "./components";
import { wound } from "./damage";
import { who } from "./events";
import { shrugs } from "./posts";
import { modified } from "./powers";
import type { Stage } from "./stage";

const AILMENTS = ["burning", "poisoned"] as const;

export function afflict(stage: Stage, creature: Creature, condition: Condition, offered: number): void {
  if (!stage.has(creature) || isDormant(creature, stage.rules)) return;
  if (!isBoon(condition) && shrugs(stage, creature)) return;
  if (condition === "burning" && stage.map.typeAt(creature.position) === TileType.Water) return;
  const left = creature.conditions[condition] ?? 0;
  const turns = modified(stage, "affliction", offered, creature, { condition });
  if (turns <= left) return;
  creature.conditions = { ...creature.conditions, [condition]: turns };
  if (AILMENTS.some((each) => each === condition) && !isPlayer(creature))
    creature.ailedByMonster = stage.byMonster || undefined;
  if (left === 0) stage.emit({ type: "afflicted", who: who(creature), condition }, creature);
  if (condition === "stuck") interrupt(stage, creature);
}

export function interrupt(stage: Stage, creature: Creature): void {
  if (!creature.windUp) return;
  creature.windUp = undefined;
  stage.emit({ type: "interrupted", who: who(creature) }, creature);
}

export function putToSleep(stage: Stage, monster: Monster): void {
  if (stage.is(monster, "relentless") || shrugs(stage, monster)) return;
  interrupt(stage, monster);
  monster.mind = { awake: false, facing: monster.mind.facing };
  stage.report({ type: "slept", who: who(monster) });
}

export function brace(stage: Stage, creature: Creature, turns: number = stage.rules.numbers.bracedTurns): void {
  if (!isPlayer(creature)) afflict(stage, creature, "braced", turns);
}

/**
 * The last turn of a brace ends only with an attack. Otherwise the player could walk in circles until it wore
 * off, or shove far enough that it did, and never be struck back.
 */
export function unbrace(monster: Creature): void {
  if (monster.conditions.braced === 1) cure(monster, "braced");
}

/** Costs a monster its wind-up and its turn. It braces, so that nothing can be kept staggered. */
export function stagger(stage: Stage, creature: Creature, turns: number = 1): void {
  if (isPlayer(creature) || creature.conditions.braced || shrugs(stage, creature)) return;
  interrupt(stage, creature);
  afflict(stage, creature, "staggered", turns);
  brace(stage, creature, stage.rules.numbers.bracedTurns + turns - 1);
}

/** Sets a count that runs from the monster's next turn. */
export function rest(monster: Monster, from: string, turns: number): void {
  if (turns > 0) monster.cooldowns = { ...monster.cooldowns, [from]: turns + 1 };
}

/** Takes a turn off each count, and drops those that run out. */
export function countDown<T extends Readonly<Record<string, number>>>(counts: T): Record<string, number> {
  let next: Record<string, number> | undefined;
  for (const key in counts) {
    next ??= {};
    const turns = counts[key] ?? 0;
    if (turns > 1) next[key] = turns - 1;
  }
  return next ?? counts;
}

export function runConditions(stage: Stage): void {
  stage.atOnce(() => countConditions(stage));
}

function countConditions(stage: Stage): void {
  for (const creature of stage.entities.all().filter(isCreature)) {
    for (const condition of AILMENTS) {
      const { damage, cause } = CONDITIONS[condition] satisfies ConditionRow;
      if (creature.conditions[condition])
        stage.onAccount(creature.ailedByMonster, () => wound(stage, creature, damage, cause));
    }
    const { braced, staggered } = creature.conditions;
    creature.conditions = countDown(creature.conditions);
    if (braced === 1) creature.conditions = { ...creature.conditions, braced };
    // A stagger is spent in the turn that it is dealt, before the player could make anything of it.
    if (staggered === 1) creature.conditions = { ...creature.conditions, shaken: 1 };
  }
}
