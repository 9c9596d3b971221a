// The other floor, once all that is on its way there has landed.

import { CONDITIONS, type Condition } from "../../content/effects";
import type { MonsterId } from "../../content/monsters";
import { idsOf } from "../../content/ruleset";
import { cached } from "../../data/cached";
import type { EntityId } from "../../ecs/components";
import { FloorEntities } from "../../ecs/world";
import { cellOf } from "../../map/cells";
import type { Point } from "../../map/geometry";
import type { TileType } from "../../map/tile";
import { landQueue } from "../../systems/arriving";
import type { Components, Monster, Thing } from "../../systems/components";
import { drainConsequences } from "../../systems/consequences";
import type { GameEvent } from "../../systems/events";
import { roomAt, roomNearest } from "../../systems/rooms";
import { type PlayedFloor, Stage } from "../../systems/stage";
import { type Room, zoneUnder } from "../../world/zone";
import { type Glimpse, VIEWS_DOWN } from "../glimpse";
import { copyOf, FIRST_IMAGINED_ID } from "../snapshot";
import type { Scene } from "../view";

/** A monster on the other floor, once all that is on its way has landed. */
export interface Dweller {
  readonly id: EntityId;
  readonly kind: MonsterId;
  readonly at: Point;
  readonly health: number;
  readonly max: number;
  readonly awake: boolean;
  readonly conditions: readonly Condition[];
  /** The terrain that it stands in. */
  readonly terrain: TileType;
}

/** A glimpsed floor once its queue has landed, and what fell on from there. */
export interface Landed {
  readonly glimpse: Glimpse;
  readonly stage: Stage;
  readonly sent: readonly Thing[];
}

const landings = new WeakMap<readonly Glimpse[], WeakMap<readonly Thing[], readonly Landed[]>>();
const alike = new WeakMap<Glimpse, Map<string, Landed>>();
const MOST_KEPT = 200;
/** What is imagined on one floor keeps its id when it falls on to the next. */
const IDS_PER_FLOOR = FIRST_IMAGINED_ID / 100;

/** The one of some glimpses that lies under a tile of the floor over them. */
export function glimpseUnder(floor: PlayedFloor, glimpses: readonly Glimpse[], point: Point): Glimpse | undefined {
  return glimpses.find(({ zone }) => !floor.beneath || zone === zoneUnder(floor, point));
}

/** The room right under a point of a glimpsed floor, if it has been seen into. */
export function roomThrough(floor: PlayedFloor, glimpses: readonly Glimpse[], point: Point): Room | undefined {
  const below = glimpseUnder(floor, glimpses, point);
  return below?.rooms.find((room) => room === roomAt(below.floor, point));
}

/** The same, for the player's floor, where any opening that has been seen shows the room nearest to it. */
export function roomUnder({ below: glimpses, floor }: Scene, point: Point): Room | undefined {
  const below = glimpseUnder(floor, glimpses, point);
  if (!below) return undefined;
  const wasSeenThrough = VIEWS_DOWN.some((type) => type === floor.map.remembered[cellOf(point)]);
  const room = wasSeenThrough ? roomNearest(below.floor, point) : roomAt(below.floor, point);
  return room && below.rooms.includes(room) ? room : undefined;
}

/** Those of some things that are on their way to the rooms of a glimpse, which lies under `upper` unless it is above. */
function queueFor(scene: Scene, things: readonly Thing[], glimpse: Glimpse, upper: PlayedFloor | undefined): Thing[] {
  const isKnown = ({ position }: Thing): boolean => {
    const room = upper === scene.floor ? roomUnder(scene, position) : roomAt(glimpse.floor, position);
    return (
      glimpse.rooms.some((each) => each === room) && (!upper || glimpseUnder(upper, [glimpse], position) !== undefined)
    );
  };
  return things.filter((thing) => thing.falling?.toDepth === glimpse.level && isKnown(thing));
}

function land(scene: Scene, glimpse: Glimpse, queue: readonly Thing[], position: Point): Landed {
  const { zone, floor, things, hasBelow, level } = glimpse;
  const place = { zoneId: zone, floorIndex: floor.depth };
  const player = { ...scene.player, floor: place, position };
  let nextId = 2 * FIRST_IMAGINED_ID + level * IDS_PER_FLOOR;
  const entities = new FloorEntities<Components>(place, () => nextId++, things.map(copyOf));
  entities.admit(player);
  const sent: Thing[] = [];
  const sendDown = (thing: Thing): void => {
    entities.destroy(thing);
    thing.falling = { toDepth: level + 1, order: sent.push(thing) };
  };
  const copy = { ...floor, map: floor.map.fork() };
  const stage = new Stage({ rules: scene.rules, zone, floor: copy, hasBelow, entities, player, sendDown });
  drainConsequences(stage);
  landQueue(stage, queue.map(copyOf), (thing) => entities.admit(thing));
  return { glimpse, stage, sent };
}

/** The next floor up or down, after its queue has landed. What the player sets off on arriving depends on what `from` has in sight. */
export function landed(scene: Scene, glimpse: Glimpse, from: Point): Stage {
  const queue = queueFor(scene, scene.queue, glimpse, glimpse === scene.above ? undefined : scene.floor);
  return land(scene, glimpse, queue, from).stage;
}

/** A search sends the same things down in many of its lines. */
function landAll(scene: Scene, upper: PlayedFloor, glimpses: readonly Glimpse[], things: readonly Thing[]): Landed[] {
  const { hero, conditions } = scene.player;
  return glimpses.flatMap((glimpse) => {
    const kept = cached(alike, glimpse, () => new Map<string, Landed>());
    if (kept.size > MOST_KEPT) kept.clear();
    const queue = queueFor(scene, things, glimpse, upper);
    const key = JSON.stringify([queue, hero.relics, conditions]);
    const own = cached(kept, key, () => land(scene, glimpse, queue, glimpse.floor.entry));
    return [own, ...landAll(scene, glimpse.floor, glimpse.deeper, [...scene.queue, ...own.sent])];
  });
}

/** Every floor that has been seen into below, each before those under it. Every key asks, and the answer changes only when something falls. */
export function landedBelow(scene: Scene): readonly Landed[] {
  const { below, queue, floor } = scene;
  if (below.length === 0) return [];
  return cached(
    cached(landings, below, () => new WeakMap()),
    queue,
    () => landAll(scene, floor, below, queue),
  );
}

/** Those of them that lie right under this floor. */
export function landedNext(scene: Scene): Landed[] {
  return landedBelow(scene).filter(({ glimpse }) => scene.below.includes(glimpse));
}

function dweller({ map }: Stage, { id, monster, health, mind, conditions, position }: Monster): Dweller {
  return {
    id,
    kind: monster,
    at: position,
    health: health.current,
    max: health.max,
    awake: mind.awake,
    conditions: idsOf(CONDITIONS).filter((each) => conditions[each] && each !== "braced"),
    terrain: map.typeAt(position),
  };
}

export function dwellersOf(stage: Stage, room?: Room): Dweller[] {
  const monsters = stage.monsters().filter(({ position }) => !room || roomAt(stage.floor, position) === room);
  return monsters.map((monster) => dweller(stage, monster));
}

export function happened({ events }: Stage, type: GameEvent["type"]): GameEvent[] {
  return events.filter((event) => event.type === type);
}
