import type { Attack } from "../content/monster-row";
import type { Phase } from "../content/phases";
import type { Ruleset } from "../content/ruleset";
import { contains } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Monster, Thing } from "./components";
import { rewedge } from "./pack";
import { makeRoom, settleItem } from "./spawn";
import type { Stage } from "./stage";

/** Until the portcullis first falls the boss cannot be woken or hurt, so it cannot be fought from the doorway. */
export function isDormant(thing: Thing, rules: Ruleset): boolean {
  return thing.monster !== undefined && !thing.mind?.awake && rules.monsters[thing.monster].boss === true;
}

export function phaseOf({ health }: Pick<Monster, "health">): number {
  return Math.min(3, 1 + Math.floor((3 * (health.max - health.current)) / health.max));
}

/** The attacks that a monster has in its present phase, against a player with these seals. */
export function attacksOf(monster: Monster, seals: readonly string[], rules: Ruleset): readonly Attack[] {
  const attacks = rules.monsters[monster.monster].attacks ?? [];
  return attacks.filter(
    ({ phase, sealedBy }) => !(sealedBy && seals.includes(sealedBy)) && (!phase || phase === phaseOf(monster)),
  );
}

export function armourOf(monster: Monster, seals: readonly string[], rules: Ruleset): number {
  const { armour } = rules.monsters[monster.monster];
  return armour && !seals.includes(armour.sealedBy) ? armour.amount : 0;
}

/** What a master's present phase asks for. */
export function phaseRowOf(monster: Pick<Monster, "monster" | "health">, rules: Ruleset): Phase | undefined {
  return rules.monsters[monster.monster].guard?.phases[phaseOf(monster) - 1];
}

/** The damage that would end the present phase. */
export function leftInPhase(monster: Pick<Monster, "health">): number {
  const { current, max } = monster.health;
  return current - (max - Math.ceil((phaseOf(monster) * max) / 3));
}

/** The most health that it can have and be in its present phase. */
export function topOfPhase(monster: Pick<Monster, "health">): number {
  const { max } = monster.health;
  return max - Math.ceil(((phaseOf(monster) - 1) * max) / 3);
}

/** The portcullis is down exactly while the player and the boss are both inside. It wakes the boss. */
export function runArena(stage: Stage): void {
  const { arena } = stage.floor;
  // A preview may not know the door.
  if (!arena || stage.map.typeAt(arena.door) === TileType.Unknown) return;
  const boss = stage.monsters().find((monster) => stage.rowOf(monster).boss);
  const isShut = stage.map.typeAt(arena.door) === TileType.Portcullis;
  const isInside = contains(arena.room, stage.player.position);
  if (isShut && !(boss && isInside)) {
    stage.map.set(arena.door, TileType.Threshold);
    stage.report({ type: "lifted" });
  }
  if (isShut || !boss || !isInside) return;
  stage.map.set(arena.door, TileType.Portcullis);
  makeRoom(stage, arena.door);
  const item = stage.entities.at(arena.door, "item");
  if (item) settleItem(stage, item);
  // The first phase, like the others, begins with all the wedges, whatever the way here took.
  if (!boss.mind.awake) rewedge(stage);
  boss.mind = { ...boss.mind, awake: true, lastSeen: stage.player.position };
  stage.report({ type: "shutIn" });
}
