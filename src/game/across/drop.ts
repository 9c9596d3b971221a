import { dequal } from "dequal";
import { type ItemId, isItemId } from "../../content/items";
import type { Point } from "../../map/geometry";
import type { TileType } from "../../map/tile";
import type { Thing } from "../../systems/components";
import type { GameEvent, Who } from "../../systems/events";
import { who } from "../../systems/events";
import type { Scene } from "../view";
import type { Dweller } from "./landed";
import { dwellersOf, happened, landedBelow, roomUnder } from "./landed";

/** What the things that one turn sends down will do below, on top of what was already on its way. */
export interface Drop {
  readonly things: readonly { readonly kind: Who["kind"]; readonly attack?: string; readonly hung?: true }[];
  /** False if some go into a room that has not been seen into. What those do is left out. */
  readonly known: boolean;
  /** It is also heard outside the room. */
  readonly beyond: boolean;
  /** Each monster that it changes: `before` is absent for one that arrives or rises, and `after` for one that dies. */
  readonly changes: readonly { readonly before?: Dweller; readonly after?: Dweller }[];
  /** Where they come down, or will when their cord is pulled. */
  readonly tiles: readonly Point[];
  /** What happens in their rooms from the moment that they land, answers and all. */
  readonly events: readonly GameEvent[];
  /** The prizes that it gets out of their caskets, and those that it destroys. */
  readonly freed: readonly ItemId[];
  readonly ruined: readonly ItemId[];
  /** The terrain that there will be more of. */
  readonly laid: readonly TileType[];
  readonly unbolts: boolean;
}

/** The types of tile of which there are more than there were. */
function gained(before: Uint8Array, after: Uint8Array): TileType[] {
  const gains = new Map<TileType, number>();
  for (let cell = 0; cell < after.length; cell++) {
    const [was = 0, is = 0] = [before[cell], after[cell]];
    if (was !== is) gains.set(is, (gains.get(is) ?? 0) + 1).set(was, (gains.get(was) ?? 0) - 1);
  }
  return [...gains].flatMap(([type, gain]) => (gain > 0 ? type : []));
}

/** Each is the last in its room's queue, so all from its landing to the room's sum is its doing. */
function eventsOf(sent: readonly Thing[], all: readonly GameEvent[]): GameEvent[] {
  let isTheirs = false;
  return all.filter((event) => {
    if (event.type === "landed" || event.type === "hung") isTheirs ||= sent.some(({ id }) => id === event.who.id);
    if (event.type === "aftermath") isTheirs = false;
    return isTheirs;
  });
}

/** `after` is what `predict` gave for `before`. Nothing, if nothing went down in between. */
export function forecastDrop(before: Scene, after: Scene): Drop | undefined {
  if (after.queue === before.queue) return undefined;
  const sent = after.queue
    .slice(before.queue.length)
    .filter(({ falling }) => falling?.toDepth === before.floor.depth + 1);
  if (sent.length === 0) return undefined;
  const things = sent.map((thing) => ({
    kind: who(thing).kind,
    attack: thing.windUp?.attack,
    ...(thing.held && { hung: true as const }),
  }));
  const [old, now] = [landedBelow(before), landedBelow(after)];
  const known = sent.every(({ position }) => roomUnder(before, position));
  if (!old || !now)
    return {
      things,
      known,
      beyond: false,
      changes: [],
      tiles: [],
      events: [],
      freed: [],
      ruined: [],
      laid: [],
      unbolts: false,
    };

  const [was, is] = [dwellersOf(old), dwellersOf(now)];
  const changes = [...new Set([...was, ...is].map(({ id }) => id))]
    .map((id) => ({ before: was.find((each) => each.id === id), after: is.find((each) => each.id === id) }))
    .filter((change) => !dequal(change.before, change.after));
  const left = now.entities.having("item").map(({ id }) => id);
  const events = eventsOf(sent, now.events);
  return {
    things,
    known,
    beyond: now.beyond > old.beyond,
    changes,
    tiles: events.flatMap((event) => (event.type === "landed" || event.type === "hung" ? event.tiles : [])),
    events,
    freed: events.flatMap((event) => (event.type === "freed" && isItemId(event.who.kind) ? event.who.kind : [])),
    ruined: old.entities.having("item").flatMap(({ id, item }) => (left.includes(id) ? [] : item.kind)),
    laid: gained(old.map.tiles, now.map.tiles),
    unbolts: happened(now, "unbolted").length > happened(old, "unbolted").length,
  };
}
