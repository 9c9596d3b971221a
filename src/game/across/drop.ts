import { dequal } from "dequal";
import { type ItemId, isItemId } from "../../content/items";
import type { Point } from "../../map/geometry";
import type { TileType } from "../../map/tile";
import type { Thing } from "../../systems/components";
import type { GameEvent, Who } from "../../systems/events";
import { who } from "../../systems/events";
import type { Scene } from "../view";
import type { Dweller } from "./landed";
import { dwellersOf, happened, type Landed, landedBelow, roomThrough, roomUnder } from "./landed";

/** What the things that one turn sends down will do below, on top of what was already on its way. */
export interface Drop {
  readonly things: readonly { readonly kind: Who["kind"]; readonly attack?: string; readonly hung?: true }[];
  /** False if some go into a room that has not been seen into. What those do is left out. */
  readonly known: boolean;
  /** How far the farthest of them falls: 1, or more where holes line up. */
  readonly floors: number;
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
    if (before[cell] === after[cell]) continue;
    const [was = 0, is = 0] = [before[cell], after[cell]];
    gains.set(is, (gains.get(is) ?? 0) + 1).set(was, (gains.get(was) ?? 0) - 1);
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
  const olds = landedBelow(before);
  const pairs = landedBelow(after).flatMap((now, index) => {
    const old = olds[index];
    return old && old !== now ? { old, now } : [];
  });
  /** What has fallen on from a floor because of these things. */
  const onward = ({ old, now }: { old: Landed; now: Landed }): Thing[] => now.sent.slice(old.sent.length);
  const isSent = ({ id }: Thing): boolean => sent.some((thing) => thing.id === id);
  const known =
    sent.every(({ position }) => roomUnder(before, position)) &&
    pairs.every((pair) => {
      const { floor, deeper } = pair.now.glimpse;
      return onward(pair).every(
        (thing) => !isSent(thing) || !thing.plunged || roomThrough(floor, deeper, thing.position),
      );
    });
  const [was, is] = [
    pairs.flatMap(({ old }) => dwellersOf(old.stage)),
    pairs.flatMap(({ now }) => dwellersOf(now.stage)),
  ];
  const changes = [...new Set([...was, ...is].map(({ id }) => id))]
    .map((id) => ({ before: was.find((each) => each.id === id), after: is.find((each) => each.id === id) }))
    .filter((change) => !dequal(change.before, change.after));
  const left = pairs.flatMap(({ now }) => now.stage.entities.having("item").map(({ id }) => id));
  const fallen = [...sent, ...pairs.flatMap(onward)];
  const events = pairs.flatMap(({ now }) => eventsOf(fallen, now.stage.events));
  return {
    things,
    known,
    floors: 1 + Math.max(0, ...pairs.flatMap(onward).map(({ plunged = 0 }) => plunged)),
    beyond: pairs.some(({ old, now }) => now.stage.beyond > old.stage.beyond),
    changes,
    tiles: events.flatMap((event) => (event.type === "landed" || event.type === "hung" ? event.tiles : [])),
    events,
    freed: events.flatMap((event) => (event.type === "freed" && isItemId(event.who.kind) ? event.who.kind : [])),
    ruined: pairs.flatMap(({ old }) =>
      old.stage.entities.having("item").flatMap(({ id, item }) => (left.includes(id) ? [] : item.kind)),
    ),
    laid: [...new Set(pairs.flatMap(({ old, now }) => gained(old.stage.map.tiles, now.stage.map.tiles)))],
    unbolts: pairs.some(
      ({ old, now }) => happened(now.stage, "unbolted").length > happened(old.stage, "unbolted").length,
    ),
  };
}
