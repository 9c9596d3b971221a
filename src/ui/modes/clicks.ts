import { routeTo } from "../../auto/routes";
import { SAFE } from "../../content/terrain";
import type { PlayerView } from "../../game/view";
import { directionTo, distance, neighbours, type Point, same, toward } from "../../map/geometry";
import { underfoot } from "../messages/hints";
import { blowsOf } from "../preview/blows";
import type { Pointed } from "../renderer";
import type { Controls } from "./mode";

/** The tile that the pointer stands for: a monster's row in the sidebar and a cell of the grid each stand for one. */
export function tileOf(view: PlayerView, { tile, monster, direction }: Pointed): Point | undefined {
  const { position } = view.player;
  if (direction) return direction === "stay" ? position : toward(position, direction);
  return tile ?? view.monsters.find(({ id }) => id === monster)?.position;
}

/** A click on the map does the obvious thing: on the player, Enter or a wait; in reach, a move; farther off, a trip. */
export function clickTile(controls: Controls, tile: Point): void {
  const { view } = controls;
  const { position } = view.player;
  const move = (to: Point): void => controls.attempt({ type: "move", direction: directionTo(position, to) });
  if (same(tile, position)) {
    controls.attempt({ type: underfoot(view) ? "interact" : "wait" });
  } else if (distance(tile, position) === 1 || blowsOf(view).some(({ monster }) => same(monster.position, tile))) {
    move(tile);
  } else if (view.monsters.some((monster) => same(monster.position, tile))) {
    // One step at a time, since the monster moves too.
    const [step] = routeTo(view, neighbours(tile)) ?? [];
    if (step) move(step);
    else controls.travel({ to: "tile", at: tile });
  } else {
    controls.travel({ to: "tile", at: beside(view, tile) ?? tile });
  }
}

/** What cannot be stood on but can be used, such as a hole or a boulder, is walked up to. */
function beside(view: PlayerView, tile: Point): Point | undefined {
  const { gap, brittle, onTopple } = view.rules.terrain[view.map.typeAt(tile)];
  if (view.map.is(tile, SAFE) || !(gap || brittle || onTopple)) return undefined;
  return routeTo(view, neighbours(tile))?.at(-1);
}
