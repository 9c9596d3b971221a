import { attackIn } from "../content/monster-row";
import { GROUND, SAFE_GROUND } from "../content/terrain";
import { cheapest, type Point, pointsOf, same, squaredDistance, toward } from "../map/geometry";
import { HOLES, type TileSet, TileType, tileSet } from "../map/tile";
import type { Room } from "../world/zone";
import { shields } from "./answers";
import { areaOf } from "./area";
import { unleash } from "./attacks";
import { explode } from "./bombs";
import { type Bomb, isBomb, isMonster, type Monster, type Thing, type Weight } from "./components";
import { stagger } from "./conditions";
import { flatten, hurt } from "./damage";
import { type Plan, who } from "./events";
import { fall } from "./falling";
import { enter } from "./footfall";
import { lay } from "./ground";
import { ruinItems, strikeCaskets } from "./prizes";
import { inOneRoom, roomAt, roomNearest } from "./rooms";
import { nearestFreeTile, settleItem } from "./spawn";
import type { Stage } from "./stage";
import { around, crash, pelt, WEIGHT_RULES } from "./weights";

// Where what crosses between floors comes down, and what a monster or a bomb does there.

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

/** The room in which something that is on its way will land. A boss keeps to its arena. */
export function roomFor(
  { floor, rules }: Pick<Stage, "floor" | "rules">,
  { monster, position }: Thing,
): Room | undefined {
  return roomNearest(floor, monster && rules.monsters[monster].boss && floor.arena ? floor.arena.room : position);
}

function reachOf(stage: Stage, thing: Thing): Point[] {
  if (thing.weight) return WEIGHT_RULES[thing.weight].reach(stage, thing.position, thing.volume);
  return isBomb(thing) ? around(stage, thing.position) : [thing.position];
}

/** What comes from below, hangs, or is only heard keeps to this floor, hole or no hole. */
const STAYS: readonly Weight[] = ["rising gas", "rising smoke", "cave-in", "chain", "note"];
/** These gain nothing by a long fall. */
const SOFT: readonly Weight[] = ["running water", "running oil", "falling fire", "bait"];

/** Whether something from above finds another hole right under its own. A master keeps to the floor that it chose. */
export function fallsThrough(
  { map, rules }: Pick<Stage, "map" | "rules">,
  { position, weight, held, monster }: Thing,
): boolean {
  const stays = held || (weight && STAYS.includes(weight)) || (monster && rules.monsters[monster].boss);
  return !stays && map.is(position, HOLES);
}

/** Sends it on to the next floor, together with the thing before it if they fell together. */
export function plunge(stage: Stage, thing: Thing, follows: boolean): void {
  thing.plunged = (thing.plunged ?? 0) + 1;
  stage.hasFallen = follows;
  fall(stage, thing);
}

/** Something solid that has fallen so far shakes all round it, shield or no shield. Says whether it did. */
function shake(stage: Stage, { weight, item }: Thing, tile: Point, floors: number): boolean {
  if (floors === 0 || item || (weight && SOFT.includes(weight))) return false;
  for (const victim of stage.creaturesOn(around(stage, tile)))
    hurt(stage, victim, floors * stage.rules.numbers.plungeDamage, "fall", "plunge");
  crash(stage, [tile]);
  return true;
}

/** Brings down something that has just been moved to this floor, still at the position of its hole. Gives where it crashed, if it did. */
export function land(stage: Stage, thing: Thing): Point | undefined {
  const { weight, position: hole } = thing;
  const open = weight === "chain" ? SAFE_GROUND : TAKES_A_FALL;
  const tile = weight === "cave-in" ? hole : tileUnder(stage, hole, open, stage.landingRoom);
  thing.position = tile;
  if (thing.held) {
    stage.report({ type: "hung", who: who(thing), tiles: reachOf(stage, thing) });
    return undefined;
  }
  const isLoud = weight ? WEIGHT_RULES[weight].loud : !thing.item;
  const { plunged = 0 } = thing;
  thing.plunged = undefined;
  const hasCrashed = comeDown(stage, thing).length > 0 && isLoud;
  return shake(stage, thing, tile, plunged) || hasCrashed ? tile : undefined;
}

function comeDown(stage: Stage, thing: Thing): Point[] {
  const tiles = reachOf(stage, thing);
  if (thing.weight) stage.entities.destroy(thing);
  stage.report({ type: "landed", who: who(thing), tiles });
  if (thing.weight) WEIGHT_RULES[thing.weight].land(stage, thing.position, tiles);
  else if (isMonster(thing)) landMonster(stage, thing);
  else if (isBomb(thing)) landBomb(stage, thing, tiles);
  else settleItem(stage, thing);
  return tiles;
}

/** Lets go all that hangs over a tile, in the order in which it was hung. A weight staggers those that it hits. */
export function planPull(stage: Stage, at: Point): Plan {
  const hung = stage.entities.all().filter(({ held, position }) => held === "hung" && same(position, at));
  if (hung.length === 0 || !stage.sight.has(at)) return "noCord";
  if (!inOneRoom(stage.floor, at, stage.player.position)) return "noCord";
  return () => {
    stage.emit({ type: "tugged", at }, stage.player);
    for (const load of hung) {
      const from = stage.events.length;
      const tiles = comeDown(stage, load);
      stage.unsure ||= tiles.some((tile) => !stage.wasShown(tile));
      const isHit = ({ id }: Monster): boolean =>
        stage.events
          .slice(from)
          .some((event) => event.type === "hurt" && event.attack === "drop" && event.who.id === id);
      for (const victim of stage.monsters().filter(isHit)) stagger(stage, victim);
    }
  };
}

/** What is underneath stays where it is, to be hit by the next thing too, and the monster bounces off it. */
function landMonster(stage: Stage, monster: Monster): void {
  const { numbers } = stage.rules;
  const { position: tile, windUp } = monster;
  const underneath = stage.monsters().find((other) => other !== monster && same(other.position, tile));
  monster.windUp = undefined;
  if (underneath) monster.position = nearestFreeTile(stage, tile) ?? tile;
  if (underneath) stage.report({ type: "moved", who: who(monster), from: tile, to: monster.position, forced: true });
  const isWedged = same(monster.position, tile);
  if (underneath && (isWedged || !shields(stage, underneath))) {
    hurt(stage, underneath, numbers.crushDamage, "fall", "crush");
    if (isWedged) flatten(stage, underneath);
    if (stage.has(underneath)) stagger(stage, underneath);
    pelt(stage, [underneath], "fall");
  }
  crash(stage, [tile]);
  stage.queue.add({ of: "event", event: { type: "landed", who: who(monster), tiles: [tile] }, subject: monster });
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

function landBomb(stage: Stage, bomb: Bomb, tiles: readonly Point[]): void {
  if (stage.map.typeAt(bomb.position) === TileType.Water) {
    enter(stage, bomb, bomb.position);
    return;
  }
  ruinItems(stage, tiles);
  explode(stage, bomb);
  strikeCaskets(stage, [bomb.position], "weight");
  pelt(stage, stage.creaturesOn(tiles), "bomb");
}
