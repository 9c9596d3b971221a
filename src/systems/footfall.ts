import { type Point, same } from "../map/geometry";
import { HOLES, TileType } from "../map/tile";
import { type Cause, type Creature, cure, isCreature, isMonster, type Thing } from "./components";
import { who } from "./events";
import { fall } from "./falling";
import { holdsFast, openFloor } from "./ground";
import { reshape } from "./reshape";
import type { Stage } from "./stage";

/** Moves something onto a tile, and lets the tile do what it does. `forced` is for all that is not walking. */
export function enter(stage: Stage, thing: Thing, tile: Point, forced: boolean = false): void {
  const { map } = stage;
  const type = map.typeAt(tile);
  const from = thing.position;
  thing.position = { x: tile.x, y: tile.y };
  if (type === TileType.Door) map.set(tile, TileType.OpenDoor);
  // Out of the dark, it is seen to appear: where it came from is not known.
  const to = thing.position;
  stage.emit({ type: "moved", who: who(thing), from: stage.witnesses(from) ? from : to, to, forced }, thing);
  if (!stage.has(thing) || !same(thing.position, tile)) return;
  if (stage.is(thing, "flies")) {
    if (stage.rules.terrain[type].fumes && isCreature(thing)) suffer(stage, thing);
  } else if (HOLES[type]) {
    fall(stage, thing);
  } else if (isCreature(thing)) {
    tread(stage, thing, type, forced);
  } else if (thing.bomb && type === TileType.Water) {
    stage.report({ type: "doused", who: who(thing) });
    stage.entities.destroy(thing);
  }
}

function tread(stage: Stage, creature: Creature, type: TileType, forced: boolean): void {
  const tile = creature.position;
  if (type === TileType.Cracked && (forced || stage.is(creature, "heavy"))) openFloor(stage, tile);
  else if (
    type === TileType.Trapdoor &&
    isMonster(creature) &&
    (stage.rowOf(creature).boss || !holdsFast(stage, creature))
  )
    openFloor(stage, tile);
  else if (type === TileType.Grass && !stage.is(creature, "skulks")) stage.map.set(tile, TileType.Trampled);
  else if (type === TileType.Burrow && creature === stage.player) reshape(stage, tile, TileType.Rubble);
  else if (type === TileType.Water) soak(stage, creature);
  else if (type !== TileType.Web) suffer(stage, creature);
  else if (!stage.is(creature, "webwalker")) {
    suffer(stage, creature);
    stage.map.set(tile, TileType.Floor);
  }
}

function soak(stage: Stage, creature: Creature): void {
  if (creature.conditions.burning) {
    cure(creature, "burning");
    stage.report({ type: "doused", who: who(creature) });
  }
}

/** Does to a creature what the tile under it does to whoever enters. */
export function suffer(stage: Stage, creature: Creature): void {
  const { position } = creature;
  const type = stage.map.typeAt(position);
  const { onEnter } = stage.rules.terrain[type];
  if (!onEnter) return;
  const cause: Cause = type === TileType.Pit ? "pit" : "spikes";
  const doing = { cause, origin: position, target: position };
  stage.queue.add({ of: "effects", effects: onEnter, doing, victim: creature });
}

/** Water takes half the strength from whoever stands in it and cannot swim. */
export function wading(stage: Stage, creature: Creature, damage: number): number {
  const wades =
    stage.map.typeAt(creature.position) === TileType.Water &&
    !stage.is(creature, "swims") &&
    !stage.is(creature, "flies");
  return wades ? Math.ceil(damage / 2) : damage;
}
