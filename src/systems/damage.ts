import type { Ruleset } from "../content/ruleset";
import { armourOf, isDormant, leftInPhase, phaseOf, topOfPhase } from "./boss";
import { type Cause, type Creature, type Hero, isMonster, type Monster, type Thing } from "./components";
import { harmTo, who } from "./events";
import { rouse } from "./noise";
import { shrugs } from "./posts";
import { modified, usually } from "./powers";
import { settleItem } from "./spawn";
import type { Stage } from "./stage";

function softened(stage: Stage, victim: Creature, amount: number, cause: Cause, attack?: string): number {
  if (isDormant(victim, stage.rules)) return 0;
  const armour = isMonster(victim) && attack === "trap" ? armourOf(victim, stage.player.hero.seals, stage.rules) : 0;
  const ward = victim.conditions.warded ? stage.rules.numbers.ward : 0;
  return Math.max(0, modified(stage, "damage", amount, victim, { cause, attack }) - armour - ward);
}

/** The most that a blow can take from a master. Nothing spills into the next phase, and no phase ends out of sight. */
function mostFrom(stage: Stage, master: Monster, attack?: string): number {
  const { guard } = stage.rowOf(master);
  const isAfar = stage.landingRoom !== undefined || !stage.isKnown(master);
  const left = leftInPhase(master) - Number(isAfar);
  if (!guard) return isAfar ? left : Number.POSITIVE_INFINITY;
  if (attack === "trap") return left;
  // A trap's damage stands for all that it is made of, and no stack of loads adds to it.
  if (stage.events.some((event) => event.type === "trapped" && event.who.id === master.id)) return 0;
  const isOpen = master.conditions.exposed && !stage.landingRoom;
  return isOpen ? left : Math.min(left, Math.max(0, guard.glance - harmTo(master, stage.events)));
}

export function hurt(stage: Stage, victim: Creature, blow: number, cause: Cause, attack?: string, by?: Creature): void {
  if (!stage.over && stage.has(victim) && !shrugs(stage, victim)) wound(stage, victim, blow, cause, attack, by);
}

/** Damage from within, such as a burn, which reaches a keeper wherever the player is. */
export function wound(
  stage: Stage,
  victim: Creature,
  blow: number,
  cause: Cause,
  attack?: string,
  by?: Creature,
): void {
  if (stage.over || !stage.has(victim) || victim.health.current === 0) return;
  const most =
    isMonster(victim) && stage.rowOf(victim).boss ? mostFrom(stage, victim, attack) : Number.POSITIVE_INFINITY;
  const amount = Math.min(softened(stage, victim, blow, cause, attack), most);
  const phase = phaseOf(victim);
  victim.health = { ...victim.health, current: Math.max(0, victim.health.current - amount) };
  if (amount > 0 || cause === "player")
    stage.emit(
      { type: "hurt", who: who(victim), amount, cause, ...(attack && { attack }), ...(by?.monster && { by: by.id }) },
      victim,
    );
  // What the blow set off may have finished it.
  if (stage.over || !stage.has(victim)) return;
  if (!isMonster(victim)) {
    if (victim.health.current > 0) return;
    stage.killedBy = cause;
    stage.report({ type: "died", who: who(victim) });
  } else if (victim.health.current === 0) {
    perish(stage, victim, cause);
  } else {
    rouse(stage, victim);
    if (stage.rowOf(victim).boss && victim.mind.awake && phaseOf(victim) > phase)
      stage.emit({ type: "phase", phase: phaseOf(victim) }, victim);
  }
}

/** Takes a monster out of the game, leaving what it leaves. Without a cause, it goes of its own accord. */
export function perish(stage: Stage, monster: Monster, cause?: Cause): void {
  const { position, loot } = monster;
  stage.entities.destroy(monster);
  if (stage.rowOf(monster).boss) stage.won = true;
  if (loot) settleItem(stage, stage.entities.spawn(position, { item: { kind: loot, count: 1 } }));
  const isYours = cause !== undefined && !stage.byMonster;
  if (isYours) stage.kills++;
  stage.emit(
    cause
      ? { type: "died", who: who(monster), cause, ...(isYours && { yours: true }) }
      : { type: "vanished", who: who(monster) },
    monster,
  );
}

/** The end of what is landed on and has no tile to give way to. */
export function flatten(stage: Stage, thing: Thing): void {
  if (!stage.has(thing)) return;
  if (!isMonster(thing)) {
    stage.entities.destroy(thing);
    return;
  }
  stage.report({ type: "hurt", who: who(thing), amount: thing.health.current, cause: "fall" });
  thing.health = { ...thing.health, current: 0 };
  perish(stage, thing, "fall");
}

/** How much of a cure reaches this hero. */
export function healing({ relics }: Hero, amount: number, rules: Ruleset): number {
  return usually(rules, relics, "healing", amount);
}

export function heal(stage: Stage, creature: Creature, offered: number): void {
  const { current, max } = creature.health;
  // A master that went back a phase would break through the floor again.
  const most = isMonster(creature) && stage.rowOf(creature).boss ? topOfPhase(creature) : max;
  const amount = Math.min(most - current, modified(stage, "healing", offered, creature));
  if (amount <= 0 || current === 0) return;
  creature.health = { current: current + amount, max };
  stage.emit({ type: "healed", who: who(creature), amount }, creature);
}

export function toughen(stage: Stage, creature: Creature, amount: number, offered: number = amount): void {
  if (creature.health.current === 0) return;
  creature.health = { ...creature.health, max: creature.health.max + amount };
  if (offered > 0) heal(stage, creature, offered);
}
