import { attackIn } from "../content/monster-row";
import { GROUND, SAFE_GROUND } from "../content/terrain";
import {
  cheapest,
  includes,
  neighbours,
  type Point,
  pointsOf,
  STRAIGHT_DIRECTIONS,
  same,
  squaredDistance,
  toward,
} from "../map/geometry";
import { type TileSet, TileType, tileSet } from "../map/tile";
import type { Room } from "../world/zone";
import { areaOf } from "./area";
import { unleash } from "./attacks";
import { explode } from "./bombs";
import { collapse } from "./collapse";
import { type Bomb, type Cause, type Creature, isBomb, isMonster, type Monster, type Thing } from "./components";
import { stagger } from "./conditions";
import { flatten, hurt } from "./damage";
import { applyEffects, perform } from "./deeds";
import { who } from "./events";
import { ignite } from "./fire";
import { enter } from "./footfall";
import { lay, layAll } from "./ground";
import { makeNoise } from "./noise";
import { reshape } from "./reshape";
import { roomAt, roomNearest } from "./rooms";
import { nearestFreeTile, settleItem } from "./spawn";
import { joined } from "./spills";
import type { Stage } from "./stage";
import { gatherUnder } from "./verbs";

// What each thing that crosses between floors does when it gets there.

/** Never stairs, a chain or the like, which nothing may cover. */
const TAKES_A_FALL: TileSet = tileSet(
  (type) => GROUND[type] === 1 || type === TileType.Spikes || type === TileType.Pit || type === TileType.Plate,
);

/** The tile under a hole, or the nearest in the room beneath that is open. */
export function tileUnder(
  { floor, map }: Pick<Stage, "floor" | "map">,
  hole: Point,
  open: TileSet = TAKES_A_FALL,
  room: Room | undefined = roomNearest(floor, hole),
): Point {
  if (!room) return floor.entry;
  const isOpen = (tile: Point): boolean => map.is(tile, open) && roomAt(floor, tile) === room;
  if (isOpen(hole)) return { x: hole.x, y: hole.y };
  return cheapest(pointsOf(room).filter(isOpen), (tile) => squaredDistance(tile, hole)) ?? floor.entry;
}

/** Brings down something that has just been moved to this floor, still at the position of its hole. */
export function land(stage: Stage, thing: Thing): void {
  const { floor } = stage;
  const boss = stage.monsters().find((monster) => stage.rowOf(monster).boss);
  // A counterweight hangs over the boss, wherever its winch is.
  const hole = thing.weight === "counterweight" && boss ? boss.position : thing.position;
  const room = roomNearest(floor, thing === boss && floor.arena ? floor.arena.room : hole);
  const tile =
    thing.weight === "cave-in"
      ? hole
      : tileUnder(stage, hole, thing.weight === "chain" ? SAFE_GROUND : TAKES_A_FALL, room);
  const underneath = stage.monsters().find((other) => other !== thing && same(other.position, tile));
  stage.landingRoom = room;
  thing.position = tile;
  if (thing.weight) stage.entities.destroy(thing);
  stage.report({ type: "landed", who: who(thing) });
  if (thing.item) settleItem(stage, thing);
  else if (isMonster(thing)) landMonster(stage, thing, underneath);
  else if (isBomb(thing)) landBomb(stage, thing);
  else landWeight(stage, thing, thing.weight === "counterweight" ? boss : undefined);
}

function pelt(stage: Stage, victims: readonly Creature[], cause: Cause): void {
  for (const victim of victims) if (stage.has(victim)) stage.emit({ type: "pelted", who: who(victim), cause }, victim);
}

function around(stage: Stage, tile: Point): Point[] {
  return [tile, ...neighbours(tile)].filter((each) => stage.isInBounds(each));
}

function ruinItems(stage: Stage, tiles: readonly Point[]): void {
  for (const loose of stage.entities.having("item")) {
    if (!includes(tiles, loose.position)) continue;
    stage.entities.destroy(loose);
    stage.report({ type: "ruined", who: who(loose) });
  }
}

/** Anything heavy wakes the room, and presses a plate that it comes down on. */
export function crash(stage: Stage, tiles: readonly Point[]): void {
  const plate = tiles.find((tile) => stage.map.typeAt(tile) === TileType.Plate);
  if (plate) {
    reshape(stage, plate, TileType.Rubble);
    for (const gate of stage.map.find(TileType.BoltedGate)) reshape(stage, gate, TileType.OpenDoor);
    stage.report({ type: "unbolted" });
  }
  if (tiles[0]) makeNoise(stage, tiles[0], stage.rules.numbers.noise.crash);
}

/** What is underneath stays where it is, to be hit by the next thing too, and the monster bounces off it. */
function landMonster(stage: Stage, monster: Monster, underneath: Monster | undefined): void {
  const { numbers } = stage.rules;
  const { position: tile, windUp } = monster;
  monster.windUp = undefined;
  if (underneath) {
    monster.position = nearestFreeTile(stage, tile) ?? tile;
    hurt(stage, underneath, numbers.crushDamage, "fall", "crush");
    if (same(monster.position, tile)) flatten(stage, underneath);
    if (stage.has(underneath)) stagger(stage, underneath);
    pelt(stage, [underneath], "fall");
  }
  crash(stage, [tile]);
  stage.queue.add({ of: "event", event: { type: "landed", who: who(monster) }, subject: monster });
  if (windUp) goOff(stage, monster, windUp.attack, tile);
  if (!stage.has(monster)) return;
  if (stage.rowOf(monster).boss) {
    for (const each of around(stage, tile)) lay(stage, each, TileType.Rubble);
    return;
  }
  hurt(stage, monster, numbers.fallDamage, "fall", "landing");
  if (stage.has(monster)) enter(stage, monster, monster.position, true);
}

/** An attack that was wound up above goes off from where the monster lands, the way that it faced. */
function goOff(stage: Stage, monster: Monster, id: string, tile: Point): void {
  const attack = attackIn(stage.rowOf(monster), id);
  if (!attack || !stage.has(monster)) return;
  const isLobbed = ["spot", "cross", "burst"].includes(attack.form);
  const target = isLobbed ? tile : toward(tile, monster.mind.facing);
  const area = areaOf(stage.map, attack, tile, target).filter((each) => !same(each, tile));
  const hasBounced = !same(monster.position, tile);
  const tiles = [tile, ...area].filter((each) => stage.isInBounds(each) && !same(each, monster.position));
  const effects = attack.effects.filter((effect) => effect.do !== "leap" && !(hasBounced && effect.do === "charge"));
  unleash(stage, monster, { ...attack, effects }, { origin: tile, target }, tiles);
}

function landBomb(stage: Stage, bomb: Bomb): void {
  const tiles = around(stage, bomb.position);
  if (stage.map.typeAt(bomb.position) === TileType.Water) {
    enter(stage, bomb, bomb.position);
    return;
  }
  ruinItems(stage, tiles);
  explode(stage, bomb);
  pelt(stage, stage.creaturesOn(tiles), "bomb");
}

function landBoulder(stage: Stage, tile: Point): void {
  const tiles = around(stage, tile);
  const victims = stage.creaturesOn(tiles);
  ruinItems(stage, tiles);
  perform(stage, stage.rules.deeds.boulder, { cause: "boulder", attack: "drop", origin: tile, target: tile }, tiles);
  pelt(stage, victims, "boulder");
  crash(stage, tiles);
  lay(stage, tile, TileType.Boulder);
}

/** It is too light to wake the room, press a plate or spoil loot. */
function landSlab(stage: Stage, tile: Point): void {
  const victims = stage.creaturesOn([tile]);
  const doing = { cause: "fall", attack: "drop", origin: tile, target: tile } as const;
  applyEffects(stage, [{ do: "damage", amount: stage.rules.numbers.slabDamage }], doing, victims);
  pelt(stage, victims, "fall");
}

/** The ground that so many tiles of something cover, spreading from where it comes. */
function spread(stage: Stage, tile: Point, volume: number = 0): Point[] {
  const { least, most } = stage.rules.numbers.spill;
  return joined(around(stage, tile), (each) => stage.map.is(each, GROUND) && stage.isInBounds(each))
    .sort((a, b) => squaredDistance(a, tile) - squaredDistance(b, tile))
    .slice(0, Math.max(least, Math.min(most, volume)));
}

/** Fire catches a cross of tiles, and flashes at once across all the oil that they touch. */
function landFire(stage: Stage, tile: Point): void {
  const { map, rules } = stage;
  if (map.typeAt(tile) === TileType.Water) return;
  const isDry = (each: Point): boolean => stage.isInBounds(each) && map.typeAt(each) !== TileType.Water;
  const cross = [tile, ...neighbours(tile, STRAIGHT_DIRECTIONS)].filter(isDry);
  const oil = ignite(stage, around(stage, tile));
  const tiles = [...oil, ...cross.filter((each) => !includes(oil, each))];
  const victims = stage.creaturesOn(tiles);
  ruinItems(stage, tiles);
  applyEffects(
    stage,
    rules.terrain[TileType.Fire].onEnter ?? [],
    { cause: "fire", origin: tile, target: tile },
    victims,
  );
  layAll(stage, cross, TileType.Fire);
  pelt(stage, victims, "fire");
  makeNoise(stage, tile, rules.numbers.noise.crash);
}

/** Fumes come up round the hole. They are left out where there is nobody to breathe them. */
function landFumes(stage: Stage, tile: Point, terrain: TileType): void {
  if (!stage.monsters().some(({ position }) => stage.isInBounds(position))) return;
  const tiles = spread(stage, tile);
  const doing = { cause: "poison", origin: tile, target: tile } as const;
  applyEffects(stage, stage.rules.terrain[terrain].onEnter ?? [], doing, stage.creaturesOn(tiles));
  for (const each of tiles) lay(stage, each, terrain);
}

function landWeight(stage: Stage, { weight, volume, position: tile }: Thing, boss: Monster | undefined): void {
  switch (weight) {
    case "counterweight":
    case "boulder":
      if (boss) {
        stage.report({ type: "heard", sound: "counterweight" });
        hurt(stage, boss, stage.rules.numbers.counterweightDamage, "counterweight");
      } else landBoulder(stage, tile);
      break;
    case "running water":
    case "running oil": {
      const tiles = spread(stage, tile, volume);
      const isWater = weight === "running water";
      const victims = stage.creaturesOn(tiles);
      layAll(stage, tiles, isWater ? TileType.Water : TileType.Oil);
      if (isWater) pelt(stage, victims, "water");
      break;
    }
    case "falling fire":
      landFire(stage, tile);
      break;
    case "rising gas":
    case "rising smoke":
      landFumes(stage, tile, weight === "rising gas" ? TileType.Gas : TileType.Smoke);
      break;
    case "chain": {
      reshape(stage, tile, TileType.ChainFoot);
      const item = stage.entities.at(tile, "item");
      if (item) settleItem(stage, item);
      break;
    }
    case "slab":
      landSlab(stage, tile);
      break;
    case "note":
      gatherUnder(stage, tile);
      break;
    case "cave-in":
      collapse(stage, tile);
      break;
  }
}
