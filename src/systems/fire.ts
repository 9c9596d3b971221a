import { POOL } from "../content/phases";
import type { Point } from "../map/geometry";
import { distance, includes, neighbours } from "../map/geometry";
import { TileType } from "../map/tile";
import { phaseRowOf } from "./boss";
import { isCreature, type Monster, type Weight } from "./components";
import { hurt } from "./damage";
import { raise } from "./falling";
import { suffer } from "./footfall";
import { lay } from "./ground";
import { joined } from "./spills";
import type { Stage } from "./stage";
import { spring } from "./traps";

const RISING: Readonly<Partial<Record<TileType, Weight>>> = {
  [TileType.Gas]: "rising gas",
  [TileType.Fire]: "rising smoke",
};

/** Fire and gas act on whoever stayed in them. What appeared this turn waits for the next, so it is seen first. */
export function runFumes(stage: Stage): void {
  for (const patch of stage.floor.patches) {
    const creature = patch.born < stage.floor.clock ? stage.creatureAt(patch) : undefined;
    if (creature) stage.onAccount(patch.byMonster, () => suffer(stage, creature));
  }
}

/** The masters that a pool of oil would catch, if it went up. */
function mastersBy(stage: Stage, oil: readonly Point[]): Monster[] {
  const touches = ({ position }: Monster): boolean => oil.some((tile) => distance(tile, position) <= 1);
  const monsters = oil.length < POOL.least ? [] : stage.monsters();
  return monsters.filter((monster) => phaseRowOf(monster, stage.rules)?.traps.oil && touches(monster));
}

/** Creeping fire would eat such a pool away tile by tile, and the trap with it, so that goes up whole. */
function creepToMaster(stage: Stage, fire: Point): void {
  const oil = joined(neighbours(fire), (tile) => stage.map.typeAt(tile) === TileType.Oil);
  const masters = mastersBy(stage, oil);
  if (masters.length === 0 || !stage.wasShown(fire)) return;
  stage.unsure ||= oil.some((tile) => stage.isInDoubt(tile));
  for (const tile of oil) lay(stage, tile, TileType.Fire);
  for (const master of masters) spring(stage, master, "oil", POOL.each * oil.length);
}

/** Fire spreads a tile a turn, new fumes rise through the holes above them, and fire and gas fade. */
export function runFire(stage: Stage): void {
  const { floor, map } = stage;
  const fires = floor.patches.filter((patch) => patch.born < floor.clock && map.typeAt(patch) === TileType.Fire);
  const burning = stage.entities.all().filter((thing) => isCreature(thing) && thing.conditions.burning);
  const light = (tile: Point, byMonster: boolean | undefined): void => {
    if (stage.rules.terrain[map.typeAt(tile)].flammable)
      stage.onAccount(byMonster, () => lay(stage, tile, TileType.Fire));
  };
  for (const fire of fires) {
    creepToMaster(stage, fire);
    for (const tile of neighbours(fire)) light(tile, fire.byMonster);
  }
  for (const { position, ailedByMonster } of burning) light(position, ailedByMonster);
  if (floor.patches.length === 0) return;
  for (const patch of floor.patches) {
    const fumes = RISING[map.typeAt(patch)];
    if (fumes && patch.born === floor.clock && includes(floor.skylights ?? [], patch)) raise(stage, patch, fumes);
  }
  floor.patches = floor.patches.filter((patch) => {
    const fades = floor.clock - patch.born >= (stage.rules.terrain[map.typeAt(patch)].lasts ?? 0);
    if (fades) map.set(patch, patch.leaves);
    return !fades;
  });
}

/** Oil that runs out of sight may, or may not, come back to a pool that someone stands in. */
function mayFlashBack(stage: Stage, from: readonly Point[], oil: readonly Point[]): boolean {
  if (!oil.some((tile) => neighbours(tile).some((side) => stage.isInDoubt(side)))) return false;
  const sure = joined(from, (tile) => includes(oil, tile) && stage.wasShown(tile));
  return [stage.player, ...stage.monsters()].some(
    ({ position }) =>
      stage.map.typeAt(position) === TileType.Oil && stage.wasShown(position) && !includes(sure, position),
  );
}

/** Fire flashes at once across all the oil that is joined to some tiles. Gives the tiles that caught. */
export function ignite(stage: Stage, from: readonly Point[]): Point[] {
  const oil = joined(from, (tile) => stage.map.typeAt(tile) === TileType.Oil && stage.isInBounds(tile));
  const victims = stage.creaturesOn(oil);
  stage.unsure ||= mayFlashBack(stage, from, oil);
  for (const tile of oil) lay(stage, tile, TileType.Fire);
  for (const master of mastersBy(stage, oil)) spring(stage, master, "oil", POOL.each * oil.length);
  stage.atOnce(() => {
    for (const victim of victims) {
      hurt(stage, victim, stage.rules.numbers.flashDamage, "fire");
      suffer(stage, victim);
    }
  });
  return oil;
}
