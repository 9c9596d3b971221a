import { neighbours } from "../map/geometry";
import { TileType } from "../map/tile";
import { isCreature } from "./components";
import { suffer } from "./footfall";
import { lay } from "./ground";
import type { Stage } from "./stage";

/** Fire and gas act on whoever stayed in them. What appeared this turn waits for the next, so it is seen first. */
export function runFumes(stage: Stage): void {
  for (const patch of stage.floor.patches) {
    const creature = patch.born < stage.floor.clock ? stage.creatureAt(patch) : undefined;
    if (creature) suffer(stage, creature);
  }
}

/** Fire spreads a tile a turn, and fire and gas fade. */
export function runFire(stage: Stage): void {
  const { floor, map } = stage;
  const fires = floor.patches.filter((patch) => patch.born < floor.clock && map.typeAt(patch) === TileType.Fire);
  const burning = stage.entities.all().filter((thing) => isCreature(thing) && thing.conditions.burning);
  for (const tile of [...fires.flatMap((fire) => neighbours(fire)), ...burning.map((thing) => thing.position)]) {
    if (stage.rules.terrain[map.typeAt(tile)].flammable) lay(stage, tile, TileType.Fire);
  }
  if (floor.patches.length === 0) return;
  floor.patches = floor.patches.filter((patch) => {
    const fades = floor.clock - patch.born >= (stage.rules.terrain[map.typeAt(patch)].lasts ?? 0);
    if (fades) map.set(patch, patch.leaves);
    return !fades;
  });
}
