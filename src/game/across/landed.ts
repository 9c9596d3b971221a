// The other floor, once all that is on its way there has landed.

import { CONDITIONS, type Condition } from "../../content/effects";
import type { MonsterId } from "../../content/monsters";
import { idsOf } from "../../content/ruleset";
import { cached, keepingLast } from "../../data/cached";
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
import { Stage, type StageSetup } from "../../systems/stage";
import type { Room } from "../../world/zone";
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

const landings = new WeakMap<Glimpse, WeakMap<readonly Thing[], Stage>>();
const alike = keepingLast((_: Glimpse) => new Map<string, Stage>());
const MOST_KEPT = 200;

/** The room below that a point of this floor opens on, if it has been seen into. */
export function roomUnder({ below, floor }: Scene, point: Point): Room | undefined {
  if (!below) return undefined;
  const wasSeenThrough = VIEWS_DOWN.some((type) => type === floor.map.remembered[cellOf(point)]);
  const room = wasSeenThrough ? roomNearest(below.floor, point) : roomAt(below.floor, point);
  return room && below.rooms.includes(room) ? room : undefined;
}

function setupFor(scene: Scene, { floor, things }: Glimpse, position: Point): StageSetup {
  const place = { zoneId: scene.zone, floorIndex: floor.depth };
  const player = { ...scene.player, floor: place, position };
  let nextId = 2 * FIRST_IMAGINED_ID;
  const entities = new FloorEntities<Components>(place, () => nextId++, things.map(copyOf));
  entities.admit(player);
  return {
    rules: scene.rules,
    zone: scene.zone,
    floor: { ...floor, map: floor.map.fork() },
    hasBelow: floor.depth < scene.floorCount - 1,
    entities,
    player,
    sendDown: (thing: Thing): void => entities.destroy(thing),
  };
}

/** What is on its way to the rooms of a glimpse. */
function queueFor(scene: Scene, glimpse: Glimpse): Thing[] {
  const isKnown = ({ position }: Thing): boolean =>
    glimpse === scene.below
      ? roomUnder(scene, position) !== undefined
      : glimpse.rooms.some((room) => room === roomAt(glimpse.floor, position));
  return scene.queue.filter((thing) => thing.falling?.toDepth === glimpse.floor.depth && isKnown(thing));
}

/** A glimpse, after the queue for it has landed. What the player sets off on arriving depends on what `from` has in sight. */
export function landed(scene: Scene, glimpse: Glimpse, from: Point = glimpse.floor.entry): Stage {
  const stage = new Stage(setupFor(scene, glimpse, from));
  drainConsequences(stage);
  landQueue(stage, queueFor(scene, glimpse).map(copyOf), (thing) => stage.entities.admit(thing));
  return stage;
}

/** A search sends the same things down in many of its lines. */
function landedAlike(scene: Scene, below: Glimpse): Stage {
  const stages = alike(below);
  if (stages.size > MOST_KEPT) stages.clear();
  const { hero, conditions } = scene.player;
  const key = JSON.stringify([queueFor(scene, below), hero.relics, conditions]);
  return cached(stages, key, () => landed(scene, below));
}

/** Every key asks, and the answer changes only when something falls. */
export function landedBelow(scene: Scene): Stage | undefined {
  const { below, queue } = scene;
  return (
    below &&
    cached(
      cached(landings, below, () => new WeakMap()),
      queue,
      () => landedAlike(scene, below),
    )
  );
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
