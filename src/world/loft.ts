import {
  contains,
  DIAGONALS,
  type Direction,
  distance,
  includes,
  neighbours,
  type Point,
  pointsOf,
  STRAIGHT_DIRECTIONS,
  toward,
} from "../map/geometry";
import { HOLES, TileType } from "../map/tile";
import { doorwaysOf } from "./doorways";
import type { Site } from "./site";
import { overlap } from "./slide";
import type { Room } from "./zone";

const TRIES = 8;

export interface MouthOrder {
  /** What stands beside it, ready to be shoved in. */
  readonly cargo: readonly TileType[];
  /** A boulder plugs a lone hole, but falls through a wide one, or past a chain. */
  readonly shape: "lone" | "wide" | "chain";
}

/** A room that lies over another, in which holes are opened with things to drop beside them. */
export class Loft {
  private readonly mouths: Point[] = [];

  constructor(
    private readonly upper: Site,
    readonly room: Room,
    private readonly lower: Site,
    readonly cellar: Room,
  ) {}

  /** Opens a hole, as far from the doorways below as it can, and gives its tiles. */
  open(order: MouthOrder): Point[] | undefined {
    const { upper, lower } = this;
    const doorways = doorwaysOf(lower.map, this.cellar);
    const fault = (at: Point): number =>
      Math.max(0, ...[...doorways, ...this.mouths].map((other) => 3 - distance(other, at)));
    const spots = upper.stream
      .shuffled(pointsOf(overlap(this.room, this.cellar)).filter((at) => this.canOpen(at)))
      .map((at) => ({ at, fault: fault(at) }))
      .sort((a, b) => a.fault - b.fault);
    for (const { at } of spots.slice(0, TRIES)) {
      const second = upper.stream.shuffled(neighbours(at, STRAIGHT_DIRECTIONS)).find((side) => this.canOpen(side));
      if (order.shape === "wide" && !second) continue;
      const holes = order.shape === "wide" && second ? [at, second] : [at];
      if (!this.dig(holes, order)) continue;
      this.mouths.push(...holes);
      if (order.shape === "chain") lower.map.set(at, TileType.ChainFoot);
      lower.furnisher.reserve(...holes);
      return holes;
    }
    return undefined;
  }

  private canOpen(at: Point): boolean {
    const { upper, lower } = this;
    return (
      contains(this.room, at) &&
      contains(this.cellar, at) &&
      upper.furnisher.isFreeFor(at, TileType.Hole) &&
      lower.furnisher.isFreeFor(at, TileType.Floor) &&
      !neighbours(at).some((side) => upper.map.is(side, HOLES))
    );
  }

  /** Lays the holes and all their cargo, leaving a side free to jump or shove a monster from; or else nothing. */
  private dig(holes: readonly Point[], { cargo, shape }: MouthOrder): boolean {
    const { map, furnisher, stream } = this.upper;
    const laid: Point[] = [];
    const stands: Point[] = [];
    const isBare = (at: Point): boolean => contains(this.room, at) && map.typeAt(at) === TileType.Floor;
    const lay = (at: Point, terrain: TileType): boolean => furnisher.place(at, terrain) && laid.push(at) > 0;
    const sides = [STRAIGHT_DIRECTIONS, DIAGONALS].flatMap((directions: readonly Direction[]) =>
      stream.shuffled(
        holes.flatMap((hole) => directions.map((way) => [toward(hole, way), toward(hole, way, 2)] as const)),
      ),
    );
    const openSides = (): typeof sides => sides.filter((pair) => pair.every(isBare));
    const load = (terrain: TileType): boolean =>
      openSides().some(([at, stand]) => {
        const isTaken = includes(stands, at);
        return !isTaken && lay(at, terrain) && stands.push(stand) > 0;
      });
    const done =
      holes.every((hole) => lay(hole, shape === "chain" ? TileType.Chain : TileType.Hole)) && cargo.every(load);
    const [spare] = done ? openSides() : [];
    if (spare) furnisher.reserve(...stands, ...spare);
    else for (const at of laid) map.set(at, TileType.Floor);
    return spare !== undefined;
  }
}
