import type { OwnSigns } from "../content/notation";
import { GROUND, SAFE, SOON_SAFE } from "../content/terrain";
import type { Feature } from "../content/zone-row";
import { CELL_COUNT, cellOf, pointOf } from "../map/cells";
import type { GameMap } from "../map/game-map";
import {
  contains,
  grown,
  neighbours,
  type Point,
  pointsOf,
  type Rectangle,
  STRAIGHT_DIRECTIONS,
  squareAround,
} from "../map/geometry";
import { canGoRound } from "../map/passage";
import { HOLES, type TileSet, TileType, tileSet, WALKABLE } from "../map/tile";
import type { Stream } from "../random/stream";
import { terrainDrawnAs } from "./drawing";
import type { Room } from "./zone";

/** Whether putting this terrain here could cut anyone off, or leave them only a way through a hazard. */
export function wouldBlock(map: GameMap, point: Point, terrain: TileType): boolean {
  if (SOON_SAFE[terrain]) return false;
  return !canGoRound(map, point, SOON_SAFE) || (!WALKABLE[terrain] && !canGoRound(map, point, WALKABLE));
}

const LIQUIDS: TileSet = tileSet((type) => type === TileType.Water || type === TileType.Oil);
const COVERS: TileSet = tileSet((type) => LIQUIDS[type] === 1 || type === TileType.Grass);
const NOTHING: TileSet = tileSet(() => false);

/** The claims that can be made on a tile, the weakest first. */
enum Claim {
  None,
  Safe,
  Firm,
  Reserved,
  Opening,
}

const STILL_TAKES: Readonly<Record<Claim, TileSet>> = {
  [Claim.None]: tileSet(() => true),
  [Claim.Safe]: SAFE,
  [Claim.Firm]: COVERS,
  [Claim.Reserved]: NOTHING,
  [Claim.Opening]: NOTHING,
};

/** Puts terrain on a floor without ever blocking a way, or spoiling what has been put there for a reason. */
export class Furnisher {
  private readonly claims = new Uint8Array(CELL_COUNT);

  constructor(
    private readonly map: GameMap,
    private readonly stream: Stream,
    /** Whether there is somewhere to land under a tile. */
    private readonly hasBelow: (point: Point) => boolean,
    /** Tiles that must stay safe to walk on. */
    keepSafe: readonly Point[],
  ) {
    this.claim(keepSafe, Claim.Safe);
  }

  keepSafe(...points: readonly Point[]): void {
    this.claim(points, Claim.Safe);
  }

  /** Something stands here, or will land here: the tile may get wet or overgrown, and no more. */
  keepFirm(...points: readonly Point[]): void {
    this.claim(points, Claim.Firm);
  }

  /** Keeps tiles as they are from now on. */
  reserve(...points: readonly Point[]): void {
    this.claim(points, Claim.Reserved);
  }

  /** Keeps a tile for the player to open, with no pool beside it that would run in. */
  keepToOpen(point: Point): void {
    this.claim([point], Claim.Opening);
  }

  /** Gives a way back to the terrain and claims as they are now. */
  checkpoint(): () => void {
    const [tiles, claims] = [this.map.tiles.slice(), this.claims.slice()];
    return () => {
      this.claims.set(claims);
      const now = this.map.tiles;
      for (let cell = 0; cell < CELL_COUNT; cell++)
        if (now[cell] !== tiles[cell]) this.map.set(pointOf(cell), tiles[cell] ?? TileType.Wall);
    };
  }

  /** Whether a tile is bare, and may be given this terrain as far as its own place goes. */
  isFreeFor(point: Point, terrain: TileType): boolean {
    return this.map.typeAt(point) === TileType.Floor && this.allows(point, terrain);
  }

  canPut(point: Point, terrain: TileType): boolean {
    return this.isFreeFor(point, terrain) && !wouldBlock(this.map, point, terrain);
  }

  /** Puts terrain on a bare tile, whatever lies under it. Says whether it could. */
  put(point: Point, terrain: TileType): boolean {
    const can = this.canPut(point, terrain);
    if (can) this.map.set(point, terrain);
    return can;
  }

  /** Whether a wedge would open a tile, and let nothing run in. */
  canBeOpened(point: Point): boolean {
    const { map } = this;
    return (
      map.typeAt(point) === TileType.Floor && !this.touches(point, LIQUIDS) && !wouldBlock(map, point, TileType.Hole)
    );
  }

  addFeatures(area: Rectangle, features: readonly Feature[]): void {
    for (const feature of features) if (this.stream.chance(feature.chance)) this.addFeature(area, feature);
  }

  /** Draws a hand-made picture in the middle of an area. */
  stamp(area: Rectangle, rows: readonly string[], legend?: OwnSigns): void {
    rows.forEach((row, y) => {
      [...row].forEach((sign, x) => {
        const terrain = terrainDrawnAs(sign, legend);
        if (terrain === undefined) throw new Error(`No terrain is drawn as "${sign}".`);
        const corner = { x: area.x + ((area.width - row.length) >> 1), y: area.y + ((area.height - rows.length) >> 1) };
        this.place({ x: corner.x + x, y: corner.y + y }, terrain);
      });
    });
  }

  hangDoors(rooms: readonly Room[]): void {
    const { map } = this;
    for (const point of rooms.flatMap((room) => pointsOf(grown(room, 1)))) {
      if (map.typeAt(point) !== TileType.Floor || rooms.some((room) => contains(room, point))) continue;
      const [north, east, south, west] = neighbours(point, STRAIGHT_DIRECTIONS).map((side) => map.is(side, WALKABLE));
      const framed = north === south && east === west && north !== east;
      const crowded = pointsOf(squareAround(point, 2)).some((p) => map.typeAt(p) === TileType.Door);
      if (framed && !crowded && this.stream.chance(0.7)) map.set(point, TileType.Door);
    }
  }

  /** Says whether it could. With nowhere to land, a hole is dug as a pit, and a crack is left out. */
  place(point: Point, wanted: TileType): boolean {
    const { map, hasBelow } = this;
    if (wanted === TileType.Cracked && !hasBelow(point)) return false;
    const terrain = HOLES[wanted] && !hasBelow(point) ? TileType.Pit : wanted;
    if (!map.is(point, GROUND) || !this.allows(point, terrain) || wouldBlock(map, point, terrain)) return false;
    map.set(point, terrain);
    return true;
  }

  private claimOn(point: Point): Claim {
    return this.claims[cellOf(point)] ?? Claim.None;
  }

  private claim(points: readonly Point[], claim: Claim): void {
    for (const point of points) this.claims[cellOf(point)] = Math.max(claim, this.claimOn(point));
  }

  private touches(point: Point, types: TileSet): boolean {
    return neighbours(point).some((side) => this.map.is(side, types));
  }

  private allows(point: Point, terrain: TileType): boolean {
    if (!STILL_TAKES[this.claimOn(point)][terrain]) return false;
    // A pool that touched a hole would have drained already.
    if (HOLES[terrain]) return !this.touches(point, LIQUIDS);
    const drains = (side: Point): boolean => this.map.is(side, HOLES) || this.claimOn(side) === Claim.Opening;
    return !LIQUIDS[terrain] || !neighbours(point).some(drains);
  }

  private addFeature(area: Rectangle, { terrain, size, scattered }: Feature): void {
    let wanted = this.stream.between(...size);
    const spots = this.stream.shuffled(pointsOf(area).filter((point) => this.map.typeAt(point) === TileType.Floor));
    for (let point = spots.pop(); point && wanted > 0; point = spots.pop()) {
      if (this.map.typeAt(point) !== TileType.Floor || !this.place(point, terrain)) continue;
      wanted--;
      if (scattered) continue;
      const sides = neighbours(point, STRAIGHT_DIRECTIONS).filter((side) => contains(area, side));
      spots.push(...this.stream.shuffled(sides));
    }
  }
}
