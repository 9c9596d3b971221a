import { SOON_SAFE } from "../../content/terrain";
import type { Command } from "../../game/command";
import type { Scene } from "../../game/view";
import { Distances } from "../../map/distances";
import { cheapest, contains, directionTo, neighbours, type Point, pointsOf, same } from "../../map/geometry";
import { type TileSet, WALKABLE } from "../../map/tile";
import type { Aims } from "./appraise";
import { extend, startOf, type Variation } from "./lookahead";

/** Steps to the nearest of some tiles, if the player can get to one. It leads into the arena only on purpose. */
export function wayTo(
  { floor, player }: Scene,
  goals: readonly Point[],
  footing: TileSet = SOON_SAFE,
): Distances | undefined {
  if (goals.length === 0) return undefined;
  const { arena } = floor;
  const avoid = arena && !contains(arena.room, player.position) ? pointsOf(arena.room) : [];
  const way = new Distances(floor.map.tiles, goals, footing, { avoid });
  return way.reaches(player.position) || neighbours(player.position).some((tile) => way.reaches(tile))
    ? way
    : undefined;
}

/** The same, through hazards if there is no other way. */
export function anyWayTo(scene: Scene, goals: readonly Point[]): Distances | undefined {
  return wayTo(scene, goals) ?? wayTo(scene, goals, WALKABLE);
}

/** One step along a way: round a monster if that is no longer, and otherwise into it. */
export function stepAlong({ player: { position }, monsters }: Scene, way: Distances): Command | undefined {
  const cost = (tile: Point): number =>
    way.at(tile) * 4 +
    (monsters.some((monster) => same(monster.position, tile)) ? 2 : 0) +
    (tile.x !== position.x && tile.y !== position.y ? 1 : 0);
  const tile = way.at(position) === 0 ? undefined : cheapest(neighbours(position), cost);
  return tile && { type: "move", direction: directionTo(position, tile) };
}

/** How it would turn out to walk a way for some turns, or to its end. */
export function rehearse(scene: Scene, way: Distances, turns: number, aims: Aims): Variation {
  let line = startOf(scene);
  for (let turn = 0; turn < turns && !line.over; turn++) {
    const step = stepAlong(line.scene, way);
    const longer = step && extend(line, step, aims);
    if (!longer) break;
    line = longer;
  }
  return line;
}
