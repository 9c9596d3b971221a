// One record for each kind of terrain that crosses between floors: where it reaches, and what it does there.

import { damage } from "../content/effects";
import { GROUND } from "../content/terrain";
import { includes, neighbours, type Point, STRAIGHT_DIRECTIONS, squaredDistance } from "../map/geometry";
import { TileType } from "../map/tile";
import { drawToBait, isCaught, shields } from "./answers";
import { collapse } from "./collapse";
import { type Cause, type Creature, isMonster, type Weight } from "./components";
import { stagger } from "./conditions";
import { applyEffects, perform } from "./deeds";
import { who } from "./events";
import { ignite } from "./fire";
import { lay, layAll } from "./ground";
import { makeNoise } from "./noise";
import { ruinItems, strikeCaskets } from "./prizes";
import { reshape } from "./reshape";
import { settleItem } from "./spawn";
import { joined } from "./spills";
import type { Stage } from "./stage";
import { spring } from "./traps";
import { gatherUnder } from "./verbs";

interface WeightRule {
  /** The tiles that it comes down on. `volume` is the tiles that a liquid covered. */
  reach(stage: Stage, tile: Point, volume?: number): Point[];
  land(stage: Stage, tile: Point, tiles: readonly Point[]): void;
  /** The room wakes, and each monster gives its answer. */
  readonly loud?: true;
}

export function pelt(stage: Stage, victims: readonly Creature[], cause: Cause): void {
  for (const victim of victims) if (stage.has(victim)) stage.emit({ type: "pelted", who: who(victim), cause }, victim);
}

export function around(stage: Stage, tile: Point): Point[] {
  return [tile, ...neighbours(tile)].filter(
    (each) => stage.isInBounds(each) && stage.map.typeAt(each) !== TileType.Wall,
  );
}

/** Anything heavy wakes the room, presses a plate that it comes down on, and jars the caskets beside it. */
export function crash(stage: Stage, tiles: readonly Point[]): void {
  const plate = tiles.find((tile) => stage.map.typeAt(tile) === TileType.Plate);
  if (plate) {
    reshape(stage, plate, TileType.Rubble);
    for (const gate of stage.map.find(TileType.BoltedGate)) reshape(stage, gate, TileType.OpenDoor);
    stage.report({ type: "unbolted" });
  }
  strikeCaskets(stage, tiles.slice(0, 1), "weight");
  if (tiles[0]) makeNoise(stage, tiles[0], stage.rules.numbers.noise.crash);
}

/** Those of some tiles on which no shield is held overhead. */
function unshielded(stage: Stage, tiles: readonly Point[]): Point[] {
  return tiles.filter((tile) => !stage.creaturesOn([tile]).some((each) => isMonster(each) && shields(stage, each)));
}

/** Outside a landing, a weight comes down only on a cord. */
function springCord(stage: Stage, victims: readonly Creature[], weight: "boulder" | "counterweight"): void {
  if (!stage.landingRoom) for (const victim of victims) spring(stage, victim, weight);
}

function strikeFromAbove(stage: Stage, tile: Point, amount: number, cause: Cause): void {
  const victims = stage.creaturesOn(unshielded(stage, [tile]));
  if (cause === "counterweight") springCord(stage, victims, cause);
  applyEffects(stage, [damage(amount)], { cause, attack: "drop", origin: tile, target: tile }, victims);
  pelt(stage, victims, cause);
}

/** A weight breaks where it lands, or one would serve for every floor of a run. */
function landBoulder(stage: Stage, tile: Point, tiles: readonly Point[]): void {
  if (isCaught(stage, stage.creaturesOn(tiles).filter(isMonster))) {
    makeNoise(stage, tile, stage.rules.numbers.noise.crash);
    return;
  }
  const struck = unshielded(stage, tiles);
  const victims = stage.creaturesOn(struck);
  ruinItems(stage, tiles);
  springCord(stage, victims, "boulder");
  perform(stage, stage.rules.deeds.boulder, { cause: "boulder", attack: "drop", origin: tile, target: tile }, struck);
  pelt(stage, victims, "boulder");
  crash(stage, tiles);
  lay(stage, tile, TileType.Rubble);
}

function landCounterweight(stage: Stage, tile: Point): void {
  ruinItems(stage, [tile]);
  strikeFromAbove(stage, tile, stage.rules.numbers.counterweightDamage, "counterweight");
  crash(stage, [tile]);
  lay(stage, tile, TileType.Rubble);
}

/** The ground that so many tiles of something cover, spreading from where it comes. */
function spread(stage: Stage, tile: Point, volume: number = 0): Point[] {
  const { least, most } = stage.rules.numbers.spill;
  return joined(around(stage, tile), (each) => stage.map.is(each, GROUND) && stage.isInBounds(each))
    .sort((a, b) => squaredDistance(a, tile) - squaredDistance(b, tile))
    .slice(0, Math.max(least, Math.min(most, volume)));
}

/** Fire catches a cross of tiles, and flashes at once across all the oil that is beside it. */
function blaze(stage: Stage, tile: Point): Point[] {
  const { map } = stage;
  if (map.typeAt(tile) === TileType.Water) return [];
  const oil = joined(around(stage, tile), (each) => map.typeAt(each) === TileType.Oil && stage.isInBounds(each));
  const cross = [tile, ...neighbours(tile, STRAIGHT_DIRECTIONS)].filter(
    (each) => stage.isInBounds(each) && ![TileType.Water, TileType.Wall].includes(map.typeAt(each)),
  );
  return [...oil, ...cross.filter((each) => !includes(oil, each))];
}

function landFire(stage: Stage, tile: Point, tiles: readonly Point[]): void {
  const { rules } = stage;
  if (tiles.length === 0) return;
  const oil = ignite(stage, around(stage, tile));
  const victims = stage.creaturesOn(tiles);
  ruinItems(stage, tiles);
  applyEffects(
    stage,
    rules.terrain[TileType.Fire].onEnter ?? [],
    { cause: "fire", origin: tile, target: tile },
    victims,
  );
  layAll(stage, tiles, TileType.Fire);
  strikeCaskets(stage, [tile, ...oil], "fire");
  pelt(stage, victims, "fire");
  makeNoise(stage, tile, rules.numbers.noise.crash);
}

/** Those whom it trips can neither run from the next crash nor guard against it. */
function landCask(stage: Stage, _: Point, tiles: readonly Point[]): void {
  const victims = stage.creaturesOn(tiles).filter(isMonster);
  layAll(stage, tiles, TileType.Oil);
  for (const victim of victims) if (stage.has(victim) && !stage.rowOf(victim).boss) stagger(stage, victim);
}

function landWater(stage: Stage, tile: Point, tiles: readonly Point[]): void {
  const victims = stage.creaturesOn(tiles);
  layAll(stage, tiles, TileType.Water);
  strikeCaskets(stage, [tile], "water");
  pelt(stage, victims, "water");
}

/** Fumes come up round the hole. They are left out where there is nobody to breathe them. */
function fumes(terrain: TileType): WeightRule {
  return {
    reach: (stage, tile) =>
      stage.monsters().some(({ position }) => stage.isInBounds(position)) ? spread(stage, tile) : [],
    land(stage, tile, tiles) {
      const doing = { cause: "poison", origin: tile, target: tile } as const;
      applyEffects(stage, stage.rules.terrain[terrain].onEnter ?? [], doing, stage.creaturesOn(tiles));
      for (const each of tiles) lay(stage, each, terrain);
    },
  };
}

const spot = (_: Stage, tile: Point): Point[] => [tile];

const OIL: WeightRule = { reach: spread, land: (stage, _, tiles) => layAll(stage, tiles, TileType.Oil) };
const WATER: WeightRule = { reach: spread, land: landWater };
const FIRE: WeightRule = { reach: blaze, land: landFire, loud: true };

export const WEIGHT_RULES: Readonly<Record<Weight, WeightRule>> = {
  boulder: { reach: around, land: landBoulder, loud: true },
  counterweight: { reach: spot, land: landCounterweight, loud: true },
  "oil cask": { reach: spread, land: landCask },
  "running oil": OIL,
  "water butt": WATER,
  "running water": WATER,
  brazier: FIRE,
  "falling fire": FIRE,
  bait: { reach: spot, land: drawToBait },
  "rising gas": fumes(TileType.Gas),
  "rising smoke": fumes(TileType.Smoke),
  chain: {
    reach: spot,
    land(stage, tile) {
      reshape(stage, tile, TileType.ChainFoot);
      const item = stage.entities.at(tile, "item");
      if (item) settleItem(stage, item);
    },
  },
  slab: { reach: spot, land: (stage, tile) => strikeFromAbove(stage, tile, stage.rules.numbers.slabDamage, "fall") },
  note: { reach: spot, land: gatherUnder },
  "cave-in": { reach: around, land: collapse },
};
