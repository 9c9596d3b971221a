// Which tiles the map shows, and how large. The frame holds still for as long as it has what matters.

import { CELL_COUNT, pointOf } from "../../map/cells";
import { boundsOf, contains, distance, grown, type Point, type Rectangle, squareAround } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { Tableau } from "../map/tableau";

/** Pixels to a tile's side. A pixel is one cell wide, and half a cell high. */
export const TILE_SIZES = [16, 12, 10, 8, 6] as const;
/** Sprites are less crisp at this size, so it is no window's usual one. */
const IN_BETWEEN = 10;
const SMALLEST = 6;
/** The largest ordinary room, with half of each wall. It sets the size for a window, so that a walk does not zoom. */
const USUAL = { width: 12, height: 7 };

export interface Framing {
  readonly size: number;
  /** The floor's pixel that is in the frame's corner. */
  readonly origin: Point;
}

function joined(a: Rectangle, b: Rectangle): Rectangle {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

function boundsWhere(isIn: (cell: number) => boolean): Rectangle {
  const points: Point[] = [];
  for (let cell = 0; cell < CELL_COUNT; cell++) if (isIn(cell)) points.push(pointOf(cell));
  return boundsOf(points);
}

export class Camera {
  private framing: Framing | undefined;
  private subject = "";
  private floor = "";

  /** In pixels. */
  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  /** The whole of an area of tiles is in a shot. */
  holds({ size, origin }: Framing, { x, y, width, height }: Rectangle): boolean {
    const [left, top] = [x * size - origin.x, y * size - origin.y];
    return left >= 0 && top >= 0 && left + width * size <= this.width && top + height * size <= this.height;
  }

  aim(tableau: Tableau): Framing {
    const { landing, cursor, player, rooms, rules, tiles, lit } = tableau;
    const floor = `${tableau.zone} ${tableau.depth}`;
    if (floor !== this.floor) this.framing = undefined;
    this.floor = floor;
    if (landing) return this.frame("landing", this.largestFor(grown(landing, 0.5)), [grown(landing, 0.5)], true);
    if (rules.goal) {
      const known = grown(
        boundsWhere((cell) => tiles[cell] !== TileType.Unknown),
        -0.5,
      );
      const size = this.largestFor(known);
      if (this.fits(known, size)) return this.frame("puzzle", size, [known], true);
    }
    const focus = cursor ?? player.at;
    const room = rooms.find((each) => contains(each, focus));
    const walled = room && grown(room, 0.5);
    const usual = TILE_SIZES.find((each) => each !== IN_BETWEEN && this.fits(USUAL, each)) ?? SMALLEST;
    const size = Math.min(usual, this.largestFor(walled ?? USUAL));
    const wants = [
      squareAround(focus, cursor || room ? 0 : 1),
      ...(tableau.drop?.footprint ?? []).map((tile) => squareAround(tile, 0)),
      squareAround(player.at, room ? 0.5 : 1),
      ...this.threatsIn(tableau),
      ...(walled && !cursor ? [walled] : []),
      ...(walled && this.fits(walled, size) ? [] : [squareAround(focus, cursor ? 1 : 2)]),
    ];
    // A cursor moves the frame only by leaving it.
    if (cursor && this.framing && this.holds(this.framing, this.mostOf(wants.slice(0, -1), this.framing.size)))
      return this.framing;
    const seen = boundsWhere((cell) => lit[cell] === 1);
    const extras = room ? [grown(room, 1)] : cursor ? [] : [seen];
    const isNewRoom = room !== undefined && !cursor;
    return this.frame(isNewRoom ? `room ${rooms.indexOf(room)}` : this.subject, size, wants, false, extras);
  }

  /** Whatever is awake or lit, the nearest first. */
  private threatsIn({ bodies, player }: Tableau): Rectangle[] {
    return bodies
      .filter(({ asleep }) => !asleep)
      .sort((a, b) => distance(a.at, player.at) - distance(b.at, player.at))
      .map(({ at }) => squareAround(at, 0));
  }

  /** It stays as it is if it has the `wants` already. When it must move, it takes in the `extras` too. */
  private frame(
    subject: string,
    size: number,
    wants: readonly Rectangle[],
    isCentred: boolean,
    extras: readonly Rectangle[] = [],
  ): Framing {
    const kept = this.framing?.size === size && !isCentred ? this.framing : undefined;
    const wanted = this.mostOf(subject === this.subject ? wants : [...wants, ...extras], size);
    this.subject = subject;
    if (kept && this.holds(kept, wanted)) return kept;
    const all = extras.reduce(joined, wanted);
    // As near to the middle of it all as the wants allow, and on a whole cell.
    const corner = (start: "x" | "y", extent: "width" | "height", step: number): number => {
      const middle = (all[start] + all[extent] / 2) * size - this[extent] / 2;
      const [least, most] = [(wanted[start] + wanted[extent]) * size - this[extent], wanted[start] * size];
      return Math.min(step * Math.floor(most / step), step * Math.ceil(Math.max(least, middle) / step));
    };
    this.framing = { size, origin: { x: corner("x", "width", 1), y: corner("y", "height", 2) } };
    return this.framing;
  }

  /** The first, and each of the rest that there is still room for. */
  private mostOf(wants: readonly Rectangle[], size: number): Rectangle {
    return wants.reduce((taken, want) => (this.fits(joined(taken, want), size) ? joined(taken, want) : taken));
  }

  private fits({ width, height }: Pick<Rectangle, "width" | "height">, size: number): boolean {
    // Half a tile of the smallest size is an odd number of pixels, and the frame moves by whole cells.
    return width * size <= this.width && height * size + (size % 4) <= this.height;
  }

  private largestFor(area: Pick<Rectangle, "width" | "height">): number {
    return TILE_SIZES.find((size) => this.fits(area, size)) ?? SMALLEST;
  }
}
