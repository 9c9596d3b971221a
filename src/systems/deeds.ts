import { type Deed, damageOf, type Effect, isBoon } from "../content/effects";
import { directionTo, distance, neighbours, type Point, same } from "../map/geometry";
import { areaOf } from "./area";
import { plantBomb } from "./bombs";
import { isDormant } from "./boss";
import { burrow } from "./burrows";
import { breakThrough } from "./collapse";
import { type Creature, isMonster } from "./components";
import { afflict, interrupt, stagger } from "./conditions";
import { heal, hurt, perish, toughen } from "./damage";
import { who } from "./events";
import { ignite } from "./fire";
import { charge, leap, pull, push, runOf, swap } from "./force";
import { crack, dig, hangChain, layAll, shatter } from "./ground";
import { strike } from "./melee";
import { makeNoise } from "./noise";
import { recharge, steal } from "./pack";
import type { Doing } from "./queue";
import { split, summon } from "./spawn";
import type { Stage } from "./stage";
import { delve, kindle, pipe, tumble } from "./verbs";

export type { Doing };

/** Does a deed to its area, or to the tiles that were marked for it. */
export function perform(
  stage: Stage,
  deed: Deed,
  doing: Doing,
  tiles: readonly Point[] = areaOf(stage.map, deed, doing.origin, doing.target),
): void {
  const { cause, attack, actor } = doing;
  if ((attack || damageOf(deed.effects) > 0) && [doing.origin, ...tiles].some((tile) => stage.witnesses(tile))) {
    const seen = tiles.filter((tile) => stage.witnesses(tile));
    stage.report({
      type: "struck",
      cause,
      tiles: seen,
      ...(stage.witnesses(doing.origin) && { from: doing.origin }),
      ...(attack && { attack }),
    });
  }
  const reached = tiles.filter((tile) => stage.isInBounds(tile));
  const isCharge = deed.effects.some((effect) => effect.do === "charge");
  const victims =
    deed.form === "self" && actor ? [actor] : stage.creaturesOn(isCharge ? runOf(stage, reached) : reached);
  applyEffects(
    stage,
    deed.effects,
    doing,
    victims.filter((victim) => victim !== doing.spared),
    reached,
  );
}

export function applyEffects(
  stage: Stage,
  effects: readonly Effect[],
  doing: Doing,
  victims: readonly Creature[],
  tiles: readonly Point[] = [],
): void {
  for (const effect of effects) {
    stage.atOnce(() => {
      // The farthest are pushed first, to make way for the rest.
      for (const victim of effect.do === "push" ? victims.toReversed() : victims) {
        if (stage.has(victim) && !(stage.isAloft(victim) && isHarmful(effect)))
          affectCreature(stage, effect, doing, victim);
      }
    });
    if (!stage.over) affectPlace(stage, effect, doing, tiles);
  }
}

function isHarmful(effect: Effect): boolean {
  if (effect.do === "afflict") return !isBoon(effect.condition);
  return effect.do !== "heal" && effect.do !== "toughen" && effect.do !== "recharge";
}

function affectCreature(stage: Stage, effect: Effect, doing: Doing, victim: Creature): void {
  switch (effect.do) {
    case "damage":
      hurt(stage, victim, effect.amount, doing.cause, doing.attack, doing.actor);
      break;
    case "heal":
      heal(stage, victim, effect.amount);
      break;
    case "toughen":
      toughen(stage, victim, effect.amount);
      break;
    case "afflict":
      if (effect.condition !== "drowsy" || isMonster(victim)) afflict(stage, victim, effect.condition, effect.turns);
      break;
    case "push":
      push(stage, victim, directionTo(doing.origin, victim.position), effect.tiles);
      break;
    case "pull":
      pull(stage, victim, doing.origin);
      break;
    case "swap":
      if (doing.actor && victim === stage.player) swap(stage, doing.actor, victim);
      break;
    case "stagger":
      stagger(stage, victim, effect.turns);
      break;
    case "strike":
      if (isMonster(victim)) strike(stage, victim);
      break;
    case "recharge":
      if (victim === stage.player) recharge(stage, effect.amount);
      break;
    case "sleep":
      if (!isMonster(victim) || stage.is(victim, "relentless")) break;
      interrupt(stage, victim);
      victim.mind = { awake: false, facing: victim.mind.facing };
      stage.report({ type: "slept", who: who(victim) });
      break;
    case "split":
      if (isMonster(victim)) split(stage, victim);
      break;
    case "breakThrough":
      if (isMonster(victim)) breakThrough(stage, victim);
      break;
    case "steal":
      if (doing.actor) steal(stage, doing.actor);
      break;
  }
}

function affectPlace(stage: Stage, effect: Effect, doing: Doing, tiles: readonly Point[]): void {
  const actor = doing.actor && stage.has(doing.actor) ? doing.actor : undefined;
  switch (effect.do) {
    case "lay":
      layAll(stage, tiles, effect.terrain);
      break;
    case "crack":
      for (const tile of tiles) crack(stage, tile);
      break;
    case "dig":
      for (const tile of tiles) dig(stage, tile);
      break;
    case "hang":
      for (const tile of tiles) hangChain(stage, tile);
      break;
    case "ignite":
      ignite(stage, tiles);
      break;
    case "delve":
      delve(stage, doing.target, tiles);
      break;
    case "tumble":
      tumble(stage, doing.target);
      break;
    case "kindle":
      kindle(stage, doing.target, tiles);
      break;
    case "pipe":
      pipe(stage, doing.target, tiles);
      break;
    case "burrow":
      if (actor) burrow(stage, actor);
      break;
    case "shatter":
      for (const tile of [doing.target, ...neighbours(doing.target)]) shatter(stage, tile);
      break;
    case "noise":
      if (effect.steps > stage.rules.numbers.sight.underground) stage.report({ type: "heard", sound: "bell" });
      makeNoise(stage, doing.origin, effect.steps);
      break;
    case "summon":
      summon(stage, effect.kind, doing.origin);
      break;
    case "feed":
      if (actor) heal(stage, actor, effect.amount);
      break;
    case "mend":
      for (const patient of patientsOf(stage, doing.origin)) heal(stage, patient, effect.amount);
      break;
    case "bomb":
      plantBomb(stage, doing.target, effect.fuse, doing.cause === "player" ? "bomb" : doing.cause);
      break;
    case "charge":
      if (actor) charge(stage, actor, tiles, doing.attack);
      break;
    case "leap":
      if (actor) leap(stage, actor, tiles);
      break;
    case "perish":
      if (actor && isMonster(actor)) perish(stage, actor);
      break;
  }
}

/** The hurt monsters that a mender standing here would heal. */
export function patientsOf(stage: Stage, mender: Point): Creature[] {
  return stage
    .monsters()
    .filter(
      (monster) =>
        monster.health.current < monster.health.max &&
        !isDormant(monster, stage.rules) &&
        stage.isInBounds(monster.position),
    )
    .filter(
      ({ position }) => !same(position, mender) && distance(position, mender) <= stage.rules.numbers.mendingRange,
    );
}
