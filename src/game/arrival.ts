import { surfaceOf, type ZoneId } from "../content/zones";
import type { World } from "../ecs/world";
import { type Point, same } from "../map/geometry";
import { landQueue, tileAcross, touchDown } from "../systems/arriving";
import { runArena } from "../systems/boss";
import type { Components } from "../systems/components";
import { drainConsequences } from "../systems/consequences";
import type { Passage } from "../systems/events";
import { runFog } from "../systems/fog";
import { crumbleShrine, darkenAltar } from "../systems/interact";
import { rechargeOutdoors, runRooms } from "../systems/movement";
import type { Departure, Stage } from "../systems/stage";
import { queueFor } from "./shaft";
import type { Place } from "./snapshot";

export function destinationOf({ zone, floor }: Stage, { by, at }: Departure): Place {
  switch (by) {
    case "stairsDown":
    case "jump":
      return { zone, depth: floor.depth + 1 };
    case "stairsUp":
    case "climb":
      return { zone, depth: floor.depth - 1 };
    case "altar":
    case "way":
      return { zone: floor.ways.find((way) => same(way, at))?.zone ?? surfaceOf(zone), depth: 0 };
  }
}

/** The other end of a passage: the paired stairs, the way back, or the ground under the hole. */
export function arrivalTile(to: Stage, from: ZoneId, departure: Departure): Point {
  const { by } = departure;
  const { stairsDown, ways, entry } = to.floor;
  if (by === "jump" || by === "climb") return tileAcross(to, departure);
  const { x, y } = (by === "stairsUp" ? stairsDown : ways.find((way) => way.zone === from)) ?? entry;
  return { x, y };
}

/** Lands what has been on its way to this floor, and then the player. */
export function arrive(
  world: World<Components>,
  stage: Stage,
  by: Passage,
  departure: Departure = { by, at: stage.player.position },
): void {
  const { floor } = stage.player;
  drainConsequences(stage);
  stage.report({ type: "arrived", zone: stage.zone, depth: floor.floorIndex, by });
  landQueue(stage, queueFor(world, floor), (thing) => world.transfer(thing, floor));
  touchDown(stage, departure);
  runArena(stage);
  takeIn(stage);
}

/** What the player finds on arriving, before any turn is played. */
export function takeIn(stage: Stage): void {
  darkenAltar(stage);
  crumbleShrine(stage);
  runRooms(stage);
  rechargeOutdoors(stage);
  runFog(stage);
}
