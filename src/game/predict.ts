import type { GearId } from "../content/items";
import type { LoadId } from "../content/loads";
import { SAFE } from "../content/terrain";
import { cached, keepingLast } from "../data/cached";
import type { EntityId } from "../ecs/components";
import { FloorEntities } from "../ecs/world";
import { type Point, toward } from "../map/geometry";
import type { AimProblem } from "../systems/aim";
import { type Components, isRigging, type Thing } from "../systems/components";
import { type GameEvent, harmTo, type Manoeuvre, type Refusal, type Who } from "../systems/events";
import { throwProblem } from "../systems/hands";
import { Stage } from "../systems/stage";
import { aimProblem } from "../systems/use";
import { WEIGHT_RULES } from "../systems/weights";
import { type Arrival, forecastArrival } from "./across";
import { type Command, isCommand } from "./command";
import { copyOf, FIRST_IMAGINED_ID } from "./snapshot";
import { playTurn } from "./turn";
import type { Scene } from "./view";

export interface Prediction {
  readonly ok: true;
  readonly events: readonly GameEvent[];
  /** The first of those events: the player's action and what it sets off, before the monsters' turn. */
  readonly own: readonly GameEvent[];
  /** Something goes where the player cannot see, so the turn may end otherwise. */
  readonly unsure: boolean;
  /** What each monster that moves, or keeps its post, chooses to do. */
  readonly manoeuvres: ReadonlyMap<EntityId, Manoeuvre>;
  /** The monsters whose step turns on ground out of sight. Unless it is `unsure`, nothing else turns on that step. */
  readonly strays: readonly EntityId[];
  /** To the player. */
  readonly damage: number;
  readonly dies: boolean;
  readonly wins: boolean;
  readonly leaves: boolean;
  /** How a jump or climb ends. Its fall is counted in `damage` and `dies`, but not in `after`. */
  readonly arrival?: Arrival;
  /** The same things a turn later, to predict from again. */
  readonly after: Scene;
}

/** A stage with only what the player knows on it. */
function imagine(scene: Scene, sent: Thing[] = []): Stage {
  const player = copyOf(scene.player);
  const things: Thing[] = [player];
  for (const group of [scene.monsters, scene.items, scene.bombs, scene.rigging])
    for (const thing of group) things.push(copyOf(thing));
  things.sort((a, b) => a.id - b.id);
  let nextId = Math.max(FIRST_IMAGINED_ID, (things.at(-1)?.id ?? 0) + 1, ...scene.queue.map(({ id }) => id + 1));
  const entities = new FloorEntities<Components>(player.floor, () => nextId++, things);
  const send =
    (floors: number) =>
    (thing: Thing): void => {
      entities.destroy(thing);
      thing.falling = { toDepth: scene.floor.depth + floors, order: scene.queue.length + sent.push(thing) };
    };
  return new Stage({
    rules: scene.rules,
    zone: scene.zone,
    floor: { ...scene.floor, map: scene.floor.map.fork() },
    hasBelow: scene.hasBelow,
    entities,
    player,
    sendDown: send(1),
    sendUp: send(-1),
  });
}

/** What a command would do this turn, found by playing the real rules on what the player knows. */
export function predict(
  scene: Scene,
  command: Command,
): Prediction | { readonly ok: false; readonly refusal: Refusal } {
  if (!isCommand(command)) return { ok: false, refusal: "malformed" };
  const sent: Thing[] = [];
  const stage = imagine(scene, sent);
  const refusal = playTurn(stage, command);
  if (refusal) return { ok: false, refusal };
  const { events, entities, player } = stage;
  const after: Scene = {
    rules: scene.rules,
    zone: scene.zone,
    floorCount: scene.floorCount,
    hasBelow: scene.hasBelow,
    floor: stage.floor,
    player,
    monsters: stage.monsters(),
    items: entities.having("item"),
    bombs: entities.having("bomb"),
    rigging: entities.all().filter(isRigging),
    queue: sent.length > 0 ? [...scene.queue, ...sent] : scene.queue,
    below: scene.below,
    above: scene.above,
  };
  const arrival = stage.departure && !stage.over ? forecastArrival(after, stage.departure) : undefined;
  return {
    ok: true,
    events,
    own: events.slice(0, stage.acted),
    unsure: stage.unsure,
    manoeuvres: stage.manoeuvres,
    strays: stage.strays.map(({ id }) => id),
    damage: harmTo(player, events) + (arrival?.damage ?? 0),
    dies: arrival?.dies ?? (stage.killedBy !== undefined && !stage.won),
    wins: stage.won,
    leaves: stage.departure !== undefined,
    arrival,
    after,
  };
}

const predictionsOf = keepingLast((_: Scene) => new Map<string, ReturnType<typeof predict>>());

/** As `predict`, for the screen, whose hints, tips and sidebar all ask about the same few turns. */
export function foreseen(scene: Scene, command: Command): ReturnType<typeof predict> {
  return cached(predictionsOf(scene), JSON.stringify(command), () => predict(scene, command));
}

/** Nothing in sight could hurt a player who waits. */
export function isCalm({ monsters, bombs, floor, player: { conditions } }: Scene): boolean {
  const isAfflicted = conditions.burning || conditions.poisoned;
  return !isAfflicted && bombs.length + floor.patches.length === 0 && !monsters.some((monster) => monster.mind.awake);
}

/** A step on to safe ground with nothing about. Most keys are, and they need no forecast. */
export function isPlainStep(scene: Scene, command: Command): boolean {
  const { floor, monsters, player } = scene;
  const isSafe = command.type === "move" && floor.map.is(toward(player.position, command.direction), SAFE);
  return isSafe && isCalm(scene) && monsters.length === 0 && !floor.arena;
}

/** Whether the player's weapon, or something thrown, would get past any shield. */
export function lands({ events }: Prediction): boolean {
  return events.some((event) => event.type === "hurt" && event.cause === "player" && !event.attack);
}

/** Whether the player's weapon, or something thrown, would meet a monster. */
export function isBlow(prediction: Prediction): boolean {
  return lands(prediction) || prediction.events.some((event) => event.type === "blocked");
}

/** Those of some tiles at which an item can be aimed. */
export function validTargets(scene: Scene, item: GearId, tiles: readonly Point[]): Point[] {
  const stage = imagine(scene);
  return tiles.filter((tile) => !aimProblem(stage, item, tile));
}

/** Why an item cannot be aimed at a tile, if it cannot. */
export function whyNotAim(scene: Scene, item: GearId, tile: Point): AimProblem | undefined {
  return aimProblem(imagine(scene), item, tile);
}

/** Why the load in hand cannot be thrown at a tile, if it cannot. */
export function whyNotThrow(scene: Scene, load: LoadId, tile: Point): AimProblem | undefined {
  return throwProblem(imagine(scene), load, tile);
}

/** A load that hangs over a tile, and the tiles that it would come down on. */
export interface Cord {
  readonly at: Point;
  readonly load: Who["kind"];
  readonly tiles: readonly Point[];
}

export function cordsOf(scene: Scene): Cord[] {
  return scene.rigging.flatMap(({ held, weight, position: at }) =>
    held === "hung" ? { at, load: weight, tiles: WEIGHT_RULES[weight].reach(imagine(scene), at) } : [],
  );
}
