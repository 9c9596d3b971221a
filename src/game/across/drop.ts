import { dequal } from "dequal";
import type { ItemId } from "../../content/items";
import type { TileType } from "../../map/tile";
import type { Who } from "../../systems/events";
import { who } from "../../systems/events";
import type { Scene } from "../view";
import type { Dweller } from "./landed";
import { dwellersOf, happened, landedBelow, roomUnder, seesArena } from "./landed";

/** What the things that one turn sends down will do below, on top of what was already on its way. */
export interface Drop {
  readonly things: readonly { readonly kind: Who["kind"]; readonly attack?: string }[];
  /** False if some go into a room that has not been seen into. What those do is left out. */
  readonly known: boolean;
  /** It is also heard outside the room. */
  readonly beyond: boolean;
  /** Each monster that it changes: `before` is absent for one that arrives or rises, and `after` for one that dies. */
  readonly changes: readonly { readonly before?: Dweller; readonly after?: Dweller }[];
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

/** `after` is what `predict` gave for `before`. Nothing, if nothing went down in between. */
export function forecastDrop(before: Scene, after: Scene): Drop | undefined {
  if (after.queue === before.queue) return undefined;
  const sent = after.queue
    .slice(before.queue.length)
    .filter(({ falling }) => falling?.toDepth === before.floor.depth + 1);
  if (sent.length === 0) return undefined;
  const things = sent.map((thing) => ({ kind: who(thing).kind, attack: thing.windUp?.attack }));
  const [old, now] = [landedBelow(before), landedBelow(after)];
  const known = sent.every(({ position, weight }) =>
    weight === "counterweight" ? before.below && seesArena(before.below) : roomUnder(before, position),
  );
  if (!old || !now) return { things, known, beyond: false, changes: [], ruined: [], laid: [], unbolts: false };

  const [was, is] = [dwellersOf(old), dwellersOf(now)];
  const changes = [...new Set([...was, ...is].map(({ id }) => id))]
    .map((id) => ({ before: was.find((each) => each.id === id), after: is.find((each) => each.id === id) }))
    .filter((change) => !dequal(change.before, change.after));
  const left = now.entities.having("item").map(({ id }) => id);
  return {
    things,
    known,
    beyond: now.beyond > old.beyond,
    changes,
    ruined: old.entities.having("item").flatMap(({ id, item }) => (left.includes(id) ? [] : item.kind)),
    laid: gained(old.map.tiles, now.map.tiles),
    unbolts: happened(now, "unbolted").length > happened(old, "unbolted").length,
  };
}
