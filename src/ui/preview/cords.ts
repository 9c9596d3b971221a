// What hangs on cords over this floor, and what a pull would do.

import { isMonsterId } from "../../content/monsters";
import { keepingLast } from "../../data/cached";
import type { Command } from "../../game/command";
import { cordsOf, foreseen, type Prediction } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { includes, type Point, same } from "../../map/geometry";
import { clauses, tallied } from "../text";
import { bearing, nameOf, several } from "../words/names";
import { fatesOf, fatesText } from "./fates";

export const cordsInSight = keepingLast(cordsOf);

export function pullAt({ x, y }: Point): Command {
  return { type: "pull", target: { x, y } };
}

/** The tiles whose cords can be pulled from here, those that would do something first. */
export const pullable = keepingLast((view: PlayerView): Point[] => {
  const tiles = cordsInSight(view)
    .map(({ at }) => at)
    .filter((at, index, all) => !includes(all.slice(0, index), at) && foreseen(view, pullAt(at)).ok);
  return tiles.sort((a, b) => Number(!pullToll(view, a)) - Number(!pullToll(view, b)));
});

export function hurtsPuller({ own }: Prediction): boolean {
  return own.some((event) => (event.type === "hurt" || event.type === "afflicted") && event.who.kind === "player");
}

/** "the rat takes 6 and dies". Nothing, if it would touch no monster and free no prize. */
export function pullToll(view: PlayerView, at: Point): string | undefined {
  const result = foreseen(view, pullAt(at));
  if (!result.ok) return undefined;
  const fates = fatesOf(result.own, view.rules).filter(
    ({ who, words }) => isMonsterId(who.kind) || words.has("is freed"),
  );
  const under = cordsInSight(view).flatMap((cord) => (same(cord.at, at) ? cord.tiles : []));
  const wetted = view.monsters.filter(({ position }) => includes(under, position));
  return (
    clauses(fatesText(fates)) ||
    (wetted.length > 0 ? `it lands on ${several(wetted.map(({ monster }) => nameOf(monster)))}` : undefined)
  );
}

/** For the screen reader, which cannot see the tiles that each would hit. */
export function cordTexts(view: PlayerView): string[] {
  const { position } = view.player;
  return cordsInSight(view).map(({ at, load, tiles }) => {
    const under = [
      ...(includes(tiles, position) ? ["you"] : []),
      ...view.monsters.flatMap((monster) => (includes(tiles, monster.position) ? nameOf(monster.monster) : [])),
    ];
    return `Hanging ${nameOf(load)}, ${bearing(position, at)}. Under it: ${tallied(under) || "nobody"}.`;
  });
}
