import type { Ruleset } from "../content/ruleset";
import { SAFE_GROUND } from "../content/terrain";
import type { Group, ZoneRow } from "../content/zone-row";
import { GameMap } from "../map/game-map";
import { centreOf, contains, neighbours, type Point } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Stream } from "../random/stream";
import type { Digging } from "./dig";
import { doorstepsOf } from "./doorways";
import { Furnisher } from "./furnish";
import { middleOf } from "./order";
import { Populator } from "./populate";
import type { Arena, Room } from "./zone";

const INTENSITY_PER_FLOOR = 2;

/** A floor that lies where it will stay, with its rooms in order. */
export interface BareFloor extends Digging {
  readonly arena?: Arena;
}

/** A room's part in something that spans two floors. */
export interface Part {
  /** Who lives here, if it is not just any of the zone's groups. */
  readonly group?: Group;
  /** Its monsters sleep round this tile, where something may come down on them. */
  readonly landing?: Point | undefined;
  /** It has all its ground and monsters already. */
  readonly isDone?: true;
}

/** A dungeon's floor while it is being furnished, together with those above and below. */
export class Site {
  /** A copy, so that a furnishing that fails leaves the bare floor for another try. */
  readonly map: GameMap;
  readonly entry: Point;
  readonly intensity: number;
  readonly furnisher: Furnisher;
  readonly populator: Populator;
  readonly vaults: Room[] = [];
  readonly setPieces: string[] = [];
  readonly parts = new Map<Room, Part>();

  constructor(
    readonly bare: BareFloor,
    readonly depth: number,
    readonly below: Site | undefined,
    readonly zone: ZoneRow,
    readonly stream: Stream,
    readonly rules: Ruleset,
  ) {
    const map = new GameMap(bare.map.tiles.slice());
    this.map = map;
    this.entry = centreOf(this.first);
    this.intensity = zone.intensity + depth * INTENSITY_PER_FLOOR;
    const keepSafe = [
      ...bare.rooms.flatMap((room) => [...middleOf(room), ...doorstepsOf(map, room)]),
      ...neighbours(this.entry),
    ];
    this.furnisher = new Furnisher(map, stream, (point) => below?.canLandAt(point) ?? false, keepSafe);
    this.populator = new Populator(map, stream, zone, this.furnisher, this.entry, rules);
    map.set(this.entry, depth === 0 ? TileType.Exit : TileType.StairsUp);
    if (!bare.arena) map.set(centreOf(this.last), below ? TileType.StairsDown : TileType.Altar);
    this.furnisher.hangDoors(bare.rooms);
  }

  get first(): Room {
    return this.room(0);
  }

  get last(): Room {
    return this.room(-1);
  }

  /** A hole is only worth having over firm ground, in a room with a fight in it. */
  canLandAt(point: Point): boolean {
    const isFirm = this.map.is(point, SAFE_GROUND) && this.map.typeAt(point) !== TileType.Cracked;
    return isFirm && this.bare.rooms.some((room, index) => index > 0 && contains(room, point));
  }

  private room(index: number): Room {
    const room = this.bare.rooms.at(index);
    if (!room) throw new Error("A dungeon's floor has no rooms.");
    return room;
  }
}
