import { CELL_COUNT, cellOf, MAP_WIDTH } from "./cells";
import { cheapest, DIRECTIONS, type Direction, neighbours, type Point, squaredDistance } from "./geometry";
import type { TileSet } from "./tile";

const STRAIGHT = [-MAP_WIDTH, 1, MAP_WIDTH, -1];
const EIGHT_WAYS = [...STRAIGHT, -MAP_WIDTH - 1, -MAP_WIDTH + 1, MAP_WIDTH - 1, MAP_WIDTH + 1];
const queue = new Int16Array(CELL_COUNT);

interface Spread {
  readonly straightOnly?: boolean;
  /** Tiles to go round, whatever their terrain. */
  readonly avoid?: readonly Point[];
  /** The most steps worth counting. */
  readonly limit?: number;
}

/** Walking steps from the nearest source to every tile, over the tile types in `footing`. */
export class Distances {
  /** Steps plus one, so that a new array means "not reached". -1 is a tile to avoid. */
  private readonly marks = new Int16Array(CELL_COUNT);

  constructor(tiles: Uint8Array, sources: readonly Point[], footing: TileSet, spread: Spread = {}) {
    const { marks } = this;
    const offsets = spread.straightOnly ? STRAIGHT : EIGHT_WAYS;
    const limit = spread.limit ?? CELL_COUNT;
    for (const point of spread.avoid ?? []) marks[cellOf(point)] = -1;
    let tail = 0;
    for (const source of sources) {
      const cell = cellOf(source);
      if (marks[cell] === 1) continue;
      marks[cell] = 1;
      queue[tail++] = cell;
    }
    for (let head = 0; head < tail; head++) {
      const cell = queue[head] ?? 0;
      const mark = marks[cell] ?? 0;
      if (mark > limit) break;
      for (let way = 0; way < offsets.length; way++) {
        const next = cell + (offsets[way] ?? 0);
        if (marks[next] !== 0 || footing[tiles[next] ?? 0] !== 1) continue;
        marks[next] = mark + 1;
        queue[tail++] = next;
      }
    }
  }

  /** Infinity where there is no way. */
  at(point: Point): number {
    const mark = this.marks[cellOf(point)] ?? 0;
    return mark > 0 ? mark - 1 : Number.POSITIVE_INFINITY;
  }

  reaches(point: Point): boolean {
    return (this.marks[cellOf(point)] ?? 0) > 0;
  }

  /** The tiles after `start` on a shortest way to a source, as straight toward `aim` as ties allow. */
  pathFrom(start: Point, aim: Point, moves: readonly Direction[] = DIRECTIONS): Point[] | undefined {
    const path: Point[] = [];
    for (let here = start; this.at(here) !== 0; ) {
      const next = cheapest(neighbours(here, moves), (point) => this.at(point) * 10_000 + squaredDistance(point, aim));
      if (!next) return undefined;
      path.push(next);
      here = next;
    }
    return path;
  }
}
