import type { Ruleset } from "../content/ruleset";
import { SAFE_GROUND } from "../content/terrain";
import type { ZoneRow } from "../content/zone-row";
import { GameMap } from "../map/game-map";
import { centreOf, contains, neighbours, type Point } from "../map/geometry";
import { TileType } from "../map/tile";
import { Stream } from "../random/stream";
import type { Digging } from "./dig";
import { doorstepsOf } from "./doorways";
import { Furnisher } from "./furnish";
import { middleOf } from "./order";
import { levelOf, type RunPlan, type ZonePlan } from "./plan";
import { type Arena, type Room, type Spawns, type Underlay, type Waymark, zoneUnder } from "./zone";

const INTENSITY_PER_FLOOR = 2;

export interface WorldOrder {
  readonly seed: string;
  readonly plan: RunPlan;
  readonly rules: Ruleset;
}

/** A floor that lies where it will stay, with its rooms in order. */
export interface BareFloor extends Digging {
  readonly arena?: Arena;
}

/** A bare floor, and its place in the world. */
export interface StackedFloor extends BareFloor {
  readonly plan: ZonePlan;
  readonly depth: number;
  /** Empty but on a bottom floor with zones beneath it. */
  readonly beneath: readonly Underlay[];
}

/** A dungeon's floor while it is being furnished, together with those above and below. */
export class Draft {
  /** A copy, so that a furnishing that fails leaves the bare floor for another try. */
  readonly map: GameMap;
  readonly plan: ZonePlan;
  readonly depth: number;
  /** 0 for the first dungeon of a descent, and 3 for the Foundry. */
  readonly layer: number;
  readonly zone: ZoneRow;
  readonly rules: Ruleset;
  readonly entry: Point;
  /** The ways down to the zones beneath. */
  readonly ways: readonly Waymark[];
  readonly intensity: number;
  readonly furnisher: Furnisher;
  readonly spawns: Spawns = { monsters: [], items: [] };
  /** The floors that lie over this one. Of two, a run visits one. */
  above: readonly Draft[] = [];
  readonly vaults: Room[] = [];
  readonly setPieces: string[] = [];

  constructor(
    readonly bare: StackedFloor,
    /** The next floor of its zone, or else the top floor of each zone beneath. */
    readonly beneath: readonly Draft[],
    readonly stream: Stream,
    { plan, rules }: WorldOrder,
  ) {
    const map = new GameMap(bare.map.tiles.slice());
    this.map = map;
    this.plan = bare.plan;
    this.depth = bare.depth;
    this.layer = levelOf(plan, bare.plan.id);
    this.zone = rules.zones[bare.plan.id];
    this.rules = rules;
    this.entry = centreOf(this.first);
    this.intensity = this.zone.intensity + bare.depth * INTENSITY_PER_FLOOR;
    const goal = centreOf(this.last);
    // Each on its own side of the altar, as its zone lies.
    this.ways = bare.beneath.map(({ zone }, index, { length }) => ({
      x: goal.x + (index < length - 1 ? -1 : 1),
      y: goal.y,
      zone,
    }));
    const keepSafe = [
      ...bare.rooms.flatMap((room) => [...middleOf(room), ...doorstepsOf(map, room)]),
      ...neighbours(this.entry),
    ];
    this.furnisher = new Furnisher(map, stream, (point) => this.under(point)?.canLandAt(point) ?? false, keepSafe);
    map.set(this.entry, bare.depth === 0 ? TileType.Exit : TileType.StairsUp);
    if (!bare.arena) map.set(goal, this.below ? TileType.StairsDown : TileType.Altar);
    for (const way of this.ways) map.set(way, TileType.Entrance);
    this.furnisher.hangDoors(bare.rooms);
  }

  get first(): Room {
    return this.room(0);
  }

  get last(): Room {
    return this.room(-1);
  }

  /** The next floor of its own zone. */
  get below(): Draft | undefined {
    return this.beneath.find(({ plan }) => plan === this.plan);
  }

  /** The floor that a hole here would open on. It is the same all over a room. */
  under(point: Point): Draft | undefined {
    return this.below ?? this.beneath.find(({ plan }) => plan.id === zoneUnder(this.bare, point));
  }

  /** A hole is only worth having over firm ground, in a room with a fight in it. */
  canLandAt(point: Point): boolean {
    const isFirm = this.map.is(point, SAFE_GROUND) && this.map.typeAt(point) !== TileType.Cracked;
    return isFirm && this.bare.rooms.some((room, index) => index > 0 && contains(room, point));
  }

  roomAt(point: Point): Room | undefined {
    return this.bare.rooms.find((room) => contains(room, point));
  }

  /** Gives a way back to the floor as it is now. */
  checkpoint(): () => void {
    const lists = [this.spawns.monsters, this.spawns.items, this.vaults].map((list) => ({ list, length: list.length }));
    const undo = this.furnisher.checkpoint();
    return () => {
      undo();
      for (const { list, length } of lists) list.length = length;
    };
  }

  private room(index: number): Room {
    const room = this.bare.rooms.at(index);
    if (!room) throw new Error("A dungeon's floor has no rooms.");
    return room;
  }
}

/** Fresh drafts for some floors, which are given from the top down, over those that are `done` already. */
export function openDrafts(
  floors: readonly StackedFloor[],
  order: WorldOrder,
  attempt: string,
  done: readonly Draft[] = [],
): Draft[] {
  const drafts: Draft[] = [];
  for (const bare of floors.toReversed()) {
    const beneath = [...drafts, ...done].filter(({ plan, depth }) =>
      plan === bare.plan ? depth === bare.depth + 1 : depth === 0 && bare.beneath.some(({ zone }) => zone === plan.id),
    );
    const draft = new Draft(bare, beneath, new Stream(order.seed, "furnish", bare.plan.id, bare.depth, attempt), order);
    for (const lower of beneath) lower.above = [draft, ...lower.above.filter((other) => other.bare !== bare)];
    drafts.unshift(draft);
  }
  return drafts;
}
