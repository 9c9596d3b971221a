import { type Floor, SHAFT } from "../ecs/components";
import type { World } from "../ecs/world";
import { same } from "../map/geometry";
import type { Components, Thing } from "../systems/components";
import type { Place } from "./snapshot";

/** What has left another floor and has yet to land on one of this zone's. */
export function shaftOf(world: World<Components>, zoneId: string): readonly Thing[] {
  return world.on({ zoneId, floorIndex: SHAFT }).all();
}

export function seenFalling(world: World<Components>, zoneId: string): Thing[] {
  return shaftOf(world, zoneId).filter((thing) => !thing.falling?.unseen);
}

export function toFloor({ zone, depth }: Place): Floor {
  return { zoneId: zone, floorIndex: depth };
}

/** Puts something at the back of a zone's queue, leaving the frozen floor that it is bound for untouched. */
export function send(world: World<Components>, thing: Thing, seen: boolean, { zone, depth }: Place): void {
  const order = 1 + Math.max(0, ...shaftOf(world, zone).map((other) => other.falling?.order ?? 0));
  thing.falling = { toDepth: depth, order, ...(!seen && { unseen: true }) };
  world.transfer(thing, { zoneId: zone, floorIndex: SHAFT });
}

/** Fumes that follow others up the same hole add nothing, so a long fire cannot fill the queue. */
export function sendUp(world: World<Components>, thing: Thing, seen: boolean, to: Place): void {
  const isTwin = ({ weight, position, falling }: Thing): boolean =>
    weight === thing.weight && falling?.toDepth === to.depth && same(position, thing.position);
  if (shaftOf(world, to.zone).some(isTwin)) world.on(thing.floor).destroy(thing);
  else send(world, thing, seen, to);
}

export function inOrder(things: readonly Thing[]): Thing[] {
  return things.toSorted((a, b) => (a.falling?.order ?? 0) - (b.falling?.order ?? 0));
}

/** What is to land on a floor, in the order in which it fell. */
export function queueFor(world: World<Components>, { zoneId, floorIndex }: Floor): Thing[] {
  return inOrder(shaftOf(world, zoneId).filter((thing) => thing.falling?.toDepth === floorIndex));
}
