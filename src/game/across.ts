// Forecasts across floors. Each plays the real landing on a copy of a glimpse, so the other floor is never touched.

import { CONDITIONS, type Condition } from "../content/effects";
import type { ItemId } from "../content/items";
import type { MonsterId } from "../content/monsters";
import { idsOf } from "../content/ruleset";
import type { EntityId } from "../ecs/components";
import { FloorEntities } from "../ecs/world";
import { cellOf } from "../map/cells";
import { contains, includes, type Point, pointsOf, same, squareAround } from "../map/geometry";
import { TileType } from "../map/tile";
import { landQueue, tileAcross, touchDown } from "../systems/arriving";
import { runArena } from "../systems/boss";
import type { Components, Monster, Thing } from "../systems/components";
import { drainConsequences } from "../systems/consequences";
import { type GameEvent, harmTo, type Who, who } from "../systems/events";
import { tileUnder } from "../systems/landing";
import { roomAt, roomNearest, vaultAt } from "../systems/rooms";
import { type Departure, type Setting, Stage } from "../systems/stage";
import type { Room } from "../world/zone";
import { type Glimpse, glimpseOf, isBlind, VIEWS_DOWN } from "./glimpse";
import { copyOf, FIRST_IMAGINED_ID } from "./snapshot";
import { playTurn } from "./turn";
import type { Scene } from "./view";

/** A monster on the other floor, once all that is on its way has landed. Where it stands is not told. */
export interface Dweller {
  readonly id: EntityId;
  readonly kind: MonsterId;
  readonly health: number;
  readonly max: number;
  readonly awake: boolean;
  readonly conditions: readonly Condition[];
  /** The terrain that it stands in. */
  readonly terrain: TileType;
}

/** What *Below* shows for a hole, counting what is already on its way. */
export interface Below {
  /** The landing tile and its eight neighbours, in reading order. */
  readonly cells: readonly { readonly terrain: TileType; readonly monster?: Dweller; readonly item?: ItemId }[];
  readonly room: "altar" | "arena" | "stairs" | "vault" | "plain";
  /** All that are in the room. */
  readonly monsters: readonly Dweller[];
  readonly items: readonly ItemId[];
  /** What is yet to land in it, in order. */
  readonly waiting: readonly Who["kind"][];
}

/** What the things that one turn sends down will do below, on top of what was already on its way. */
export interface Drop {
  readonly things: readonly { readonly kind: Who["kind"]; readonly attack?: string }[];
  /** False if some go into a room that has not been seen into. What those do is left out. */
  readonly known: boolean;
  /** Something also reaches outside the room. */
  readonly beyond: boolean;
  /** Each monster that it changes: `before` is absent for one that arrives or rises, and `after` for one that dies. */
  readonly changes: readonly { readonly before?: Dweller; readonly after?: Dweller }[];
  readonly ruined: readonly ItemId[];
  /** The terrain that there will be more of. */
  readonly laid: readonly TileType[];
  readonly unbolts: boolean;
}

/** How a jump or a climb would end. */
export interface Arrival {
  readonly terrain: TileType;
  /** From the fall. */
  readonly damage: number;
  readonly dies: boolean;
  /** `takes` is 0 for a keeper that is ready, and steps aside. */
  readonly landsOn?: { readonly kind: MonsterId; readonly takes: number; readonly dies: boolean };
  /** The damage that it does to monsters besides that one. */
  readonly splash: number;
  /** All that are in the room then. */
  readonly monsters: readonly Dweller[];
  /** Those that would hurt the player, or begin an attack, if the player then stood still for a turn. */
  readonly reach: readonly MonsterId[];
  /** The damage of that turn. */
  readonly staying: number;
  /** The portcullis would shut the player in with the boss. */
  readonly shutIn: boolean;
}

const landings = new WeakMap<Glimpse, WeakMap<readonly Thing[], Stage>>();

/** The room below that a point of this floor opens on, if it has been seen into. */
function roomUnder({ below, floor }: Scene, point: Point): Room | undefined {
  if (!below) return undefined;
  const wasSeenThrough = VIEWS_DOWN.some((type) => type === floor.map.remembered[cellOf(point)]);
  const room = wasSeenThrough ? roomNearest(below.floor, point) : roomAt(below.floor, point);
  return room && below.rooms.includes(room) ? room : undefined;
}

function settingFor(scene: Scene, { floor, things }: Glimpse): Setting {
  const place = { zoneId: scene.zone, floorIndex: floor.depth };
  const player = { ...scene.player, floor: place, position: floor.entry };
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

/** A glimpse, after the queue for it has landed. */
function landed(scene: Scene, glimpse: Glimpse): Stage {
  const stage = new Stage(settingFor(scene, glimpse));
  const isKnown = ({ position, weight }: Thing): boolean =>
    glimpse === scene.below && weight !== "counterweight"
      ? roomUnder(scene, position) !== undefined
      : glimpse.rooms.some((room) => room === roomAt(glimpse.floor, position)) ||
        (weight === "counterweight" && seesArena(glimpse));
  const queue = scene.queue.filter((thing) => thing.falling?.toDepth === glimpse.floor.depth && isKnown(thing));
  drainConsequences(stage);
  landQueue(stage, queue.map(copyOf), (thing) => stage.entities.admit(thing));
  return stage;
}

function seesArena({ floor }: Glimpse): boolean {
  return floor.rooms.some((room) => floor.arena !== undefined && same(room, floor.arena.room));
}

/** Every key asks, and the answer changes only when something falls. */
function landedBelow(scene: Scene): Stage | undefined {
  const { below, queue } = scene;
  return (
    below &&
    landings.getOrInsertComputed(below, () => new WeakMap()).getOrInsertComputed(queue, () => landed(scene, below))
  );
}

function dweller({ map }: Stage, { id, monster, health, mind, conditions, position }: Monster): Dweller {
  return {
    id,
    kind: monster,
    health: health.current,
    max: health.max,
    awake: mind.awake,
    conditions: idsOf(CONDITIONS).filter((each) => conditions[each] && each !== "braced"),
    terrain: map.typeAt(position),
  };
}

function dwellersOf(stage: Stage, room?: Room): Dweller[] {
  const monsters = stage.monsters().filter(({ position }) => !room || roomAt(stage.floor, position) === room);
  return monsters.map((monster) => dweller(stage, monster));
}

function sortOf({ floor, map }: Stage, room: Room): Below["room"] {
  const has = (...types: TileType[]): boolean => map.find(...types).some((tile) => contains(room, tile));
  if (vaultAt(floor, room) === room) return "vault";
  if (floor.arena && same(room, floor.arena.room)) return "arena";
  if (has(TileType.Altar, TileType.ClaimedAltar, TileType.DarkAltar)) return "altar";
  return has(TileType.StairsUp, TileType.StairsDown) ? "stairs" : "plain";
}

/** What lies under a hole, a chain or cracked floor that has been seen; or under any tile, for a hero who sounds the floor. */
export function lookBelow(scene: Scene, hole: Point): Below | undefined {
  if (isBlind(scene.floor, scene.floor.map.typeAt(hole), hole)) return undefined;
  const isOpening = VIEWS_DOWN.some((type) => type === scene.floor.map.typeAt(hole));
  const room = isOpening || scene.rules.numbers.sounding ? roomUnder(scene, hole) : undefined;
  const stage = room && landedBelow(scene);
  if (!room || !stage) return undefined;
  const monsters = dwellersOf(stage, room);
  const loose = stage.entities.having("item").filter(({ position }) => roomAt(stage.floor, position) === room);
  const chained = scene.floor.map.typeAt(hole) === TileType.Chain;
  const centre = chained ? tileAcross(stage, { by: "jump", at: hole, chained }) : tileUnder(stage, hole);
  const cells = pointsOf(squareAround(centre, 1)).map((tile) => ({
    terrain: stage.map.typeAt(tile),
    monster: monsters.find(({ id }) => id === stage.entities.at(tile, "monster")?.id),
    item: loose.find(({ position }) => same(position, tile))?.item.kind,
  }));
  const waiting = scene.queue.filter(
    ({ falling, position }) => falling?.toDepth === stage.floor.depth && roomUnder(scene, position) === room,
  );
  const items = loose.map(({ item }) => item.kind);
  return { cells, room: sortOf(stage, room), monsters, items, waiting: waiting.map((thing) => who(thing).kind) };
}

/** All the monsters known to be below, once what is on its way has landed. */
export function dwellersBelow(scene: Scene): Dweller[] {
  const stage = landedBelow(scene);
  return stage ? dwellersOf(stage) : [];
}

/** A floor as the player left it, with what they now see of the one under it: what *Below* would show after a climb. */
export function fromAbove(upstairs: Scene, { floor, player, monsters, items }: Scene): Scene {
  const below = glimpseOf(floor, [...monsters, ...items], floor.rooms);
  const { health, hero } = player;
  return { ...upstairs, player: { ...upstairs.player, health, hero }, queue: [], below };
}

/** The tiles that have a monster right under them, for a hero who sounds the floor. */
export function heardBelow(scene: Scene): Point[] {
  const stage = scene.rules.numbers.sounding ? landedBelow(scene) : undefined;
  return stage?.monsters().map(({ position }) => position) ?? [];
}

function happened({ events, unseen }: Stage, type: GameEvent["type"]): GameEvent[] {
  return [...events, ...unseen].filter((event) => event.type === type);
}

/** The types of tile of which there are more than there were. */
function gained(before: Uint8Array, after: Uint8Array): TileType[] {
  const gains = new Map<TileType, number>();
  for (let cell = 0; cell < after.length; cell++) {
    const [was = 0, is = 0] = [before[cell], after[cell]];
    if (was !== is) gains.set(is, (gains.get(is) ?? 0) + 1).set(was, (gains.get(was) ?? 0) - 1);
  }
  return [...gains].flatMap(([type, gain]) => (gain > 0 ? type : []));
}

/** `after` is what `predict` gave for `before`. Nothing, if nothing went down in between. */
export function forecastDrop(before: Scene, after: Scene): Drop | undefined {
  if (after.queue === before.queue) return undefined;
  const sent = after.queue
    .slice(before.queue.length)
    .filter(({ falling }) => falling?.toDepth === before.floor.depth + 1);
  if (sent.length === 0) return undefined;
  const things = sent.map((thing) => ({ kind: who(thing).kind, attack: thing.windUp?.attack }));
  const [old, now] = [landedBelow(before), landedBelow(after)];
  const known = sent.every(({ position, weight }) =>
    weight === "counterweight" ? before.below && seesArena(before.below) : roomUnder(before, position),
  );
  if (!old || !now) return { things, known, beyond: false, changes: [], ruined: [], laid: [], unbolts: false };

  const [was, is] = [dwellersOf(old), dwellersOf(now)];
  const changes = [...new Set([...was, ...is].map(({ id }) => id))]
    .map((id) => ({ before: was.find((each) => each.id === id), after: is.find((each) => each.id === id) }))
    .filter((change) => !Bun.deepEquals(change.before, change.after));
  const left = now.entities.having("item").map(({ id }) => id);
  return {
    things,
    known,
    beyond: now.beyond > old.beyond,
    changes,
    ruined: old.entities.having("item").flatMap(({ id, item }) => (left.includes(id) ? [] : item.kind)),
    laid: gained(old.map.tiles, now.map.tiles),
    unbolts: happened(now, "unbolted").length > happened(old, "unbolted").length,
  };
}

/** `scene` is the floor as it is left. Nothing for stairs, which end where they are seen to. */
export function forecastArrival(scene: Scene, departure: Departure): Arrival | undefined {
  const glimpse = departure.by === "jump" ? scene.below : departure.by === "climb" ? scene.above : undefined;
  if (!glimpse) return undefined;
  const stage = landed(scene, glimpse);
  const { player } = stage;
  const tile = tileAcross(stage, departure);
  const underneath = stage.monsters().find(({ position }) => same(position, tile));
  const its = underneath?.health.current ?? 0;
  const others = stage.monsters().filter((monster) => monster !== underneath);
  const theirs = (): number => others.reduce((sum, { health }) => sum + health.current, 0);
  const whole = theirs();
  touchDown(stage, departure);
  runArena(stage);
  const arrival = {
    terrain: stage.map.typeAt(tile),
    damage: harmTo(player, happened(stage, "hurt")),
    dies: stage.killedBy !== undefined && !stage.won,
    ...(underneath &&
      departure.by === "jump" && {
        landsOn: { kind: underneath.monster, takes: its - underneath.health.current, dies: !stage.has(underneath) },
      }),
    splash: whole - theirs(),
    monsters: dwellersOf(stage, roomAt(stage.floor, tile)),
    shutIn: happened(stage, "shutIn").length > 0,
  };
  if (stage.over) return { ...arrival, reach: [], staying: 0 };

  const next = new Stage(stage);
  const monsters = next.monsters();
  playTurn(next, { type: "wait" });
  const reaches = ({ id, windUp }: Monster): boolean =>
    next.events.some((event) => event.type === "hurt" && event.by === id && event.who.id === player.id) ||
    (windUp !== undefined && includes(windUp.tiles, tile));
  return {
    ...arrival,
    reach: monsters.filter(reaches).map(({ monster }) => monster),
    staying: harmTo(player, next.events),
  };
}
