import { type Floor, SHAFT } from "../ecs/components";
import type { World } from "../ecs/world";
import { same } from "../map/geometry";
import type { Components, Thing } from "../systems/components";

/** What has left one of a zone's floors and has yet to land on the next. */
export function shaftOf(world: World<Components>, zoneId: string): readonly Thing[] {
  return world.on({ zoneId, floorIndex: SHAFT }).all();
}

export function seenFalling(world: World<Components>, zoneId: string): Thing[] {
  return shaftOf(world, zoneId).filter((thing) => !thing.falling?.unseen);
}

/** Puts something at the back of its zone's queue, leaving the frozen floor that it is bound for untouched. */
function send(world: World<Components>, thing: Thing, seen: boolean, toDepth: number): void {
  const { zoneId } = thing.floor;
  const order = 1 + Math.max(0, ...shaftOf(world, zoneId).map((other) => other.falling?.order ?? 0));
  thing.falling = { toDepth, order, ...(!seen && { unseen: true }) };
  world.transfer(thing, { zoneId, floorIndex: SHAFT });
}

export function sendDown(world: World<Components>, thing: Thing, seen: boolean): void {
  send(world, thing, seen, thing.floor.floorIndex + 1);
}

/** Fumes that follow others up the same hole add nothing, so a long fire cannot fill the queue. */
export function sendUp(world: World<Components>, thing: Thing, seen: boolean): void {
  const toDepth = thing.floor.floorIndex - 1;
  const isTwin = ({ weight, position, falling }: Thing): boolean =>
    weight === thing.weight && falling?.toDepth === toDepth && same(position, thing.position);
  if (shaftOf(world, thing.floor.zoneId).some(isTwin)) world.on(thing.floor).destroy(thing);
  else send(world, thing, seen, toDepth);
}

export function inOrder(things: readonly Thing[]): Thing[] {
  return things.toSorted((a, b) => (a.falling?.order ?? 0) - (b.falling?.order ?? 0));
}

/** What is to land on a floor, in the order in which it fell. */
export function queueFor(world: World<Components>, { zoneId, floorIndex }: Floor): Thing[] {
  return inOrder(shaftOf(world, zoneId).filter((thing) => thing.falling?.toDepth === floorIndex));
}
