import { cheapest, distance, neighbours, type Point } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Creature } from "./components";
import { who } from "./events";
import { lay } from "./ground";
import { inOneRoom } from "./rooms";
import type { Stage } from "./stage";

/** The burrows in a monster's room. It knows only those that the player does, so that its choice can be foreseen. */
export function burrowsOf(stage: Stage, { position }: Creature): Point[] {
  return stage.map
    .asKnown()
    .find(TileType.Burrow)
    .filter((burrow) => inOneRoom(stage.floor, position, burrow) && distance(burrow, stage.player.position) > 1);
}

/** Comes up at the open burrow farthest from the player, and tall grass grows round it. */
export function burrow(stage: Stage, monster: Creature): void {
  const open = burrowsOf(stage, monster).filter((at) => stage.map.typeAt(at) === TileType.Burrow && !stage.bodyAt(at));
  const exit = cheapest(open, (at) => -distance(at, stage.player.position));
  if (exit) comeUpAt(stage, monster, exit);
}

export function comeUpAt(stage: Stage, monster: Creature, exit: Point): void {
  stage.report({ type: "burrowed", who: who(monster), to: exit });
  monster.position = exit;
  for (const side of neighbours(exit)) {
    const isBare = [TileType.Floor, TileType.Trampled].includes(stage.map.typeAt(side));
    if (isBare && inOneRoom(stage.floor, exit, side) && !stage.bodyAt(side)) lay(stage, side, TileType.Grass);
  }
}
