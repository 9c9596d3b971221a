import type { EntityId } from "../../ecs/components";
import type { PlayerView } from "../../game/view";
import type { Point, Rectangle } from "../../map/geometry";
import type { TileType } from "../../map/tile";
import type { Occupant, Who } from "../../systems/events";
import type { InkName, TextLine } from "../text";
import type { Glow } from "../theme/surfaces";

/** A piece of motion on a tile, so far along from 0 to 1. Letters and pictures each show it in their own way. */
export type Flourish = { readonly at: Point; readonly progress: number } & (
  | { readonly is: "burst"; readonly radius: number; readonly ink: InkName }
  /** Without a `kind` it is an arrow or a bolt. */
  | { readonly is: "flight"; readonly to: Point; readonly ink: InkName; readonly kind?: Who["kind"] }
  /** It comes down from the floor above; goes down to the one below; is no more. */
  | { readonly is: "fall" | "sinking" | "dying"; readonly kind: Who["kind"] }
);

/** Harm or healing, or a word for what became of something. */
interface FloatingText extends Point {
  readonly text: string;
  readonly ink: InkName;
  readonly isOwn: boolean;
  readonly progress: number;
}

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
  /** Where those are for now. */
  readonly moving: { readonly at: Point; readonly kind: Who["kind"] }[] = [];
  /** How far a body is from the middle of its tile, in tiles, as it runs or lunges. Only pictures can show it. */
  readonly nudges = new Map<EntityId, Point>();
  readonly flourishes: Flourish[] = [];
  readonly flares: (Point & Glow)[] = [];
  /** A colour laid over a tile, with a strength from 0 to 1. */
  readonly washes: (Point & { readonly ink: InkName; readonly strength: number })[] = [];
  /** Beside a tile, wherever it hides nothing that matters. */
  readonly numbers: FloatingText[] = [];
  landing: Landing | undefined;
  /** Counts the frames of an idle flicker. */
  shimmer = 0;
}

export function boundFor({ falling, fallingFrom }: PlayerView, depth: number): Hanging[] {
  return falling.flatMap(({ kind, toDepth }, index) =>
    toDepth === depth ? { kind, x: fallingFrom[index]?.x ?? 0 } : [],
  );
}
