import { keepingLast } from "../../data/cached";
import { forecastDrop } from "../../game/across";
import { verbSlot } from "../../game/candidates";
import type { Command } from "../../game/command";
import { foreseen } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { cheapest, DIRECTIONS, type Direction, directionTo, distance } from "../../map/geometry";
import type { Monster } from "../../systems/components";
import { tollOf } from "./below";

export interface Opening {
  readonly command: Command;
  readonly monster: Monster;
  readonly falls: boolean;
}

/** A shove, or the hero's verb aimed at it, that would be rid of a monster that one blow would not. Of several, the one that costs least. */
export const openingOf = keepingLast((view: PlayerView): Opening | undefined => {
  const { position, hero } = view.player;
  const slot = verbSlot(view);
  const openings = view.monsters.flatMap((monster) => {
    const isBeside = distance(monster.position, position) === 1;
    if (monster.health.current <= view.rules.weapons[hero.weapon].damage && isBeside) return [];
    const shoves: Command[] = isBeside ? [{ type: "shove", direction: directionTo(position, monster.position) }] : [];
    return [...shoves, { type: "use", slot, target: monster.position } as const].flatMap((command) => {
      const result = foreseen(view, command);
      if (!result.ok || result.unsure || result.dies) return [];
      const end = result.own.find(
        (event) => (event.type === "fell" || event.type === "died") && event.who.id === monster.id,
      );
      return end ? { command, monster, falls: end.type === "fell", damage: result.damage } : [];
    });
  });
  return cheapest(openings, ({ damage }) => damage);
});

/** A shove that would send something down on to a monster below, and what that would do. */
export function dropOf(view: PlayerView): { readonly direction: Direction; readonly toll: string } | undefined {
  for (const direction of DIRECTIONS) {
    const result = foreseen(view, { type: "shove", direction });
    const drop = result.ok && !result.dies ? forecastDrop(view, result.after) : undefined;
    const harms = drop?.changes.some(({ before, after }) => before && (after?.health ?? 0) < before.health);
    const [toll] = drop && harms ? tollOf(drop).told : [];
    if (toll) return { direction, toll };
  }
  return undefined;
}
