import { OPEN_AIR } from "../content/terrain";
import { type Direction, directionTo, line, type Point, rotate, same, toward } from "../map/geometry";
import { HOLES, TileType, tileSet, WALKABLE } from "../map/tile";
import { type Creature, cure, isCreature, isMonster, isPlayer, type Thing } from "./components";
import { afflict, interrupt, stagger } from "./conditions";
import { hurt } from "./damage";
import { type Snag, who } from "./events";
import { isHollow } from "./falling";
import { enter } from "./footfall";
import { shatter } from "./ground";
import { makeNoise, rouse } from "./noise";
import { isOnBeat, shrugs, wouldLeaveRoom } from "./posts";
import type { Stage } from "./stage";
import { spring } from "./traps";

const DAZED_TURNS = 2;
const BRAZIER_BURNS = 2;

/** Whether terrain lets something be moved here against its will. */
function canBeThrownOn(stage: Stage, thing: Thing, tile: Point): boolean {
  const { map } = stage;
  if (!stage.isInBounds(tile) || wouldLeaveRoom(stage, thing, tile)) return false;
  return stage.is(thing, "flies") ? map.is(tile, OPEN_AIR) : map.is(tile, WALKABLE) || map.is(tile, HOLES);
}

/** The player is never thrown or dragged onto, or against, what they could not see; nor is what was unseen onto what they could. */
function stopsShort(stage: Stage, thing: Thing, tile: Point): boolean {
  return isPlayer(thing) ? !stage.wasShown(tile) : isMonster(thing) && !stage.isKnown(thing) && stage.wasShown(tile);
}

/** One tile of forced movement. Says whether the thing is there now, and free to go further. */
export function drag(stage: Stage, thing: Thing, tile: Point): boolean {
  if (isPlayer(thing) && stage.map.is(tile, HOLES)) {
    hurt(stage, thing, stage.rules.numbers.edgeDamage, "edge");
    return false;
  }
  if (isCreature(thing)) cure(thing, "stuck");
  if (isMonster(thing)) rouse(stage, thing);
  // A guard that is got out of its room has no post to go back to.
  if (isMonster(thing) && !isOnBeat(stage, thing, tile)) thing.post = undefined;
  enter(stage, thing, tile, true);
  // One that fell takes its wind-up with it.
  if (isCreature(thing) && stage.has(thing)) interrupt(stage, thing);
  return stage.has(thing) && same(thing.position, tile) && !thing.conditions?.stuck && !stage.over;
}

function slam(stage: Stage, creature: Creature, into: Point): void {
  const { slamDamage, slamStagger } = stage.rules.numbers;
  const obstacle = stage.creatureAt(into);
  if (obstacle && isMonster(creature) && spring(stage, obstacle, "slam") && stage.has(creature))
    hurt(stage, creature, creature.health.current, "slam");
  stage.atOnce(() => {
    for (const victim of [creature, obstacle]) {
      if (!victim) continue;
      hurt(stage, victim, slamDamage, "slam");
      if (slamStagger > 0 && stage.has(victim) && !stage.is(victim, "heavy")) stagger(stage, victim, slamStagger);
    }
  });
  if (stage.has(creature) && stage.map.typeAt(into) === TileType.Brazier)
    afflict(stage, creature, "burning", BRAZIER_BURNS);
  makeNoise(stage, creature.position, stage.rules.numbers.noise.crash);
  stage.emit({ type: "slammed", who: who(creature), into }, creature);
}

export function isImmovable(stage: Stage, thing: Thing, mighty: boolean = false): boolean {
  return stage.is(thing, "rooted") || (stage.is(thing, "heavy") && !mighty);
}

export function isStopped(stage: Stage, thing: Thing, tile: Point): boolean {
  return stage.bodyAt(tile) !== undefined || !canBeThrownOn(stage, thing, tile);
}

interface Force {
  /** It moves the heavy, and passes on to what it hits. */
  readonly mighty?: boolean;
  /** It has no room to slam. */
  readonly cramped?: boolean;
  readonly cause?: "player";
}

/** Throws something back, until it meets an obstacle. */
export function push(stage: Stage, thing: Thing, direction: Direction, tiles: number, force: Force = {}): void {
  const { mighty, cramped, cause } = force;
  if (isImmovable(stage, thing, mighty) || shrugs(stage, thing)) return;
  stage.emit({ type: "shoved", who: who(thing), ...(cause && { cause }) }, thing);
  if (!stage.has(thing)) return;
  if (isMonster(thing) && stage.is(thing, "shield")) thing.mind = { ...thing.mind, facing: direction };
  for (let left = tiles; left > 0; left--) {
    const next = toward(thing.position, direction);
    if (stopsShort(stage, thing, next)) return;
    stage.unsure ||= !stage.wasShown(next);
    // Only a preview meets such a tile, and it promises no slam there.
    if (stage.map.typeAt(next) === TileType.Unknown) return;
    const other = stage.bodyAt(next);
    if (isStopped(stage, thing, next)) {
      if (cramped) return;
      if (isCreature(thing)) slam(stage, thing, next);
      if (mighty && other && stage.has(other)) push(stage, other, direction, 1, { mighty });
      return;
    }
    if (!drag(stage, thing, next)) return;
    if (left === 1 && stage.map.typeAt(next) === TileType.Oil && !stage.is(thing, "flies")) left++;
  }
}

function snagOn(stage: Stage, creature: Creature, tile: Point, to: Point): Snag | undefined {
  // A hook's line can graze a tile that was never seen, and a preview could not say what it would do there.
  if ((same(to, stage.player.position) && !stage.map.isExplored(tile)) || stopsShort(stage, creature, tile))
    return { on: "dark" };
  if (wouldLeaveRoom(stage, creature, tile)) return { on: "room" };
  const body = stage.bodyAt(tile);
  if (body) return { on: "body", kind: who(body).kind };
  return canBeThrownOn(stage, creature, tile) ? undefined : { on: "terrain", terrain: stage.map.typeAt(tile) };
}

/** Drags a creature up to a point, across whatever lies between. */
export function pull(stage: Stage, creature: Creature, to: Point): void {
  if (shrugs(stage, creature)) return;
  if (isImmovable(stage, creature)) {
    stage.report({ type: "snagged", who: who(creature), snag: { on: "weight" } });
    return;
  }
  stage.emit({ type: "pulled", who: who(creature) }, creature);
  if (!stage.has(creature)) return;
  for (const tile of line(to, creature.position).slice(0, -1).reverse()) {
    const snag = snagOn(stage, creature, tile, to);
    if (snag) {
      stage.report({ type: "snagged", who: who(creature), snag });
      return;
    }
    stage.unsure ||= !stage.wasShown(tile);
    if (!drag(stage, creature, tile)) return;
  }
}

/** Whether the player knows a way to a tile on foot, and it is open. Nothing may put the player anywhere else. */
export function isWithinWalk({ map, player }: Stage, tile: Point): boolean {
  return [map.asKnown(), map].every((each) => each.distancesFrom(player.position, WALKABLE).reaches(tile));
}

export function swap(stage: Stage, one: Creature, other: Creature): void {
  const [here, there] = [one.position, other.position];
  if (!stage.has(one) || isImmovable(stage, other) || !isWithinWalk(stage, here) || !isWithinWalk(stage, there)) return;
  const monster = isPlayer(one) ? other : one;
  if (wouldLeaveRoom(stage, monster, stage.player.position)) return;
  stage.emit({ type: "swapped", who: who(monster) }, monster);
  if (!stage.has(monster)) return;
  [one.position, other.position] = [there, here];
  drag(stage, other, here);
  if (stage.has(one) && same(one.position, there)) enter(stage, one, there);
}

/** Ground that takes a charging monster off its feet. */
const ENDS_A_CHARGE = tileSet(
  (type) => HOLES[type] === 1 || [TileType.Pit, TileType.Cracked, TileType.Trapdoor, TileType.Web].includes(type),
);

/** The part of its lane that a charge runs down: it hurts nobody beyond such ground. */
export function runOf(stage: Stage, lane: readonly Point[]): readonly Point[] {
  const gap = lane.findIndex((tile) => stage.map.is(tile, ENDS_A_CHARGE) && !stage.bodyAt(tile));
  return gap < 0 ? lane : lane.slice(0, gap);
}

/** Runs the length of a marked lane, past whoever is in it, and into whatever ends it. */
export function charge(stage: Stage, runner: Creature, lane: readonly Point[], attack?: string): void {
  const [first, last] = [lane[0], lane.at(-1)];
  if (!first || !last) return;
  const direction = directionTo(runner.position, first);
  for (const tile of lane) {
    stage.unsure ||= stage.isInDoubt(tile);
    if (!canBeThrownOn(stage, runner, tile)) return;
    if (stage.bodyAt(tile)) continue;
    // It is still charging if the floor runs out.
    const givesWay = [TileType.Cracked, TileType.Trapdoor].includes(stage.map.typeAt(tile)) && isHollow(stage, tile);
    const mayFall = stage.map.is(tile, HOLES) || givesWay;
    if (attack && mayFall) runner.windUp = { attack, tiles: [], target: last, turns: 1 };
    if (!drag(stage, runner, tile)) return;
  }
  const beyond = toward(last, direction);
  stage.unsure ||= stage.isInDoubt(beyond);
  if (!same(runner.position, last) || stage.map.is(beyond, OPEN_AIR)) return;
  shatter(stage, beyond);
  stagger(stage, runner, DAZED_TURNS);
  makeNoise(stage, last, stage.rules.numbers.noise.crash);
}

/** Comes down on the first of these tiles that is free: hard, unless it is the player on a rope. */
export function leap(stage: Stage, jumper: Creature, tiles: readonly Point[]): void {
  const landing = tiles.find(
    (tile) => !isStopped(stage, jumper, tile) && !(isPlayer(jumper) && stage.map.is(tile, HOLES)),
  );
  const tried = landing ? tiles.slice(0, tiles.indexOf(landing) + 1) : tiles;
  stage.unsure ||= tried.some((tile) => stage.isInDoubt(tile));
  if (!landing) return;
  if (isMonster(jumper) && !isOnBeat(stage, jumper, landing)) jumper.post = undefined;
  cure(jumper, "stuck");
  enter(stage, jumper, landing, !isPlayer(jumper));
}

/** The three tiles past a point, seen from behind it. */
export function tilesBeyond(point: Point, direction: Direction): Point[] {
  return [0, -1, 1].map((turn) => toward(point, rotate(direction, turn)));
}
