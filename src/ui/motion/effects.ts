import type { EntityId } from "../../ecs/components";
import type { PlayerView } from "../../game/view";
import type { Point } from "../../map/geometry";
import type { TileType } from "../../map/tile";
import type { Who } from "../../systems/events";
import type { InkName } from "../text";
import type { Glow } from "../theme/surfaces";

/** What is in the air or on its way out: a creature or thing, a missile going some way, or a plain sign. */
export type Shape = { readonly who: Who["kind"] } | { readonly heading: Point } | { readonly sign: string };

/** A thing between floors, and the column that it comes by. */
export interface Hanging {
  readonly kind: Who["kind"];
  readonly x: number;
}

/** A queue that is coming down. */
export interface Landing {
  /** In order. What was seen neither to go nor to land is not named. */
  readonly things: readonly (Hanging | undefined)[];
  /** How many have landed, and what they have done so far. */
  readonly down: number;
  readonly damage: number;
  readonly kills: number;
  /** What is left of the last one's thud, from 1 to 0. */
  readonly shock: number;
}

/** What motion adds to the map at one instant. It is data, in tiles, and knows nothing of the terminal. */
export class Effects {
  /** Not yet where the view has them. */
  readonly hidden = new Set<EntityId>();
  /** Terrain that has yet to change. */
  readonly terrain: (Point & { readonly type: TileType })[] = [];
  readonly sprites: (Point & { readonly shape: Shape; readonly ink?: InkName })[] = [];
  readonly flares: (Point & Glow)[] = [];
  /** A colour laid over a tile, with a strength from 0 to 1. */
  readonly washes: (Point & { readonly ink: InkName; readonly strength: number })[] = [];
  /** Beside a tile, wherever it hides nothing that matters. */
  readonly numbers: (Point & { readonly text: string; readonly ink: InkName; readonly isOwn: boolean })[] = [];
  landing: Landing | undefined;
  /** Damage that is yet to be shown. */
  readonly owed = new Map<EntityId, number>();
  /** Counts the frames of an idle flicker. */
  shimmer = 0;
}

export function boundFor({ falling, fallingFrom }: PlayerView, depth: number): Hanging[] {
  return falling.flatMap(({ kind, toDepth }, index) =>
    toDepth === depth ? { kind, x: fallingFrom[index]?.x ?? 0 } : [],
  );
}
