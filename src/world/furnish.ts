import type { Legend } from "../content/notation";
import { GROUND, SAFE, SOON_SAFE } from "../content/terrain";
import type { Feature } from "../content/zone-row";
import { cellOf } from "../map/cells";
import type { GameMap } from "../map/game-map";
import {
  contains,
  distance,
  grown,
  includes,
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

/** The places that a set piece marks. */
export interface Places {
  readonly monsters: readonly Point[];
  readonly items: readonly Point[];
}

const LIQUIDS: TileSet = tileSet((type) => type === TileType.Water || type === TileType.Oil);

/** Puts terrain on a floor without ever blocking a way. */
export class Furnisher {
  private readonly reserved = new Set<number>();

  constructor(
    private readonly map: GameMap,
    private readonly stream: Stream,
    /** Whether there is somewhere to land under a tile. */
    private readonly hasBelow: boolean | ((point: Point) => boolean),
    /** Tiles that must stay safe to walk on. */
    private readonly keepSafe: readonly Point[],
  ) {}

  /** Keeps tiles as they are from now on: where something will land, or where one must stand to shove. */
  reserve(...points: readonly Point[]): void {
    for (const point of points) this.reserved.add(cellOf(point));
  }

  /** Whether a tile is bare, and may be given this terrain as far as its own place goes. */
  isFreeFor(point: Point, terrain: TileType): boolean {
    return this.map.typeAt(point) === TileType.Floor && this.allows(point, terrain);
  }

  /** Says whether each feature that was tried came to its smallest size. */
  addFeatures(area: Rectangle, features: readonly Feature[]): boolean {
    return features
      .map((feature) => !this.stream.chance(feature.chance) || this.addFeature(area, feature))
      .every(Boolean);
  }

  /** Draws a hand-made picture in the middle of an area. */
  stamp(area: Rectangle, rows: readonly string[], legend?: Legend): Places {
    const places: { monsters: Point[]; items: Point[] } = { monsters: [], items: [] };
    rows.forEach((row, y) => {
      [...row].forEach((glyph, x) => {
        const point = {
          x: area.x + ((area.width - row.length) >> 1) + x,
          y: area.y + ((area.height - rows.length) >> 1) + y,
        };
        const terrain = terrainDrawnAs(glyph, legend);
        if (glyph === "m") places.monsters.push(point);
        else if (glyph === "*") places.items.push(point);
        else if (terrain === undefined) throw new Error(`No terrain is drawn as "${glyph}".`);
        else this.place(point, terrain);
      });
    });
    return places;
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
    const opens = (): boolean => (typeof hasBelow === "boolean" ? hasBelow : hasBelow(point));
    if (wanted === TileType.Cracked && !opens()) return false;
    const terrain = HOLES[wanted] && !opens() ? TileType.Pit : wanted;
    if (!map.is(point, GROUND) || map.typeAt(point) === TileType.Road) return false;
    if (!this.allows(point, terrain) || wouldBlock(map, point, terrain)) return false;
    map.set(point, terrain);
    return true;
  }

  private allows(point: Point, terrain: TileType): boolean {
    if (this.reserved.has(cellOf(point)) || (!SAFE[terrain] && includes(this.keepSafe, point))) return false;
    // A pool that touched a hole would have drained already.
    const shunned = HOLES[terrain] ? LIQUIDS : LIQUIDS[terrain] ? HOLES : undefined;
    return !shunned || !neighbours(point).some((side) => this.map.is(side, shunned));
  }

  private addFeature(area: Rectangle, { terrain, size, scattered, apart = 0 }: Feature): boolean {
    const wanted = this.stream.between(...size);
    const laid: Point[] = [];
    const spots = this.stream.shuffled(pointsOf(area).filter((point) => this.map.typeAt(point) === TileType.Floor));
    for (let point = spots.pop(); point && laid.length < wanted; point = spots.pop()) {
      const crowds = laid.some((other) => distance(other, point) < apart);
      if (crowds || this.map.typeAt(point) !== TileType.Floor || !this.place(point, terrain)) continue;
      laid.push(point);
      if (scattered) continue;
      const sides = neighbours(point, STRAIGHT_DIRECTIONS).filter((side) => contains(area, side));
      spots.push(...this.stream.shuffled(sides));
    }
    return laid.length >= size[0];
  }
}
