// Where something can be aimed. Each kind of effect that is particular names one of these in its record.

import { OPEN_AIR, SAFE } from "../content/terrain";
import type { Point } from "../map/geometry";
import { TileType } from "../map/tile";
import { inArena } from "../world/zone";
import { isWithinWalk } from "./force";
import { canDig } from "./ground";
import type { Stage } from "./stage";

export type AimProblem =
  | "ownTile"
  | "outOfRange"
  | "outOfSight"
  | "noClearLine"
  | "noMonster"
  | "solid"
  | "notDiggable"
  | "noFooting"
  | "noWayBack";

/** Says what is wrong with a tile that is in range and in sight, if anything is. */
export type Aim = (stage: Stage, target: Point) => AimProblem | undefined;

export const atOpenTile: Aim = ({ map }, target) =>
  map.is(target, OPEN_AIR) && map.typeAt(target) !== TileType.Lake ? undefined : "solid";

export const atCreature: Aim = (stage, target) => (stage.creatureAt(target) ? undefined : "noMonster");

export const atDiggable: Aim = (stage, target) => (canDig(stage, target) ? undefined : "notDiggable");

export const atFooting: Aim = (stage, target) => {
  const { map, floor, player } = stage;
  if (!map.is(target, SAFE) || stage.bodyAt(target)) return "noFooting";
  const crossesThreshold = inArena(floor, target) !== inArena(floor, player.position);
  return isWithinWalk(stage, target) && !crossesThreshold ? undefined : "noWayBack";
};
