import { keepingLast } from "../../data/cached";
import { foreseen, isBlow, lands } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { cheapest, DIRECTIONS, type Direction, distance, same, toward } from "../../map/geometry";
import type { Monster } from "../../systems/components";

interface Blow {
  readonly direction: Direction;
  readonly monster: Monster;
  readonly isBlocked: boolean;
  readonly damage: number;
}

/** The moves that would strike a monster straight ahead. A step that cuts in passing is still a step. */
export function blowsOf(view: PlayerView): Blow[] {
  const { position } = view.player;
  const near = view.monsters.filter((monster) => distance(monster.position, position) <= 2);
  return DIRECTIONS.flatMap((direction) => {
    const [monster] = [1, 2].flatMap((tiles) =>
      near.filter((each) => same(each.position, toward(position, direction, tiles))),
    );
    const move = monster && foreseen(view, { type: "move", direction });
    if (!monster || !move?.ok || !isBlow(move)) return [];
    const meetsIt = move.own.some(
      (event) => (event.type === "hurt" || event.type === "blocked") && event.who.id === monster.id,
    );
    return meetsIt ? { direction, monster, isBlocked: !lands(move), damage: move.damage } : [];
  });
}

/** The blow that lands and costs least, on the weakest. */
export const bestBlow = keepingLast((view: PlayerView): Blow | undefined => {
  return cheapest(
    blowsOf(view),
    ({ isBlocked, damage, monster }) => Number(isBlocked) * 1e6 + damage * 1e3 + monster.health.current,
  );
});
