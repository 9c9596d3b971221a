import { SAFE_GROUND } from "../content/terrain";
import { cheapest, distance, type Point, pointsOf, same, squaredDistance } from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import { explode } from "./bombs";
import { type Bomb, isCreature, type Thing } from "./components";
import { hurt } from "./damage";
import { perform } from "./deeds";
import { who } from "./events";
import { lay } from "./ground";
import { makeRoom, settleItem } from "./spawn";
import type { Stage } from "./stage";

/** The room tile nearest to the point under a hole: never beside the stairs, nor in the boss's arena. */
export function landingUnder(stage: Stage, hole: Point, clearOf: Point): Point {
  const { rooms, arena, stairsUp, stairsDown, entry } = stage.floor;
  const walk = stage.map.distancesFrom(entry, WALKABLE);
  const suits = (tile: Point): boolean =>
    stage.map.is(tile, SAFE_GROUND) &&
    walk.reaches(tile) &&
    [stairsUp, stairsDown, clearOf].every((spot) => !spot || distance(spot, tile) > 1);
  const tiles = rooms.filter((room) => !arena || !same(room, arena.room)).flatMap(pointsOf);
  return cheapest(tiles.filter(suits), (tile) => squaredDistance(tile, hole)) ?? entry;
}

/** Brings down something that has just been moved to this floor, still at the position of its hole. */
export function land(stage: Stage, thing: Thing): void {
  if (thing.weight === "counterweight") {
    dropCounterweight(stage, thing);
    return;
  }
  const tile = landingUnder(stage, thing.position, stage.player.position);
  const underneath = stage.entities
    .all()
    .filter(isCreature)
    .find((other) => other !== thing && same(other.position, tile));
  const isBlast = thing.weight || thing.bomb;
  const hitsSomeone = stage
    .monsters()
    .some((other) => other !== thing && distance(other.position, tile) <= (isBlast ? 1 : 0));
  thing.position = tile;
  if (stage.witnesses(tile)) stage.report({ type: "landed", who: who(thing) });
  else if (!thing.item) stage.report({ type: "heard", sound: hitsSomeone ? "crush" : "landing" });

  if (thing.item) {
    settleItem(stage, thing);
  } else if (isBomb(thing)) {
    explode(stage, thing);
  } else if (isCreature(thing)) {
    makeRoom(stage, tile, thing);
    if (underneath) hurt(stage, underneath, stage.rules.numbers.crushDamage, "fall", "crush");
    hurt(stage, thing, stage.rules.numbers.fallDamage, "fall");
  } else {
    stage.entities.destroy(thing);
    perform(stage, stage.rules.deeds.boulder, { cause: "boulder", origin: tile, target: tile });
    lay(stage, tile, TileType.Boulder);
  }
}

/** Gives the player the tile that they arrive on. Whoever stood there is moved, and hurt if it was by a jump. */
export function touchDown(stage: Stage, jumped: boolean): void {
  const { player } = stage;
  const underneath = stage.monsters().find((monster) => same(monster.position, player.position));
  makeRoom(stage, player.position, player);
  if (underneath && jumped) hurt(stage, underneath, stage.rules.numbers.crushDamage, "fall", "stamp");
}

function isBomb(thing: Thing): thing is Bomb {
  return thing.bomb !== undefined;
}

function dropCounterweight(stage: Stage, weight: Thing): void {
  stage.entities.destroy(weight);
  const boss = stage.monsters().find((monster) => stage.rowOf(monster).boss);
  if (!boss) return;
  stage.report({ type: "heard", sound: "counterweight" });
  hurt(stage, boss, stage.rules.numbers.counterweightDamage, "counterweight");
}
