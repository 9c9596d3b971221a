import { routeTo } from "../../../auto/routes";
import { SAFE } from "../../../content/terrain";
import type { PlayerView } from "../../../game/view";
import { type Direction, directionTo, distance, neighbours, type Point, same, toward } from "../../../map/geometry";
import { underfoot } from "../../advice/hints";
import type { Controls } from "../../mode";
import type { Pointed } from "../../picture";
import { blowsOf } from "../../preview/blows";
import { moveCostsOf } from "../../preview/move-costs";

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
    if (step) approach(controls, directionTo(position, step));
    else controls.travel({ to: "tile", at: tile });
  } else {
    controls.travel({ to: "tile", at: beside(view, tile) ?? tile });
  }
}

/** Pointing at a monster out of reach does not show what the step toward it costs, so it is taken only if it is free. */
function approach(controls: Controls, direction: Direction): void {
  const damage = moveCostsOf(controls.view).moves[direction]?.damage ?? 0;
  if (damage === 0) controls.attempt({ type: "move", direction });
  else
    controls.say(
      `A step ${direction} would cost ${damage} health. ${controls.theme.look.touch ? "The pad takes it" : "Click the tile beside you to take it"}.`,
      "warning",
    );
}

/** What cannot be stood on but can be used, such as a hole or a boulder, is walked up to. */
function beside(view: PlayerView, tile: Point): Point | undefined {
  const { gap, brittle, onTopple } = view.rules.terrain[view.map.typeAt(tile)];
  if (view.map.is(tile, SAFE) || !(gap || brittle || onTopple)) return undefined;
  return routeTo(view, neighbours(tile))?.at(-1);
}
