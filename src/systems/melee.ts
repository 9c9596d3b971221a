import { FURY } from "../content/effects";
import { LUNGE_BONUS, WEAPONS } from "../content/items";
import { RULES } from "../content/rules";
import { OPEN_AIR } from "../content/terrain";
import { type Direction, directionTo, distance, type Point, toward, turnBetween } from "../map/geometry";
import { isMonster, type Monster } from "./components";
import { stagger } from "./conditions";
import { hurt } from "./damage";
import { who } from "./events";
import { is, wading } from "./footfall";
import { isImmovable, swap, tilesBeyond } from "./force";
import { makeNoise } from "./noise";
import { shoveCreature } from "./shove";
import { spawnMonster, tileToAppearOn } from "./spawn";
import type { Stage } from "./stage";

const SPINES = 2;

export function faces(monster: Monster, point: Point): boolean {
  return Math.abs(turnBetween(monster.mind.facing, directionTo(monster.position, point))) <= 1;
}

function monsterAt(stage: Stage, point: Point): Monster | undefined {
  const body = stage.bodyAt(point);
  return body && isMonster(body) && stage.sight.has(point) ? body : undefined;
}

/** One blow of the player's weapon. Says whether it got past any shield. */
function strike(stage: Stage, monster: Monster, extra: number = 0): boolean {
  const { player } = stage;
  const { position } = monster;
  if (!stage.has(monster)) return false;
  if (is(monster, "shield") && monster.mind.awake && faces(monster, player.position)) {
    stage.report({ type: "blocked", who: who(monster) });
    return false;
  }
  const damage =
    WEAPONS[player.hero.weapon].damage +
    extra +
    (player.conditions.furious ? FURY : 0) +
    (monster.mind.awake ? 0 : stage.bonus("slippers")) +
    (monster.windUp || monster.conditions.staggered ? stage.bonus("fork") : 0);
  hurt(stage, monster, wading(stage, player, damage), "player");
  if (is(monster, "spiny") && distance(position, player.position) === 1)
    hurt(stage, player, SPINES, monster.monster, "spines");
  if (is(monster, "splits") && stage.has(monster)) split(stage, monster);
  makeNoise(stage, position, RULES.noise.blow);
  return true;
}

function split(stage: Stage, monster: Monster): void {
  const half = monster.health.current >> 1;
  const tile = half > 0 ? tileToAppearOn(stage, monster.position) : undefined;
  if (!tile) return;
  monster.health = { ...monster.health, current: monster.health.current - half };
  spawnMonster(stage.entities, monster.monster, tile, true).health = { current: half, max: monster.health.max };
  stage.report({ type: "split", who: who(monster) });
}

/** The attack that a move in this direction makes in place of a step, if it makes one. */
export function attackToward(stage: Stage, direction: Direction): (() => void) | undefined {
  const { player } = stage;
  const { shape } = WEAPONS[player.hero.weapon];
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
    if (!landed || stage.over || !stage.has(near) || near.conditions.braced || isImmovable(near)) return;
    if (shape === "knock") shoveCreature(stage, near, direction);
    if (shape === "swap" && !player.conditions.stuck) {
      swap(stage, player, near);
      if (stage.has(near)) stagger(stage, near);
    }
  };
}

/** The blow that some weapons add to a step. Call it before the step, and what it gives after. */
export function followThrough(stage: Stage, direction: Direction): () => void {
  const { position, hero } = stage.player;
  const { shape } = WEAPONS[hero.weapon];
  const to = toward(position, direction);
  const passed = (monster: Monster): boolean =>
    distance(monster.position, position) === 1 && distance(monster.position, to) === 1;
  const lunged = shape === "lunge" ? monsterAt(stage, toward(to, direction)) : undefined;
  const marks = shape === "pass" ? stage.monsters().filter(passed) : [];
  return () => {
    if (lunged) strike(stage, lunged, LUNGE_BONUS);
    for (const monster of marks.slice(0, 1)) strike(stage, monster);
  };
}
