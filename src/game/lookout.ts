import { dequal } from "dequal";
import type { Ruleset } from "../content/ruleset";
import { cached } from "../data/cached";
import type { World } from "../ecs/world";
import type { Point } from "../map/geometry";
import type { Components, Thing } from "../systems/components";
import { roomNearest } from "../systems/rooms";
import type { PlayedFloor } from "../systems/stage";
import type { Zone } from "../world/zone";
import { type Glimpse, glimpseOf, openingsOf, roomsBeyond } from "./glimpse";
import { inOrder, seenFalling, shaftOf } from "./shaft";
import { copyOf } from "./snapshot";
import type { PlayerView } from "./view";

/**
 * What the player can see of a zone beyond their floor. It gives the same objects for as long as nothing changes, so
 * that the forecasts made from them are kept.
 */
export class Lookout {
  /** By depth and rooms. */
  private readonly glimpses = new Map<string, Glimpse>();
  private queue: readonly Thing[] = [];

  /** The other floors are frozen, so this is due only when the player leaves theirs. */
  clear(): void {
    this.glimpses.clear();
  }

  from(
    depth: number,
    { id, floors }: Zone<PlayedFloor>,
    world: World<Components>,
    rules: Ruleset,
  ): Pick<PlayerView, "queue" | "below" | "above" | "bossAbove"> {
    const [upper, here, lower] = [floors[depth - 1], floors[depth], floors[depth + 1]];
    const glimpse = (other: PlayedFloor | undefined, used: readonly Point[] = []): Glimpse | undefined => {
      if (!here || !other) return undefined;
      const rooms = roomsBeyond(other, [...openingsOf(here, other, rules), ...used]);
      if (rooms.length === 0) return undefined;
      return cached(this.glimpses, JSON.stringify([other.depth, rooms]), () =>
        glimpseOf(other, world.on({ zoneId: id, floorIndex: other.depth }).all(), rooms),
      );
    };
    // A hole that something was seen to go down still counts once it is plugged.
    const used = seenFalling(world, id).flatMap(({ falling, position }) =>
      falling?.toDepth === depth + 1 ? position : [],
    );
    const below = glimpse(lower, used);
    const hangsInView = ({ falling, position }: Thing): boolean =>
      lower !== undefined &&
      lower.depth === falling?.toDepth &&
      below?.rooms.some((room) => room === roomNearest(lower, position)) === true;
    const queue = inOrder(shaftOf(world, id)).filter((thing) => !thing.falling?.unseen || hangsInView(thing));
    if (!dequal(queue, this.queue)) this.queue = queue.map(copyOf);
    const hasBoss = ({ depth: floorIndex }: PlayedFloor): boolean =>
      world
        .on({ zoneId: id, floorIndex })
        .all()
        .some(({ monster }) => monster === rules.boss);
    return { queue: this.queue, below, above: glimpse(upper), bossAbove: floors.slice(0, depth).some(hasBoss) };
  }
}
