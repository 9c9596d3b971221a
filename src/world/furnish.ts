import { GROUND, SAFE, SOON_SAFE, TERRAIN } from "../content/terrain";
import type { Feature } from "../content/zone-row";
import type { GameMap } from "../map/game-map";
import {
  contains,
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
import { TILE_TYPES, TileType, WALKABLE } from "../map/tile";
import type { Stream } from "../random/stream";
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

/** Puts terrain on a floor without ever blocking a way. */
export class Furnisher {
  constructor(
    private readonly map: GameMap,
    private readonly stream: Stream,
    private readonly hasBelow: boolean,
    /** Tiles that must stay safe to walk on. */
    private readonly keepSafe: readonly Point[],
  ) {}

  addFeatures(area: Rectangle, features: readonly Feature[]): void {
    for (const feature of features) {
      if (!this.stream.chance(feature.chance)) continue;
      let left = this.stream.between(...feature.size);
      const bare = pointsOf(area).filter((point) => this.map.typeAt(point) === TileType.Floor);
      const spots = this.stream.shuffled(bare);
      for (let point = spots.pop(); point && left > 0; point = spots.pop()) {
        if (this.map.typeAt(point) !== TileType.Floor || !this.place(point, feature.terrain)) continue;
        left--;
        if (feature.scattered) continue;
        const sides = neighbours(point, STRAIGHT_DIRECTIONS).filter((side) => contains(area, side));
        spots.push(...this.stream.shuffled(sides));
      }
    }
  }

  /** Draws a hand-made picture in the middle of an area. */
  stamp(area: Rectangle, rows: readonly string[]): Places {
    const places: { monsters: Point[]; items: Point[] } = { monsters: [], items: [] };
    rows.forEach((row, y) => {
      [...row].forEach((glyph, x) => {
        const point = {
          x: area.x + ((area.width - row.length) >> 1) + x,
          y: area.y + ((area.height - rows.length) >> 1) + y,
        };
        if (glyph === "m") places.monsters.push(point);
        else if (glyph === "*") places.items.push(point);
        else this.place(point, terrainDrawnAs(glyph));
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

  private place(point: Point, wanted: TileType): boolean {
    const terrain = wanted === TileType.Hole && !this.hasBelow ? TileType.Pit : wanted;
    if (!this.map.is(point, GROUND) || this.map.typeAt(point) === TileType.Road) return false;
    if (!SAFE[terrain] && (includes(this.keepSafe, point) || wouldBlock(this.map, point, terrain))) return false;
    this.map.set(point, terrain);
    return true;
  }
}

function terrainDrawnAs(glyph: string): TileType {
  const type = TILE_TYPES.find((each) => TERRAIN[each].ascii === glyph);
  if (type === undefined) throw new Error(`No terrain is drawn as "${glyph}".`);
  return type;
}
