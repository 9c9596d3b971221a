// What the player knows of a dungeon seen from the side.

import { type Profile, profileOf } from "../../game/profile";
import type { PlayerView } from "../../game/view";
import type { GameMap } from "../../map/game-map";
import type { Who } from "../../systems/events";

export interface Storey {
  readonly profile: Profile;
  /** What is on its way here, and the column that it will come by. */
  readonly waiting: readonly { readonly kind: Who["kind"]; readonly x: number }[];
}

const profiles = new WeakMap<GameMap, Profile>();

/** The other floors are frozen, so they are looked up once for each stay on a floor. */
let others: { readonly key: string; turn: number; readonly profiles: readonly Profile[] } | undefined;

export function stackOf(view: PlayerView): Storey[] {
  const key = `${view.seed} ${view.zone} ${view.depth}`;
  // A gap in the turns may hide a visit to another floor.
  if (others?.key !== key || Math.abs(view.turn - others.turn) > 2) {
    others = { key, turn: view.turn, profiles: (view.atlas().get(view.zone) ?? []).map((notes) => notes.profile) };
  }
  others.turn = view.turn;
  return others.profiles.map((profile, depth) => ({
    profile: depth === view.depth ? profiles.getOrInsertComputed(view.map, profileOf) : profile,
    waiting: view.falling.flatMap(({ kind, toDepth }, index) =>
      toDepth === depth ? { kind, x: view.fallingFrom[index]?.x ?? 0 } : [],
    ),
  }));
}
