import { CELL_COUNT, cellOf, onMap, pointOf } from "./cells";
import { Distances } from "./distances";
import type { Point } from "./geometry";
import { Sight } from "./sight";
import { TILES, type Tile, type TileSet, TileType, TRANSPARENT } from "./tile";

/** Enough for one fight's worth of looking ahead. */
const MEMO_LIMIT = 48;

function memoised<T>(memo: Map<number, T>, key: number, compute: () => T): T {
  let value = memo.get(key);
  if (value === undefined) {
    if (memo.size >= MEMO_LIMIT) memo.clear();
    value = compute();
    memo.set(key, value);
  }
  return value;
}

/** One floor's terrain and its fog. */
export class GameMap {
  /** Made when first needed: most changes of terrain are followed by another. */
  private sights: Map<number, Sight> | undefined;
  private walks: Map<TileSet, Map<number, Distances>> | undefined;
  private known: GameMap | undefined;
  private sharesTiles = false;
  private sharesFog = false;

  constructor(
    private cells: Uint8Array = new Uint8Array(CELL_COUNT).fill(TileType.Wall),
    private seen: Uint8Array = new Uint8Array(CELL_COUNT),
    private memory: Uint8Array = new Uint8Array(CELL_COUNT),
  ) {}

  /** 1 for each cell that the player has ever seen. */
  get explored(): Uint8Array {
    return this.seen;
  }

  /** Each cell's tile type when it was last seen, which may no longer be true. */
  get remembered(): Uint8Array {
    return this.memory;
  }

  /** Tile types by cell. Change them with `set`. */
  get tiles(): Uint8Array {
    return this.cells;
  }

  typeAt(point: Point): TileType {
    return onMap(point) ? (this.cells[cellOf(point)] ?? TileType.Unknown) : TileType.Unknown;
  }

  tileAt(point: Point): Tile {
    return TILES[this.typeAt(point)];
  }

  is(point: Point, types: TileSet): boolean {
    return types[this.typeAt(point)] === 1;
  }

  isExplored(point: Point): boolean {
    return this.explored[cellOf(point)] === 1;
  }

  find(...types: readonly TileType[]): Point[] {
    const points: Point[] = [];
    for (const type of types) {
      for (let cell = this.cells.indexOf(type); cell >= 0; cell = this.cells.indexOf(type, cell + 1)) {
        points.push(pointOf(cell));
      }
    }
    return points;
  }

  set(point: Point, type: TileType): void {
    const before = this.typeAt(point);
    if (before === type) return;
    if (this.sharesTiles) {
      this.cells = this.cells.slice();
      this.sharesTiles = false;
    }
    this.cells[cellOf(point)] = type;
    // Replaced, not cleared: a fork may still be using them.
    if (TRANSPARENT[before] !== TRANSPARENT[type]) this.sights = undefined;
    this.walks = undefined;
  }

  sightFrom(point: Point, radius: number): Sight {
    this.sights ??= new Map();
    return memoised(this.sights, radius * CELL_COUNT + cellOf(point), () => new Sight(this.cells, point, radius));
  }

  distancesFrom(point: Point, footing: TileSet): Distances {
    this.walks ??= new Map();
    let memo = this.walks.get(footing);
    if (!memo) {
      memo = new Map();
      this.walks.set(footing, memo);
    }
    return memoised(memo, cellOf(point), () => new Distances(this.cells, [point], footing));
  }

  reveal(sight: { readonly cells: Iterable<number> }): void {
    for (const cell of sight.cells) {
      const type = this.cells[cell] ?? TileType.Unknown;
      if (this.remembered[cell] === type) continue;
      if (this.sharesFog) [this.seen, this.memory, this.sharesFog] = [this.seen.slice(), this.memory.slice(), false];
      this.explored[cell] = 1;
      this.remembered[cell] = type;
      this.known = undefined;
    }
  }

  /** The floor as its fog shows it: remembered tiles, and `Unknown` for the rest. Later play leaves it as it is. */
  asKnown(): GameMap {
    if (!this.known) {
      const remembered = this.remembered.slice();
      this.known = new GameMap(remembered, this.explored.slice(), remembered);
    }
    return this.known;
  }

  /** The floor as it is remembered, but with the tiles of a sight as they are now. */
  asSeen(sight: Sight): GameMap {
    const { cells, memory } = this;
    if (cells === memory) return this;
    let isTrue = true;
    for (let cell = 0; isTrue && cell < CELL_COUNT; cell++)
      isTrue = cells[cell] === memory[cell] || sight.lit[cell] === 1;
    // Where it can, it gives a map that has its sights and distances worked out already.
    if (isTrue) return this;
    const seen = this.asKnown().fork();
    for (const cell of sight.cells)
      if (cells[cell] !== memory[cell]) seen.set(pointOf(cell), cells[cell] ?? TileType.Unknown);
    return seen;
  }

  /** A copy on which to try something out. The two share their terrain and fog until either changes them. */
  fork(): GameMap {
    const copy = new GameMap(this.cells, this.explored, this.remembered);
    this.sights ??= new Map();
    this.walks ??= new Map();
    copy.sights = this.sights;
    copy.walks = this.walks;
    copy.sharesTiles = this.sharesTiles = true;
    copy.sharesFog = this.sharesFog = true;
    return copy;
  }

  /** Frees what was worked out for speed, when the player leaves. */
  dropMemos(): void {
    this.sights = undefined;
    this.walks = undefined;
    this.known = undefined;
  }
}
