import type { Trait } from "../content/monster-row";
import { hasTrait } from "../content/monsters";
import { TERRAIN } from "../content/terrain";
import type { Point } from "../map/geometry";
import { TileType } from "../map/tile";
import { type Cause, type Creature, isCreature, type Thing } from "./components";
import { cure } from "./conditions";
import { hurt } from "./damage";
import { applyEffects } from "./deeds";
import { who } from "./events";
import { fall } from "./falling";
import { openFloor } from "./ground";
import type { Stage } from "./stage";

const QUENCHING_DAMAGE = 4;

export function is(thing: Thing, trait: Trait): boolean {
  return thing.monster !== undefined && hasTrait(thing.monster, trait);
}

/** Moves something onto a tile, and lets the tile do what it does. `forced` is for all that is not walking. */
export function enter(stage: Stage, thing: Thing, tile: Point, forced: boolean = false): void {
  const { map } = stage;
  const type = map.typeAt(tile);
  thing.position = { x: tile.x, y: tile.y };
  if (type === TileType.Door) map.set(tile, TileType.OpenDoor);
  if (is(thing, "flies")) {
    if (TERRAIN[type].fumes && isCreature(thing)) suffer(stage, thing);
  } else if (type === TileType.Hole) {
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
  if (type === TileType.Cracked && (forced || is(creature, "heavy"))) openFloor(stage, tile);
  else if (type === TileType.Grass && !is(creature, "skulks")) stage.map.set(tile, TileType.Trampled);
  else if (type === TileType.Water) soak(stage, creature);
  else if (type !== TileType.Web) suffer(stage, creature);
  else if (!is(creature, "webwalker")) {
    suffer(stage, creature);
    stage.map.set(tile, TileType.Floor);
  }
}

function soak(stage: Stage, creature: Creature): void {
  if (creature.conditions.burning) {
    cure(creature, "burning");
    stage.report({ type: "doused", who: who(creature) });
  }
  if (is(creature, "fireproof")) hurt(stage, creature, QUENCHING_DAMAGE, "water");
}

/** Does to a creature what the tile under it does to whoever enters. */
export function suffer(stage: Stage, creature: Creature): void {
  const { position } = creature;
  const type = stage.map.typeAt(position);
  const { onEnter } = TERRAIN[type];
  if (!onEnter) return;
  const cause: Cause = type === TileType.Pit ? "pit" : "spikes";
  applyEffects(stage, onEnter, { cause, origin: position, target: position }, [creature]);
}

/** Water takes half the strength from whoever stands in it and cannot swim. */
export function wading(stage: Stage, creature: Creature, damage: number): number {
  const wades =
    stage.map.typeAt(creature.position) === TileType.Water && !is(creature, "swims") && !is(creature, "flies");
  return wades ? Math.ceil(damage / 2) : damage;
}
