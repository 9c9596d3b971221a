import type { EntityId } from "../../ecs/components";
import type { PlayerView } from "../../game/view";
import type { Point, Rectangle } from "../../map/geometry";
import type { TileType } from "../../map/tile";
import type { Occupant, Who } from "../../systems/events";
import type { InkName, TextLine } from "../text";
import type { Glow } from "../theme/surfaces";

/** What is in the air or on its way out: a creature or thing, a missile going some way, or a plain sign. */
export type Shape = { readonly who: Who["kind"] } | { readonly heading: Point } | { readonly sign: string };

/** A thing between floors, and the column that it comes by. */
export interface Hanging {
  readonly kind: Who["kind"];
  readonly x: number;
}

/** A room as it is at one instant of its landing. */
export interface ShownRoom {
  readonly room: Rectangle;
  /** Its terrain and that of its walls, in reading order. */
  readonly ground: readonly TileType[];
  /** One that is `hung` has the `tiles` that it would come down on. */
  readonly occupants: readonly (Occupant & { readonly tiles?: readonly Point[] })[];
}

export interface LandingToll {
  /** In order. */
  readonly things: readonly Hanging[];
  /** How many have landed, and what they have done so far. */
  readonly down: number;
  readonly damage: number;
  readonly kills: number;
}

/** A floor's queue as it comes down. */
export interface Landing extends LandingToll {
  /** Every loaded room, and the one whose turn it is. */
  readonly rooms: readonly ShownRoom[];
  readonly room: Rectangle | undefined;
  /** A line for each thing so far. */
  readonly told: readonly TextLine[];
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
  /** Counts the frames of an idle flicker. */
  shimmer = 0;
}

export function boundFor({ falling, fallingFrom }: PlayerView, depth: number): Hanging[] {
  return falling.flatMap(({ kind, toDepth }, index) =>
    toDepth === depth ? { kind, x: fallingFrom[index]?.x ?? 0 } : [],
  );
}
