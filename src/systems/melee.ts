import { OPEN_AIR } from "../content/terrain";
import { type Direction, directionTo, distance, type Point, toward, turnBetween } from "../map/geometry";
import { isMonster, type Monster } from "./components";
import { brace } from "./conditions";
import { hurt } from "./damage";
import { who } from "./events";
import { wading } from "./footfall";
import { isImmovable, swap, tilesBeyond } from "./force";
import { makeNoise } from "./noise";
import { modified } from "./powers";
import { shoveCreature } from "./shove";
import type { Stage } from "./stage";

export function faces(monster: Monster, point: Point): boolean {
  return Math.abs(turnBetween(monster.mind.facing, directionTo(monster.position, point))) <= 1;
}

function monsterAt(stage: Stage, point: Point): Monster | undefined {
  const body = stage.bodyAt(point);
  return body && isMonster(body) && stage.sight.has(point) ? body : undefined;
}

/** One blow of the player's weapon. Says whether it got past any shield. */
export function strike(stage: Stage, monster: Monster, extra: number = 0): boolean {
  const { player } = stage;
  const { position } = monster;
  if (!stage.has(monster)) return false;
  if (stage.is(monster, "shield") && monster.mind.awake && faces(monster, player.position)) {
    stage.report({ type: "blocked", who: who(monster) });
    return false;
  }
  const { weapons, numbers } = stage.rules;
  const base = weapons[player.hero.weapon].damage + extra + (player.conditions.furious ? numbers.fury : 0);
  hurt(stage, monster, wading(stage, player, modified(stage, "strike", base, monster)), "player");
  stage.emit({ type: "hit", who: who(monster) }, monster);
  makeNoise(stage, position, stage.rules.numbers.noise.blow);
  return true;
}

/** The attack that a move in this direction makes in place of a step, if it makes one. */
export function attackToward(stage: Stage, direction: Direction): (() => void) | undefined {
  const { player } = stage;
  const { shape } = stage.rules.weapons[player.hero.weapon];
  const ahead = toward(player.position, direction);
  const near = monsterAt(stage, ahead);
  const reaches = shape === "reach" && stage.map.is(ahead, OPEN_AIR);
  const far = reaches ? monsterAt(stage, toward(ahead, direction)) : undefined;
  if (!near) return far && (() => void strike(stage, far));
  const swept = shape === "sweep" ? tilesBeyond(player.position, direction).slice(1) : [];
  const others = [far, ...swept.map((tile) => monsterAt(stage, tile))];
  return () => {
    const landed = strike(stage, near);
    for (const other of others) if (other) strike(stage, other);
    if (!landed || stage.over || !stage.has(near) || near.conditions.braced || isImmovable(stage, near)) return;
    if (shape === "knock") shoveCreature(stage, near, direction);
    if (shape === "swap" && !player.conditions.stuck) {
      swap(stage, player, near);
      if (stage.has(near)) brace(stage, near);
    }
  };
}

/** The blow that some weapons add to a step. Call it before the step, and what it gives after. */
export function followThrough(stage: Stage, direction: Direction): () => void {
  const { position, hero } = stage.player;
  const { shape } = stage.rules.weapons[hero.weapon];
  const to = toward(position, direction);
  const passed = (monster: Monster): boolean =>
    distance(monster.position, position) === 1 && distance(monster.position, to) === 1;
  const lunged = shape === "lunge" ? monsterAt(stage, toward(to, direction)) : undefined;
  const marks = shape === "pass" ? stage.monsters().filter(passed) : [];
  return () => {
    if (lunged) strike(stage, lunged, stage.rules.numbers.lunge);
    for (const monster of marks) strike(stage, monster);
  };
}
