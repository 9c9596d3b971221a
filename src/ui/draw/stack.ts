// What the player knows of a dungeon seen from the side.

import { type SideView, sideViewOf } from "../../game/side-view";
import type { PlayerView } from "../../game/view";
import type { GameMap } from "../../map/game-map";
import type { Hanging, Landing } from "../motion/effects";

export interface Storey {
  readonly sideView: SideView;
  readonly waiting: readonly Hanging[];
}

export function boundFor({ falling, fallingFrom }: PlayerView, depth: number): Hanging[] {
  return falling.flatMap(({ kind, toDepth }, index) =>
    toDepth === depth ? { kind, x: fallingFrom[index]?.x ?? 0 } : [],
  );
}

/** The other floors are frozen, so they are looked up once for each stay on a floor. */
export class Stack {
  private readonly sideViews = new WeakMap<GameMap, SideView>();
  private frozen: readonly SideView[] = [];
  private stay = "";
  private turn = 0;

  /** None outdoors. While a queue lands, the rest of it still hangs over this floor. */
  storeysOf(view: PlayerView, landing: Landing | undefined): Storey[] {
    if (view.rules.zones[view.zone].kind === "overworld") return [];
    const stay = `${view.seed} ${view.zone} ${view.depth}`;
    // A gap in the turns may hide a visit to another floor.
    if (stay !== this.stay || view.turn < this.turn || view.turn > this.turn + 2) {
      this.frozen = (view.atlas().get(view.zone) ?? []).map((notes) => notes.sideView);
    }
    [this.stay, this.turn] = [stay, view.turn];
    return this.frozen.map((sideView, depth) => ({
      sideView: depth === view.depth ? this.sideViews.getOrInsertComputed(view.map, sideViewOf) : sideView,
      waiting:
        landing && depth === view.depth
          ? landing.things.slice(landing.down).flatMap((thing) => thing ?? [])
          : boundFor(view, depth),
    }));
  }
}
