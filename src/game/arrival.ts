import type { ZoneId } from "../content/zones";
import type { World } from "../ecs/world";
import type { Point } from "../map/geometry";
import { landQueue, tileAcross, touchDown } from "../systems/arriving";
import { runArena } from "../systems/boss";
import type { Components } from "../systems/components";
import { drainConsequences } from "../systems/consequences";
import type { Passage } from "../systems/events";
import { runFog } from "../systems/fog";
import { crumbleShrine } from "../systems/interact";
import { runRooms } from "../systems/movement";
import type { Departure, Stage } from "../systems/stage";
import { queueFor } from "./shaft";

/** The other end of a passage: the paired stairs, the way back, or the ground under the hole. */
export function arrivalTile(to: Stage, from: ZoneId, departure: Departure): Point {
  const { by } = departure;
  const { stairsDown, ways, entry } = to.floor;
  if (by === "jump" || by === "climb") return tileAcross(to, departure);
  const { x, y } = (by === "stairsUp" ? stairsDown : ways.find((way) => way.zone === from)) ?? entry;
  return { x, y };
}

/** Lands what has been on its way to this floor, and then the player, whose coming has `shut` some zones. */
export function arrive(
  world: World<Components>,
  stage: Stage,
  by: Passage,
  departure: Departure = { by, at: stage.player.position },
  shut: readonly ZoneId[] = [],
): void {
  const { floor } = stage.player;
  drainConsequences(stage);
  stage.report({ type: "arrived", zone: stage.zone, depth: floor.floorIndex, by });
  for (const zone of shut) stage.report({ type: "shut", zone });
  landQueue(stage, queueFor(world, floor), (thing) => world.transfer(thing, floor));
  touchDown(stage, departure);
  runArena(stage);
  takeIn(stage);
}

/** What the player finds on arriving, before any turn is played. */
export function takeIn(stage: Stage): void {
  crumbleShrine(stage);
  runRooms(stage);
  runFog(stage);
}
