import { WARD } from "../content/effects";
import { MONSTERS } from "../content/monsters";
import { RELICS } from "../content/relics";
import { armourOf, isDormant, phaseOf } from "./boss";
import { type Cause, type Creature, type Hero, isMonster, isPlayer, type Monster } from "./components";
import { perform } from "./deeds";
import { who } from "./events";
import { rouse } from "./noise";
import { settleItem } from "./spawn";
import type { Stage } from "./stage";

const FEATHER_SAVES_FROM: readonly Cause[] = ["fall", "edge", "pit", "spikes"];

function softened(stage: Stage, victim: Creature, amount: number, cause: Cause): number {
  if (cause === "counterweight") return amount;
  if (isDormant(victim)) return 0;
  if (isPlayer(victim) && stage.hasRelic("feather") && FEATHER_SAVES_FROM.includes(cause)) return 0;
  const armour = isMonster(victim) ? armourOf(victim, stage.player.hero.seals) : 0;
  return Math.max(0, amount - armour - (victim.conditions.warded ? WARD : 0));
}

export function hurt(stage: Stage, victim: Creature, blow: number, cause: Cause, attack?: string): void {
  if (stage.over || !stage.has(victim)) return;
  const amount = softened(stage, victim, blow, cause);
  const phase = phaseOf(victim);
  victim.health = { ...victim.health, current: Math.max(0, victim.health.current - amount) };
  if (amount > 0 || cause === "player")
    stage.report({ type: "hurt", who: who(victim), amount, cause, ...(attack && { attack }) });
  if (!isMonster(victim)) {
    if (victim.health.current > 0) return;
    stage.killedBy = cause;
    stage.report({ type: "died", who: who(victim) });
  } else if (victim.health.current === 0) {
    stage.report({ type: "died", who: who(victim) });
    perish(stage, victim);
  } else {
    rouse(stage, victim);
    if (victim.monster === "boss" && victim.mind.awake && phaseOf(victim) > phase)
      stage.report({ type: "phase", phase: phaseOf(victim) });
  }
}

/** Takes a monster out of the game, leaving what it leaves. */
export function perish(stage: Stage, monster: Monster): void {
  const { position, loot } = monster;
  stage.entities.destroy(monster);
  if (monster.monster === "boss") stage.won = true;
  if (loot) settleItem(stage, stage.entities.spawn(position, { item: { kind: loot, count: 1 } }));
  const { onDeath } = MONSTERS[monster.monster];
  if (onDeath) perform(stage, onDeath, { cause: monster.monster, origin: position, target: position });
}

/** How much of a cure reaches this hero. */
export function healing({ relics }: Hero, amount: number): number {
  return amount + (relics.includes("chalice") ? RELICS.chalice.amount : 0);
}

export function heal(stage: Stage, creature: Creature, offered: number): void {
  const { current, max } = creature.health;
  const amount = Math.min(max - current, isPlayer(creature) ? healing(creature.hero, offered) : offered);
  if (amount <= 0 || current === 0) return;
  creature.health = { current: current + amount, max };
  stage.report({ type: "healed", who: who(creature), amount });
}

export function toughen(stage: Stage, creature: Creature, amount: number, offered: number = amount): void {
  creature.health = { ...creature.health, max: creature.health.max + amount };
  heal(stage, creature, offered);
}
