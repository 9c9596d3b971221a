// The effects that are the heroes' own verbs.

import { cheapest, directionTo, distance, includes, line, type Point, same, thingAt } from "../map/geometry";
import { HOLES, TileType, WALKABLE } from "../map/tile";
import { cure, type Monster } from "./components";
import { afflict, stagger } from "./conditions";
import { who } from "./events";
import { dropWeight } from "./falling";
import { ignite } from "./fire";
import { enter } from "./footfall";
import { drag, isStopped, isWithinWalk, push, tilesBeyond } from "./force";
import { crack, dig, lay, layAll } from "./ground";
import { shrugs } from "./posts";
import { nearestFreeTile } from "./spawn";
import type { Stage } from "./stage";

const SCATTER = 2;
/** The turn of the note and the next, so that the heap is still there to be struck. */
const ENTRANCED = 2;

/** Opens the floor at the target, and cracks it all round, except under the player. Bare floor goes down as a slab. */
export function delve(stage: Stage, target: Point, tiles: readonly Point[]): void {
  const isBare = !stage.bodyAt(target);
  dig(stage, target);
  if (isBare && stage.map.typeAt(target) === TileType.Hole) dropWeight(stage, target, "slab");
  for (const tile of tiles) {
    const isSpared = same(tile, target) || same(tile, stage.player.position);
    if (!isSpared && stage.map.typeAt(tile) !== TileType.Cracked) crack(stage, tile);
  }
}

/** Where a tumble over this tile comes down: straight beyond it if that is safe, or else to one side. */
export function tumbleEnd(stage: Stage, over: Point): Point | undefined {
  const { map, player, rules } = stage;
  const ends = tilesBeyond(over, directionTo(player.position, over)).filter(
    (tile) => stage.wasShown(tile) && map.is(tile, WALKABLE) && !stage.bodyAt(tile) && isWithinWalk(stage, tile),
  );
  return cheapest(ends, (tile) => (rules.terrain[map.typeAt(tile)].hazard ? 1 : 0));
}

export function tumble(stage: Stage, over: Point): void {
  const end = tumbleEnd(stage, over);
  if (!end) return;
  cure(stage.player, "stuck");
  enter(stage, stage.player, end);
}

/** Lights oil, or pours it where there is none. Down a hole it does both. */
export function kindle(stage: Stage, target: Point, tiles: readonly Point[]): void {
  if (stage.map.is(target, HOLES)) {
    dropWeight(stage, target, "running oil");
    dropWeight(stage, target, "falling fire");
  } else if (stage.map.typeAt(target) === TileType.Oil) ignite(stage, [target]);
  else pour(stage, target, tiles);
}

/** The monster in the middle slips, or it would have walked off the oil before that could be lit. */
function pour(stage: Stage, target: Point, tiles: readonly Point[]): void {
  lay(stage, target, TileType.Oil);
  const slips = stage.map.typeAt(target) === TileType.Oil;
  // The pool may run straight down a hole.
  layAll(stage, tiles, TileType.Oil);
  const monster = thingAt(stage.monsters(), target);
  if (monster && slips) stagger(stage, monster);
}

/** A note draws those who hear it, or scatters them if it is played at the player's feet. */
export function pipe(stage: Stage, target: Point, tiles: readonly Point[]): void {
  const hearers = stage
    .monsters()
    .filter((monster) => stage.wasShown(monster.position) && includes(tiles, monster.position))
    .filter((monster) => !stage.is(monster, "rooted"))
    .sort((a, b) => distance(a.position, target) - distance(b.position, target));
  const scatters = same(target, stage.player.position);
  for (const monster of scatters ? hearers.toReversed() : hearers) {
    if (!stage.has(monster)) continue;
    if (scatters) push(stage, monster, directionTo(target, monster.position), SCATTER);
    else lure(stage, monster, target);
  }
  if (stage.map.is(target, HOLES)) dropWeight(stage, target, "note");
}

/** It walks through anything but a hole, and stands entranced. */
function lure(stage: Stage, monster: Monster, to: Point): void {
  if (shrugs(stage, monster)) return;
  stage.emit({ type: "pulled", who: who(monster) }, monster);
  for (const tile of line(monster.position, to)) {
    const halts = !stage.wasShown(tile) || stage.map.is(tile, HOLES) || isStopped(stage, monster, tile);
    if (!stage.has(monster) || halts || !drag(stage, monster, tile)) break;
  }
  if (!stage.has(monster) || monster.conditions.braced) return;
  stagger(stage, monster);
  afflict(stage, monster, "stuck", ENTRANCED);
}

/** A note from above: the whole room gathers under the hole, the strongest in the middle, asleep or not. */
export function gatherUnder(stage: Stage, tile: Point): void {
  const hearers = stage.monsters().filter((each) => stage.isInBounds(each.position) && !stage.is(each, "rooted"));
  const ranked = hearers.toSorted((a, b) => b.health.max - a.health.max);
  const places = ranked.map(({ position }) => position);
  for (const monster of ranked) monster.position = stage.floor.entry;
  ranked.forEach((monster, rank) => {
    const from = places[rank] ?? tile;
    const to = nearestFreeTile(stage, tile) ?? from;
    monster.position = to;
    monster.windUp = undefined;
    stage.report({ type: "moved", who: who(monster), from, to, forced: false });
  });
}
