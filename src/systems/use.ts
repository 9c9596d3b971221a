import type { Effect, Form } from "../content/effects";
import { GEAR, type GearId, isAimed } from "../content/items";
import { OPEN_AIR, SAFE } from "../content/terrain";
import { distance, line, type Point } from "../map/geometry";
import { TileType } from "../map/tile";
import { inArena } from "../world/zone";
import { perform } from "./deeds";
import type { Plan } from "./events";
import { isWithinWalk } from "./force";
import { canDig } from "./ground";
import { gather, spend } from "./pack";
import type { Stage } from "./stage";
import { tumbleEnd } from "./verbs";

/** Ropes and what flies in a line need one that is clear. The rest is lobbed, and reaches whatever is in sight. */
function needsClearLine(kind: GearId): boolean {
  return GEAR[kind].aim === "footing" || GEAR[kind].form === "beam";
}

function isClearTo({ map, player }: Stage, target: Point): boolean {
  const between = line(player.position, target).slice(0, -1);
  return between.every((tile) => map.is(tile, OPEN_AIR));
}

const SPREADS: readonly Form[] = ["burst", "cross", "earshot"];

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

export function aimProblem(stage: Stage, kind: GearId, target: Point): AimProblem | undefined {
  const { aim, form, range, effects } = stage.rules.gear[kind];
  const { map, player } = stage;
  const away = distance(player.position, target);
  // What spreads over an area may be broken at one's own feet.
  if (away === 0 && !SPREADS.includes(form)) return "ownTile";
  if (away > range) return "outOfRange";
  if (!stage.sight.has(target)) return "outOfSight";
  if (needsClearLine(kind) && !isClearTo(stage, target)) return "noClearLine";
  const does = (...deeds: Effect["do"][]): boolean => effects.some((effect) => deeds.includes(effect.do));
  if (does("delve") && away === 0) return "ownTile";
  if (does("dig", "delve")) return canDig(stage, target) ? undefined : "notDiggable";
  if (does("tumble") && stage.creatureAt(target) && !tumbleEnd(stage, target)) return "noFooting";
  if (aim === "creature") return stage.creatureAt(target) ? undefined : "noMonster";
  if (aim !== "footing") return map.is(target, OPEN_AIR) && map.typeAt(target) !== TileType.Lake ? undefined : "solid";
  if (map.typeAt(target) === TileType.Hole && does("hang")) return undefined;
  if (!map.is(target, SAFE) || stage.bodyAt(target)) return "noFooting";
  const crossesThreshold = inArena(stage.floor, target) !== inArena(stage.floor, player.position);
  return isWithinWalk(stage, target) && !crossesThreshold ? undefined : "noWayBack";
}

export function planUse(stage: Stage, index: number, aimedAt: Point | undefined): Plan {
  const { player } = stage;
  const slot = player.hero.pack[index];
  if (!slot) return "emptySlot";
  if (slot.count === 0) return "noCharges";
  const gear = stage.rules.gear[slot.kind];
  const origin = player.position;
  const target = isAimed(slot.kind) ? aimedAt : origin;
  if (!target || (isAimed(slot.kind) && aimProblem(stage, slot.kind, target))) return "badTarget";
  if (gear.effects[0]?.do === "heal" && player.health.current === player.health.max) return "unhurt";
  return () => {
    spend(stage, index);
    stage.report({ type: "used", item: slot.kind });
    perform(stage, gear, { cause: "player", actor: player, origin, target });
    if (player.position !== origin) gather(stage);
  };
}
