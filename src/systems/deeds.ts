import { type Deed, damageOf, type Effect } from "../content/effects";
import type { Point } from "../map/geometry";
import { areaOf } from "./area";
import { type Creature, isMonster } from "./components";
import { ruleOf } from "./effects";
import type { Doing } from "./queue";
import type { Stage } from "./stage";

/** Does a deed to its area, or to the tiles that were marked for it. */
export function perform(
  stage: Stage,
  deed: Deed,
  doing: Doing,
  tiles: readonly Point[] = areaOf(stage.map, deed, doing.origin, doing.target),
): void {
  const { cause, attack, actor } = doing;
  if ((attack || damageOf(deed.effects) > 0) && [doing.origin, ...tiles].some((tile) => stage.witnesses(tile))) {
    const seen = tiles.filter((tile) => stage.witnesses(tile));
    stage.report({
      type: "struck",
      cause,
      tiles: seen,
      ...(stage.witnesses(doing.origin) && { from: doing.origin }),
      ...(attack && { attack }),
      ...(actor?.monster && { by: actor.id }),
    });
  }
  const reached = tiles.filter((tile) => stage.isInBounds(tile));
  const struck = deed.effects.reduce<readonly Point[]>(
    (area, each) => ruleOf(each).reach?.(stage, area) ?? area,
    reached,
  );
  const victims = deed.form === "self" && actor ? [actor] : stage.creaturesOn(struck);
  applyEffects(
    stage,
    deed.effects,
    doing,
    victims.filter((victim) => victim !== doing.spared),
    reached,
  );
}

export function applyEffects(
  stage: Stage,
  effects: readonly Effect[],
  doing: Doing,
  victims: readonly Creature[],
  tiles: readonly Point[] = [],
): void {
  for (const effect of effects) {
    const rule = ruleOf(effect);
    stage.atOnce(() => {
      for (const victim of rule.farthestFirst ? victims.toReversed() : victims) {
        if (!stage.has(victim) || (stage.isAloft(victim) && !rule.isWelcome?.(effect))) continue;
        rule.toCreature?.(stage, victim, effect, doing);
        if (isMonster(victim)) rule.toMonster?.(stage, victim, effect, doing);
      }
    });
    if (stage.over) continue;
    rule.toArea?.(stage, tiles, effect, doing);
    if (doing.actor && stage.has(doing.actor)) rule.byActor?.(stage, doing.actor, tiles, effect, doing);
  }
}
