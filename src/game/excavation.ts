import { dequal } from "dequal";
import type { WorldOrder } from "../world/draft";
import { digWorld, type Excavation } from "../world/generate";
import type { DugFloor, Zone } from "../world/zone";

/** The last world that was asked for. An undo or a replay that crosses the doorstep again need not dig it again. */
let last: { readonly order: WorldOrder; readonly work: Excavation; zones?: Zone<DugFloor>[] } | undefined;

function isLast({ seed, rules, plan }: WorldOrder): boolean {
  return last?.order.seed === seed && last.order.rules === rules && dequal(last.order.plan, plan);
}

export function isReady(order: WorldOrder): boolean {
  return isLast(order) && last?.zones !== undefined;
}

/** Digs one more slice of a world, and gives its dungeons once they are whole. They are shared: play on copies. */
export function digSlice(order: WorldOrder): readonly Zone<DugFloor>[] | undefined {
  if (!last || !isLast(order)) last = { order, work: digWorld(order) };
  const digging = last;
  if (digging.zones) return digging.zones;
  // A digging that throws is over, and is not to be taken up again.
  last = undefined;
  const slice = digging.work.next();
  last = digging;
  if (slice.done) digging.zones = slice.value;
  return digging.zones;
}

export function digAll(order: WorldOrder): readonly Zone<DugFloor>[] {
  for (;;) {
    const zones = digSlice(order);
    if (zones) return zones;
  }
}
