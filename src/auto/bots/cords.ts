// What a load on a cord is worth, and where to stand so that a monster walks under it.

import { CONDITIONS, damageOf } from "../../content/effects";
import { isKeeperOrBoss } from "../../content/monster-row";
import type { MonsterId } from "../../content/monsters";
import type { Ruleset } from "../../content/ruleset";
import type { Dweller } from "../../game/across";
import type { Scene } from "../../game/view";
import { cheapest, directionTo, distance, type Point, toward } from "../../map/geometry";
import { phaseRowOf } from "../../systems/boss";
import type { Weight } from "../../systems/components";
import { inOneRoom } from "../../systems/rooms";
import { tollOf } from "./burden";

/** How often the fight brings a monster under a cord. Each further cord is that much less likely again. */
const LIKELY = 0.7;
/** For each point of damage, what a cord is worth in a fight while it still hangs: less than a pull that hits. */
const IN_RESERVE = 0.12;
/** The same, for being where a monster will pass under it; it fades over a few steps. */
const LURING = 0.08;
const LURE_STEPS = 6;

/** No forecast tells of a monster that is yet to walk there, so this goes by what the codex says. */
function harmOf(load: Weight, kind: MonsterId, rules: Ruleset): number {
  const { answer, traits } = rules.monsters[kind];
  if (load === "brazier") return traits?.includes("fireproof") ? 0 : CONDITIONS.burning.damage * 2;
  if (answer === "shields") return 0;
  if (load === "counterweight") return rules.numbers.counterweightDamage;
  return load === "boulder" && answer !== "catches" ? damageOf(rules.deeds.boulder.effects) : 0;
}

/** In health, over a room that has so many cords already. Only a keeper or master lasts long enough to be led about. */
export function worthOfCord(load: Weight, room: readonly Dweller[], cords: number, rules: Ruleset): number {
  const worths = room
    .filter(({ kind }) => isKeeperOrBoss(rules.monsters[kind]))
    .map(({ kind, health, max }) => {
      const phase = phaseRowOf({ monster: kind, health: { current: health, max } }, rules);
      // A master has to be caught again and again, in just what its phase asks for.
      if (phase)
        return load === "boulder" || load === "counterweight" ? (phase.traps[load] ?? 0) * tollOf(kind, rules) : 0;
      return Math.min(health, harmOf(load, kind, rules)) * tollOf(kind, rules) * LIKELY ** (cords + 1);
    });
  return Math.max(0, ...worths);
}

interface Lure {
  /** Just clear of the load, with it between the player and the strongest monster. */
  readonly stand: Point;
  readonly harm: number;
}

export function luresIn({ rigging, monsters, floor, rules }: Scene): Lure[] {
  return rigging.flatMap(({ held, weight, position }) => {
    const near = held === "hung" ? monsters.filter((each) => inOneRoom(floor, each.position, position)) : [];
    const prey = cheapest(near, ({ health }) => -health.current);
    const harm = prey ? Math.min(prey.health.current, harmOf(weight, prey.monster, rules)) : 0;
    if (!prey || harm === 0) return [];
    return { harm, stand: toward(position, directionTo(prey.position, position), weight === "counterweight" ? 1 : 2) };
  });
}

/** What the cords overhead add to a position in a fight. */
export function cordsWorth(scene: Scene): number {
  let [worth, luring] = [0, 0];
  for (const { stand, harm } of luresIn(scene)) {
    worth += harm * IN_RESERVE;
    luring = Math.max(luring, harm * LURING * (1 - distance(stand, scene.player.position) / LURE_STEPS));
  }
  return worth + luring;
}
