import { idsOf } from "../content/ruleset";
import type { Variant } from "../content/set-pieces/row";
import { SAFE } from "../content/terrain";
import type { Find } from "../content/zone-row";
import { INTERIOR, onMap } from "../map/cells";
import { Distances } from "../map/distances";
import { GameMap } from "../map/game-map";
import { boundsOf, contains, distance, grown, includes, type Point, pointsOf, type Rectangle } from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import { doorwaysOf } from "./doorways";
import { type DrawnTile, readTiles, rowsOf } from "./drawing";
import type { Site } from "./site";
import { areaOf, MIRRORS, overlap } from "./slide";
import { fightRooms } from "./stack";
import type { Room } from "./zone";

const RIM: readonly TileType[] = [TileType.Wall, TileType.Bars, TileType.BoltedGate];
/** A `?` reads as a sign, which no dungeon has. */
const LEFT_TO_THE_ROOM = TileType.Sign;

/** A set piece's tiles on its two floors. */
export interface Piece {
  readonly above: readonly DrawnTile[];
  readonly below: readonly DrawnTile[];
}

export function readPiece(variant: Variant): Piece {
  const pairs = rowsOf(variant.picture).map((row) => row.split(/\s+/));
  const half = (side: number): DrawnTile[] =>
    readTiles(
      pairs.map((pair) => pair[side] ?? ""),
      variant,
    ).filter(({ terrain }) => terrain !== LEFT_TO_THE_ROOM);
  return { above: half(0), below: half(1) };
}

/** The inner area of the vault that these tiles draw, if they draw one. */
export function vaultOf(tiles: readonly DrawnTile[]): Rectangle | undefined {
  const rim = tiles.filter(({ terrain }) => RIM.includes(terrain));
  return rim.length > 0 ? grown(boundsOf(rim), -1) : undefined;
}

function mapped({ above, below }: Piece, move: (point: Point) => Point): Piece {
  const moved = (tile: DrawnTile): DrawnTile => ({ ...tile, ...move(tile) });
  return { above: above.map(moved), below: below.map(moved) };
}

/** All eight ways round. */
function turnsOf(piece: Piece): Piece[] {
  return [piece, mapped(piece, ({ x, y }) => ({ x: y, y: x }))].flatMap((each) =>
    MIRRORS.map((mirror) => mapped(each, ({ x, y }) => ({ x: x * mirror.x, y: y * mirror.y }))),
  );
}

/** Fits one of a dungeon's set pieces between two floors, if one that is not there yet will go. */
export function addSetPiece(upper: Site, lower: Site, zone: string): boolean {
  const { stream, rules } = upper;
  const ids = idsOf(rules.setPieces).filter(
    (id) => rules.setPieces[id]?.zone === zone && !upper.setPieces.includes(id),
  );
  for (const id of stream.shuffled(ids)) {
    for (const variant of stream.shuffled(rules.setPieces[id]?.variants ?? [])) {
      if (!fit(variant, upper, lower)) continue;
      for (const site of [upper, lower]) site.setPieces.push(id);
      return true;
    }
  }
  return false;
}

function fit(variant: Variant, upper: Site, lower: Site): boolean {
  const { stream } = upper;
  const drawn = readPiece(variant);
  const vault = vaultOf(drawn.below);
  const inVault = (tile: DrawnTile): boolean => vault !== undefined && contains(vault, tile);
  const needsFight = !vault || drawn.below.some((tile) => tile.holds && !inVault(tile));
  const isUnused = (site: Site) => (room: Room) => !site.parts.has(room);
  const cellars = lower.bare.rooms.slice(needsFight ? 1 : 0, -1).filter(isUnused(lower));
  const turns = stream.shuffled(turnsOf(drawn));
  for (const loft of stream.shuffled(fightRooms(upper.bare).filter(isUnused(upper)))) {
    for (const cellar of stream.shuffled(cellars)) {
      if (areaOf(overlap(loft, grown(cellar, vault ? 3 : 0))) === 0) continue;
      const piece = findPlace(turns, new Half(upper, loft), new Half(lower, cellar));
      if (!piece) continue;
      const finds = [...(variant.finds ?? [])];
      new Half(upper, loft).draw(piece.above, finds, true);
      new Half(lower, cellar).draw(piece.below, finds, false);
      upper.parts.set(loft, {});
      if (needsFight) lower.parts.set(cellar, { landing: piece.below.find((tile) => tile.holds && !inVault(tile)) });
      return true;
    }
  }
  return false;
}

function findPlace(turns: readonly Piece[], loft: Half, cellar: Half): Piece | undefined {
  for (const turn of turns) {
    const { x, y, width, height } = boundsOf(turn.above);
    const { room } = loft;
    const vault = vaultOf(turn.below);
    const rim = vault && grown(vault, 1);
    const shifts = { x: room.x - x, y: room.y - y, width: room.width - width + 1, height: room.height - height + 1 };
    for (const by of loft.site.stream.shuffled(pointsOf(shifts))) {
      const shift = (tile: Point): Point => ({ x: tile.x + by.x, y: tile.y + by.y });
      const fitsBelow = (tile: DrawnTile): boolean =>
        rim && contains(rim, tile) ? cellar.canCut(shift(tile), tile) : cellar.canTake(shift(tile), tile);
      if (!turn.below.every(fitsBelow) || !turn.above.every((tile) => loft.canTake(shift(tile), tile))) continue;
      const piece = mapped(turn, shift);
      if (loft.staysWhole(piece.above) && cellar.staysWhole(piece.below)) return piece;
    }
  }
  return undefined;
}

/** The room that takes one floor's share of a set piece. */
class Half {
  private readonly doorways: readonly Point[];

  constructor(
    readonly site: Site,
    readonly room: Room,
  ) {
    this.doorways = doorwaysOf(site.map, room);
  }

  canTake(at: Point, { terrain, holds }: DrawnTile): boolean {
    if (!contains(this.room, at) || !this.site.furnisher.isFreeFor(at, terrain)) return false;
    return !holds || holds === "item" || this.doorways.every((door) => distance(door, at) > 1);
  }

  /** A vault is cut out of untouched rock. */
  canCut(at: Point, { terrain }: DrawnTile): boolean {
    const { map, vaults } = this.site;
    const inBounds = terrain === TileType.Wall ? onMap(at) : contains(INTERIOR, at);
    return inBounds && map.typeAt(at) === TileType.Wall && !vaults.some((vault) => contains(grown(vault, 1), at));
  }

  /** Whether one could still walk all over the room without leaving it, and in safety to all but a drawn prize. */
  staysWhole(tiles: readonly DrawnTile[]): boolean {
    const { room } = this;
    const alone = new GameMap();
    const points = pointsOf(room);
    for (const point of points) alone.set(point, this.site.map.typeAt(point));
    for (const tile of tiles) if (contains(room, tile)) alone.set(tile, tile.terrain);
    const prizes = tiles.filter(({ holds }) => holds === "item");
    return [WALKABLE, SAFE].every((footing) => {
      const isExcused = (at: Point): boolean => footing === SAFE && includes(prizes, at);
      const open = points.filter((at) => alone.is(at, footing) && !isExcused(at));
      const walk = new Distances(alone.tiles, open.slice(0, 1), footing, { straightOnly: true });
      return open.every((at) => walk.reaches(at));
    });
  }

  /** Monsters drawn above stay by their holes, and those below sleep. */
  draw(tiles: readonly DrawnTile[], finds: Find[], onGuard: boolean): void {
    const { map, furnisher, populator, vaults } = this.site;
    const { spawns } = populator;
    for (const { terrain, holds, ...at } of tiles) {
      map.set(at, terrain);
      furnisher.reserve(at);
      if (holds === "item") spawns.items.push({ kind: populator.find(finds.shift() ?? "consumables"), ...at });
      else if (holds && holds !== "player")
        spawns.monsters.push({ kind: holds, tier: 0, awake: onGuard, ...(onGuard && { guard: true }), ...at });
    }
    const vault = vaultOf(tiles);
    if (vault) vaults.push(vault);
  }
}
