// One record for each kind of effect: what it does, where it can be aimed, and its words.

import { conditionName, damageOf, type Effect, FORMS, isBoon } from "../content/effects";
import { isMonsterId } from "../content/monsters";
import type { Ruleset } from "../content/ruleset";
import type { Impact } from "../content/terrain";
import { counted, withArticle } from "../data/english";
import { directionTo, distance, neighbours, type Point, same } from "../map/geometry";
import { TileType } from "../map/tile";
import { type Aim, atCreature, atDiggable, atFooting } from "./aim";
import { drawToBait, flow } from "./answers";
import { plantBomb } from "./bombs";
import { isDormant } from "./boss";
import { burrow, burrowsOf } from "./burrows";
import { breakThrough } from "./collapse";
import { type Creature, isMonster, type Monster } from "./components";
import { afflict, putToSleep, stagger } from "./conditions";
import { heal, hurt, perish, toughen } from "./damage";
import { ignite } from "./fire";
import { charge, leap, pull, push, runOf, swap } from "./force";
import { crack, dig, hangChain, layAll, shatter } from "./ground";
import { strike } from "./melee";
import { makeNoise } from "./noise";
import { recharge, rewedge, steal } from "./pack";
import { strikeCaskets } from "./prizes";
import type { Doing } from "./queue";
import { ram, runUp } from "./ram";
import { split, summon } from "./spawn";
import type { Stage } from "./stage";
import { delve, kindle, pipe, tumble, tumbleEnd } from "./verbs";

type EffectOf<Kind extends Effect["do"]> = Effect & { readonly do: Kind };

interface EffectRule<E extends Effect = Effect> {
  /** For the help and the codex: "3 damage". */
  words(effect: E, rules: Ruleset): string;
  /** To each creature in the area, then to each that is a monster, and then once to the area itself. */
  toCreature?(stage: Stage, victim: Creature, effect: E, doing: Doing): void;
  toMonster?(stage: Stage, victim: Monster, effect: E, doing: Doing): void;
  toArea?(stage: Stage, tiles: readonly Point[], effect: E, doing: Doing): void;
  /** By the one who acts, if it is still on the floor. */
  byActor?(stage: Stage, actor: Creature, tiles: readonly Point[], effect: E, doing: Doing): void;
  /** Where an item that has it can be aimed. With several, any will do. */
  readonly aim?: Aim;
  /** The part of its area in which creatures are reached. */
  reach?(stage: Stage, tiles: readonly Point[]): readonly Point[];
  /** It has nothing to work on, so it is not begun. */
  isIdle?(stage: Stage, user: Creature): boolean;
  /** It is good for its subject, and so reaches a player who has yet to land. */
  isWelcome?(effect: E): boolean;
  /** The farthest go first, to make way for the rest. */
  readonly farthestFirst?: true;
}

/** The hurt monsters that a mender standing here would heal. */
function patientsOf(stage: Stage, mender: Point): Creature[] {
  const { rules } = stage;
  return stage
    .monsters()
    .filter((monster) => monster.health.current < monster.health.max && !isDormant(monster, rules))
    .filter(({ position }) => stage.isInBounds(position) && !same(position, mender))
    .filter(({ position }) => distance(position, mender) <= rules.numbers.mendingRange);
}

function onEachTile(change: (stage: Stage, tile: Point) => void): EffectRule["toArea"] {
  return (stage, tiles) => {
    for (const tile of tiles) change(stage, tile);
  };
}

const IMPACTS: Readonly<Partial<Record<TileType, Impact>>> = { [TileType.Fire]: "fire", [TileType.Water]: "water" };

const always = (): boolean => true;

const RULES: { readonly [Kind in Effect["do"]]: EffectRule<EffectOf<Kind>> } = {
  damage: {
    words: ({ amount }) => `${amount} damage`,
    toCreature: (stage, victim, { amount }, { cause, attack, actor }) =>
      hurt(stage, victim, amount, cause, attack, actor),
  },
  heal: {
    words: ({ amount }) => `heals ${amount}`,
    toCreature: (stage, victim, { amount }) => heal(stage, victim, amount),
    isIdle: (_, { health }) => health.current === health.max,
    isWelcome: always,
  },
  toughen: {
    words: ({ amount }) => `heals ${amount}`,
    toCreature: (stage, victim, { amount }) => toughen(stage, victim, amount),
    isWelcome: always,
  },
  afflict: {
    words: ({ condition, turns }) => `${conditionName(condition)} for ${counted(turns, "turn")}`,
    toCreature(stage, victim, { condition, turns }) {
      if (condition !== "drowsy" || isMonster(victim)) afflict(stage, victim, condition, turns);
    },
    isWelcome: ({ condition }) => isBoon(condition),
  },
  stagger: { words: () => "stuns", toCreature: (stage, victim, { turns }) => stagger(stage, victim, turns) },
  recharge: {
    words: () => "recharges tools",
    toCreature: (stage, victim, { amount }) => victim === stage.player && recharge(stage, amount),
    isWelcome: always,
  },
  rewedge: {
    words: () => "brings back wedges",
    toCreature: (stage, victim, { amount }) => victim === stage.player && rewedge(stage, amount),
    isWelcome: always,
  },
  push: {
    words: ({ tiles }) => `pushes ${tiles}`,
    toCreature: (stage, victim, { tiles }, { origin }) =>
      push(stage, victim, directionTo(origin, victim.position), tiles),
    farthestFirst: true,
  },
  pull: { words: () => "drags you in", toCreature: (stage, victim, _, { origin }) => pull(stage, victim, origin) },
  swap: {
    words: () => "trades places",
    toCreature: (stage, victim, _, { actor }) => actor && victim === stage.player && swap(stage, actor, victim),
  },
  strike: { words: () => "strikes with your weapon", toMonster: (stage, victim) => strike(stage, victim) },
  sleep: { words: () => "puts to sleep", toMonster: putToSleep },
  steal: { words: () => "steals", toCreature: (stage, _victim, _, { actor }) => actor && steal(stage, actor) },
  split: { words: () => "splits in two", toMonster: split },
  breakThrough: { words: () => "breaks through the floor", toMonster: breakThrough },
  flow: {
    words: () => "runs to another part of the room",
    toMonster: (stage, victim) => flow(stage, victim, stage.landingRoom ? victim.position : stage.player.position),
  },
  lay: {
    words: ({ terrain }, rules) =>
      terrain === TileType.Boulder
        ? "leaves a boulder, or rubble if it hits someone or would block a way"
        : `leaves ${rules.terrain[terrain].name}`,
    toArea(stage, tiles, { terrain }, { target, actor }) {
      layAll(stage, tiles, terrain);
      const impact = IMPACTS[terrain];
      if (impact && !actor?.monster) strikeCaskets(stage, [target], impact);
    },
  },
  crack: { words: () => "cracks the floor", toArea: onEachTile(crack) },
  shatter: {
    words: () => "breaks stone",
    toArea(stage, _tiles, _, { target }) {
      for (const tile of [target, ...neighbours(target)]) shatter(stage, tile);
    },
  },
  dig: { words: () => "opens the floor", toArea: onEachTile(dig), aim: atDiggable },
  hang: {
    words: () => "hangs a chain",
    toArea: onEachTile(hangChain),
    aim: ({ map }, target) => (map.typeAt(target) === TileType.Hole ? undefined : "noFooting"),
  },
  ignite: { words: () => "lights oil", toArea: ignite },
  noise: {
    words: () => "wakes the floor",
    toArea(stage, _tiles, { steps }, { origin }) {
      if (steps > stage.rules.numbers.sight.underground) stage.report({ type: "heard", sound: "bell" });
      makeNoise(stage, origin, steps);
    },
  },
  summon: {
    words: ({ kind }, { monsters }) => `brings ${withArticle(isMonsterId(kind) ? monsters[kind].name : kind)}`,
    toArea: (stage, _tiles, { kind }, { origin }) => summon(stage, kind, origin),
  },
  feed: {
    words: ({ amount }) => `heals itself ${amount}`,
    byActor: (stage, actor, _tiles, { amount }) => heal(stage, actor, amount),
  },
  mend: {
    words: ({ amount }, { numbers }) => `heals its fellows within ${numbers.mendingRange} by ${amount}`,
    toArea(stage, _tiles, { amount }, { origin }) {
      for (const patient of patientsOf(stage, origin)) heal(stage, patient, amount);
    },
    isIdle: (stage, { position }) => !patientsOf(stage, position).some((patient) => stage.isKnown(patient)),
  },
  bomb: {
    words: (_, { deeds: { blast } }) => `drops a bomb (${damageOf(blast.effects)} damage in ${FORMS[blast.form]})`,
    toArea: (stage, _tiles, { fuse }, { target, cause }) =>
      plantBomb(stage, target, fuse, cause === "player" ? "bomb" : cause),
  },
  charge: {
    words: () => "runs it to the end",
    byActor: (stage, actor, tiles, _, { attack }) => charge(stage, actor, tiles, attack),
    reach: runOf,
  },
  ram: { words: () => "runs it to the end", byActor: ram, reach: runUp },
  leap: { words: () => "lands there", byActor: leap, aim: atFooting },
  perish: { words: () => "is gone", byActor: (stage, actor) => isMonster(actor) && perish(stage, actor) },
  burrow: {
    words: () => "comes up at a far burrow",
    byActor: burrow,
    isIdle: (stage, user) => 3 * user.health.current > 2 * user.health.max || burrowsOf(stage, user).length === 0,
  },
  bait: {
    words: (_, { numbers }) => `draws the hungry, who feed for ${counted(numbers.feeding, "turn")}`,
    toArea: (stage, _tiles, _, { target }) => drawToBait(stage, target),
  },
  delve: {
    words: () => "opens and cracks the floor",
    toArea: (stage, tiles, _, { target }) => delve(stage, target, tiles),
    aim: (stage, target) => (same(target, stage.player.position) ? "ownTile" : atDiggable(stage, target)),
  },
  tumble: {
    words: () => "vaults over it",
    toArea: (stage, _tiles, _, { target }) => tumble(stage, target),
    aim: (stage, target) => atCreature(stage, target) ?? (tumbleEnd(stage, target) ? undefined : "noFooting"),
  },
  kindle: { words: () => "pours or lights oil", toArea: (stage, tiles, _, { target }) => kindle(stage, target, tiles) },
  pipe: { words: () => "lures or scatters", toArea: (stage, tiles, _, { target }) => pipe(stage, target, tiles) },
};

export function ruleOf(effect: Effect): EffectRule {
  return RULES[effect.do];
}

export function effectsText(effects: readonly Effect[], rules: Ruleset): string {
  return effects.map((effect) => ruleOf(effect).words(effect, rules)).join(", ");
}
