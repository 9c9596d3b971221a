import type { Form } from "../content/effects";
import { GEAR, type GearId, isAimed } from "../content/items";
import { OPEN_AIR } from "../content/terrain";
import { distance, line, type Point } from "../map/geometry";
import { type AimProblem, atCreature, atOpenTile } from "./aim";
import { perform } from "./deeds";
import { ruleOf } from "./effects";
import type { Plan } from "./events";
import { isHarried } from "./hands";
import { gather, spend } from "./pack";
import type { Stage } from "./stage";

/** Ropes and what flies in a line need one that is clear. The rest is lobbed, and reaches whatever is in sight. */
function needsClearLine(kind: GearId): boolean {
  return GEAR[kind].aim === "footing" || GEAR[kind].form === "beam";
}

/** As far as the player knows too, or a preview would refuse what the game allows. */
function isClearTo({ map, knownMap, player }: Stage, target: Point): boolean {
  const between = line(player.position, target).slice(0, -1);
  return between.every((tile) => map.is(tile, OPEN_AIR) && knownMap.is(tile, OPEN_AIR));
}

const SPREADS: readonly Form[] = ["burst", "cross", "earshot"];

export function aimProblem(stage: Stage, kind: GearId, target: Point): AimProblem | undefined {
  const { aim, form, range, effects } = stage.rules.gear[kind];
  const { player } = stage;
  const away = distance(player.position, target);
  // What spreads over an area may be broken at one's own feet.
  if (away === 0 && !SPREADS.includes(form)) return "ownTile";
  if (away > range) return "outOfRange";
  if (!stage.sight.has(target)) return "outOfSight";
  if (needsClearLine(kind) && !isClearTo(stage, target)) return "noClearLine";
  const own = effects.flatMap((effect) => ruleOf(effect).aim ?? []);
  const problems = (own.length > 0 ? own : [aim ? atCreature : atOpenTile]).map((each) => each(stage, target));
  return problems.includes(undefined) ? undefined : problems[0];
}

export function planUse(stage: Stage, index: number, aimedAt: Point | undefined): Plan {
  const { player } = stage;
  const slot = player.hero.pack[index];
  if (!slot) return "emptySlot";
  if (slot.count === 0) return "noCharges";
  if (player.hero.load && isAimed(slot.kind)) return "handsFull";
  const gear = stage.rules.gear[slot.kind];
  const origin = player.position;
  const target = isAimed(slot.kind) ? aimedAt : origin;
  if (!target || (isAimed(slot.kind) && aimProblem(stage, slot.kind, target))) return "badTarget";
  if (gear.effects.some((effect) => ruleOf(effect).isIdle?.(stage, player))) return "unhurt";
  if (slot.kind === "draught" && isHarried(stage)) return "harried";
  return () => {
    spend(stage, index);
    stage.report({ type: "used", item: slot.kind });
    perform(stage, gear, { cause: "player", actor: player, origin, target });
    if (player.position !== origin) gather(stage);
  };
}
