import type { Anchor, Placing } from "../content/set-pieces/row";
import { SAFE, SAFE_GROUND } from "../content/terrain";
import { cellOf } from "../map/cells";
import {
  contains,
  distance,
  grown,
  line,
  neighbours,
  type Point,
  pointsOf,
  STRAIGHT_DIRECTIONS,
} from "../map/geometry";
import { HOLES, type TileSet, TileType, tileSet, WALKABLE } from "../map/tile";
import type { Draft } from "./draft";
import type { Room } from "./zone";

/** The fewest tiles of a room that must lie under another for it to be worth a site. */
const LEAST_COVER = 9;
/** They join two floors, so every floor that can be the upper one must have its half. */
const JOINTS: readonly TileType[] = [TileType.Prop, TileType.Plate];

/** What the floor below can be seen through. */
export const VIEWS: TileSet = tileSet((type) => HOLES[type] === 1 || type === TileType.Cracked);

/** Whether the player could stand on a tile of one floor and drop something on that tile of another. */
export function liesOver(upper: Draft, lower: Draft, tile: Point): boolean {
  const room = upper.roomAt(tile);
  return room !== undefined && room !== upper.bare.arena?.room && upper.under(tile) === lower;
}

export function isFirm({ map }: Draft, tile: Point): boolean {
  return map.is(tile, SAFE_GROUND) && map.typeAt(tile) !== TileType.Cracked;
}

/** Keeps a tile beside something clear, so that it can be walked up to. Says whether there was one. */
export function keepApproach({ map, furnisher, stream }: Draft, tile: Point): boolean {
  const side = stream.shuffled(neighbours(tile, STRAIGHT_DIRECTIONS)).find((each) => map.is(each, SAFE));
  if (side) furnisher.keepFirm(side);
  return side !== undefined;
}

/** A room and what lies over it, while a site is put together there. Over a dungeon's top floor may lie either of two. */
export class Cellar {
  /** With `key`: where the drop that wins the prize must land. */
  anchors: Partial<Record<Anchor | "key", Point>> = {};
  /** The floors above that the site is built with. */
  readonly uppers: readonly Draft[];
  /** The room's tiles that lie under a room of each. */
  readonly covered: readonly Point[];
  private readonly coveredCells: ReadonlySet<number>;

  constructor(
    readonly floor: Draft,
    readonly room: Room,
  ) {
    const under = (uppers: readonly Draft[]): Point[] =>
      pointsOf(room).filter((tile) => uppers.every((upper) => liesOver(upper, floor, tile)));
    const singly = floor.above.map((upper) => [upper]).sort((a, b) => under(b).length - under(a).length);
    this.uppers = [floor.above, ...singly].find((uppers) => under(uppers).length >= LEAST_COVER) ?? [];
    this.covered = under(this.uppers);
    this.coveredCells = new Set(this.covered.map(cellOf));
  }

  isCovered(tile: Point): boolean {
    return this.coveredCells.has(cellOf(tile));
  }

  /** Whether the site is whole whichever way the player comes. */
  get isSure(): boolean {
    return this.uppers.length > 0 && this.uppers.length === this.floor.above.length;
  }

  /** Does some work, and undoes it if it fails. */
  attempt(work: () => boolean): boolean {
    const anchors = { ...this.anchors };
    const undos = [this.floor, ...this.uppers].map((floor) => floor.checkpoint());
    if (work()) return true;
    for (const undo of undos) undo();
    this.anchors = anchors;
    return false;
  }

  /** Whether a wedge in the floor above would open on this very tile. */
  canDropOn(tile: Point): boolean {
    return this.isCovered(tile) && this.uppers.every(({ furnisher }) => furnisher.canBeOpened(tile));
  }

  keepToDropOn(tile: Point): void {
    for (const { furnisher } of this.uppers) furnisher.keepToOpen(tile);
  }

  /** The prize depends on it, so the way round it is kept too. */
  keepForPrize(tile: Point): void {
    this.anchors.key = tile;
    this.keepToDropOn(tile);
    for (const { furnisher } of this.uppers) furnisher.keepSafe(...neighbours(tile));
  }

  /** Says whether each found the least that it needs. */
  place(placings: readonly Placing[] = []): boolean {
    return placings.every((placing) => this.placeOne(placing));
  }

  /** Puts terrain on each floor above. An opening gets firm ground under it, or the foot of its chain. */
  putAbove(tile: Point, terrain: TileType): boolean {
    const { floor, uppers } = this;
    const opens = VIEWS[terrain] === 1 || terrain === TileType.Trapdoor;
    if (opens && !(this.isCovered(tile) && isFirm(floor, tile))) return false;
    if (terrain === TileType.Chain && !floor.furnisher.isFreeFor(tile, TileType.ChainFoot)) return false;
    const fits = (upper: Draft): boolean => liesOver(upper, floor, tile) && upper.furnisher.canPut(tile, terrain);
    if (uppers.length === 0 || !uppers.every(fits)) return false;
    for (const upper of uppers) {
      upper.map.set(tile, terrain);
      if (!SAFE[terrain]) keepApproach(upper, tile);
    }
    if (terrain === TileType.Chain) floor.map.set(tile, TileType.ChainFoot);
    if (opens) floor.furnisher.keepFirm(tile);
    return true;
  }

  private putBelow(tile: Point, terrain: TileType): boolean {
    const { floor, uppers } = this;
    if (JOINTS.includes(terrain) && !this.canDropOn(tile)) return false;
    // A prop is for bringing down a fight, and a floor's first room has none.
    if (terrain === TileType.Prop && uppers.some(({ first }) => contains(first, tile))) return false;
    if (!contains(this.room, tile) || !floor.furnisher.put(tile, terrain)) return false;
    if (terrain === TileType.Plate) this.keepForPrize(tile);
    return WALKABLE[terrain] === 1 || keepApproach(floor, tile);
  }

  private placeOne(placing: Placing): boolean {
    const { lay, above, count: [least, most] = [1, 1], apart = 0, patch, as } = placing;
    const { stream } = this.floor;
    if (JOINTS.includes(lay) && !this.isSure) return false;
    const spots = stream.shuffled(this.spotsFor(placing));
    const laid: Point[] = [];
    for (let next = 0; next < spots.length && laid.length < most; next++) {
      const tile = spots[next];
      if (!tile || laid.some((other) => distance(other, tile) < apart)) continue;
      if (!(above ? this.putAbove(tile, lay) : this.putBelow(tile, lay))) continue;
      if (patch && laid.length === 0) spots.length = next + 1;
      laid.push(tile);
      if (patch)
        spots.push(
          ...stream.shuffled(neighbours(tile, STRAIGHT_DIRECTIONS)).filter((side) => this.isClear(side, placing)),
        );
    }
    if (as && laid[0]) this.anchors[as] = laid[0];
    return laid.length >= (placing.trail ? Math.max(least, spots.length) : least);
  }

  /** A patch that began away from the mark does not spread to it. */
  private isClear(tile: Point, { near }: Placing): boolean {
    const { mark } = this.anchors;
    return !mark || distance(tile, mark) >= Math.min(2, near?.mark?.[0] ?? 0);
  }

  private spotsFor({ above, near = {}, trail }: Placing): Point[] {
    const { anchors } = this;
    const start = trail && anchors[trail];
    if (start && anchors.mark) return [start, ...line(start, anchors.mark)];
    const limits = (["mark", "view", "prize", "own"] as const).flatMap((name) => {
      const span = near[name];
      return span ? [{ from: anchors[name], span }] : [];
    });
    const isWithin = (tile: Point): boolean =>
      limits.every(({ from, span }) => from && distance(from, tile) >= span[0] && distance(from, tile) <= span[1]);
    return pointsOf(grown(this.room, above ? 2 : 0)).filter(isWithin);
  }
}
