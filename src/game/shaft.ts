import { type Floor, SHAFT } from "../ecs/components";
import type { World } from "../ecs/world";
import type { Components, Thing } from "../systems/components";

/** What has left one of a zone's floors and has yet to land on the next. */
export function shaftOf(world: World<Components>, zoneId: string): readonly Thing[] {
  return world.on({ zoneId, floorIndex: SHAFT }).all();
}

export function seenFalling(world: World<Components>, zoneId: string): Thing[] {
  return shaftOf(world, zoneId).filter((thing) => !thing.falling?.unseen);
}

/** Puts something at the back of its zone's queue, leaving the frozen floor below untouched. */
export function sendDown(world: World<Components>, thing: Thing, seen: boolean): void {
  const { zoneId, floorIndex } = thing.floor;
  const order = 1 + Math.max(0, ...shaftOf(world, zoneId).map((other) => other.falling?.order ?? 0));
  thing.falling = { toDepth: floorIndex + 1, order, ...(!seen && { unseen: true }) };
  world.transfer(thing, { zoneId, floorIndex: SHAFT });
}

/** What is to land on a floor, in the order in which it fell. */
export function queueFor(world: World<Components>, { zoneId, floorIndex }: Floor): Thing[] {
  return shaftOf(world, zoneId)
    .filter((thing) => thing.falling?.toDepth === floorIndex)
    .sort((a, b) => (a.falling?.order ?? 0) - (b.falling?.order ?? 0));
}
