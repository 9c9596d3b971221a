import type { Ruleset } from "../content/ruleset";
import { isZoneId, SURFACE, ZONES, type ZoneId } from "../content/zones";
import { World } from "../ecs/world";
import { same } from "../map/geometry";
import { TileType } from "../map/tile";
import { type Components, isPlayer, type Player, type Thing } from "../systems/components";
import { runFog } from "../systems/fog";
import { type Departure, type PlayedFloor, Stage } from "../systems/stage";
import { shutOff } from "../systems/ways";
import type { WorldOrder } from "../world/draft";
import { growDoorstep } from "../world/outdoors";
import { layerOf, NO_PLAN, planRun, rivalsOf } from "../world/plan";
import type { DugFloor, Zone } from "../world/zone";
import { arrivalTile, arrive, takeIn } from "./arrival";
import { type Atlas, drawAtlas } from "./atlas";
import { type Command, isCommand, RULES_VERSION } from "./command";
import { destinationOf, floorAt, placeOver, placesUnder, placeUnder, shutZones, stepsToward } from "./descent";
import { digAll, digSlice, isReady } from "./excavation";
import { meetsGoal } from "./goal";
import { hashRun } from "./hash";
import { Lookout } from "./lookout";
import { rulesFor } from "./rules";
import { settleZones, spawnPlayer, tierOf } from "./settle";
import { seenFalling, send, sendUp, shaftOf, toFloor } from "./shaft";
import {
  copyOf,
  type FloorSnapshot,
  type Place,
  type RunOptions,
  type RunSnapshot,
  type RunState,
  restoreFloor,
  snapshotFloor,
} from "./snapshot";
import { type Origin, type StepResult, Timeline } from "./timeline";
import { playTurn } from "./turn";
import { type PlayerView, viewOf } from "./view";

export type { StepResult };

/** The origin of a game under today's rules. Without a ruleset, the options choose one. */
export function originAt(start: RunOptions | RunSnapshot, ruleset?: Ruleset): Origin {
  return { start, rules: RULES_VERSION, open: (from) => new Game(from, ruleset) };
}

/** A world of copies of these things, and the player among them. */
function peopled(nextId: number, originals: readonly Thing[]): [World<Components>, Player] {
  const things = originals.map(copyOf);
  const player = things.find(isPlayer);
  if (!player) throw new Error("The snapshot has no player.");
  return [new World(nextId, things), player];
}

/** A run. `step` is the only thing that changes it. */
export class Game {
  readonly rules: Ruleset;
  world: World<Components>;
  /** How it came to this turn. */
  timeline: Timeline;
  private readonly zones = new Map<ZoneId, Zone<PlayedFloor>>();
  private player: Player;
  private state: RunState;
  /** A floor's snapshot is good until a turn is played on it. */
  private readonly snapshots = new Map<PlayedFloor, FloorSnapshot>();
  private readonly lookout = new Lookout();
  private currentView: PlayerView | undefined;

  /**
   * Starts a run, or carries on from a snapshot or a timeline. Unless `rules` is a ruleset, the options choose one.
   * Given a game, it branches off from that one, much faster than by a snapshot.
   */
  constructor(source: RunOptions | RunSnapshot | Timeline | Game, rules?: Ruleset | number) {
    const from = source instanceof Timeline ? source.state : source;
    if (from instanceof Game) {
      [this.rules, this.state, this.timeline] = [from.rules, from.state, from.timeline];
      [this.world, this.player] = peopled(from.world.nextId, from.world.all());
      for (const [id, zone] of from.zones)
        this.zones.set(id, { ...zone, floors: zone.floors.map((floor) => ({ ...floor, map: floor.map.fork() })) });
      return;
    }
    this.rules =
      typeof rules === "object"
        ? rules
        : "floors" in from
          ? rulesFor(from.options, from.plan?.omens ?? [])
          : rulesFor(from);
    this.timeline = source instanceof Timeline ? source : Timeline.of(originAt(from, this.rules));
    if ("floors" in from) {
      [this.world, this.state, this.player] = this.load(from);
    } else {
      const start = from.start ?? { zone: SURFACE, depth: 0 };
      this.world = new World();
      this.state = { options: from, plan: planRun(from.seed, this.rules), turn: 0, route: [], kills: 0 };
      this.settle([growDoorstep(this.order)]);
      this.enter(start.zone);
      const floor = floorAt(this.zones, start);
      shutOff(floor, shutZones(this.state));
      this.player = spawnPlayer(this.world.on(toFloor(start)), floor.entry, this.rules);
      takeIn(this.stage());
    }
  }

  /** The depth of the floor that the player is on. */
  get currentFloor(): number {
    return this.player.floor.floorIndex;
  }

  get currentZone(): Zone<PlayedFloor> {
    const { zoneId } = this.player.floor;
    const zone = isZoneId(zoneId) && this.zones.get(zoneId);
    if (!zone) throw new Error(`There is no zone "${zoneId}".`);
    return zone;
  }

  get run(): RunState {
    return this.state;
  }

  /** Plays one turn, or refuses and changes nothing. */
  step(command: Command): StepResult {
    if (!isCommand(command)) return { ok: false, refusal: "malformed" };
    if (this.state.outcome) return { ok: false, refusal: "runOver" };
    if (command.type === "undo" && this.timeline.canUndo(this.rules.numbers.undoTurns)) return this.undo(command);
    this.timeline.offer(() => this.snapshot());
    const stage = this.stage();
    const refusal = playTurn(stage, command);
    if (refusal) return { ok: false, refusal };
    this.currentView = undefined;
    this.snapshots.delete(stage.floor);
    runFog(stage);
    const arrival = stage.departure && !stage.over ? this.travel(stage, stage.departure) : undefined;
    const events = arrival ? [...stage.events, ...arrival.events] : stage.events;
    const { killedBy, won } = arrival ?? stage;
    const kills = stage.kills + (arrival?.kills ?? 0);
    this.state = { ...this.state, turn: this.state.turn + 1, kills: this.state.kills + kills };
    if (won || (!killedBy && meetsGoal(arrival ?? stage, this.world)))
      this.state = { ...this.state, outcome: { result: "won" } };
    else if (killedBy) this.state = { ...this.state, outcome: { result: "died", killedBy } };
    this.timeline = this.timeline.plus(command);
    return { ok: true, events };
  }

  view(): PlayerView {
    const { zones, world, state, place } = this;
    this.currentView ??= viewOf(this.stage(), state, {
      ...this.lookout.from(place, zones, world, this.rules),
      floorCount: this.currentZone.floors.length,
      atlas: (): Atlas => drawAtlas(this.state, zones, (id) => seenFalling(this.world, id), this.player.hero.shrines),
      stepsToward: (goal: Place): Place[] => stepsToward(zones, state, place, goal),
    });
    return this.currentView;
  }

  /** Whether going underground would have to dig first. */
  get hasDigging(): boolean {
    return !this.isDug && !this.state.outcome && !isReady(this.order);
  }

  /** Does a millisecond or so of that digging. It changes nothing. */
  digAhead(): void {
    if (this.hasDigging) digSlice(this.order);
  }

  snapshot(): RunSnapshot {
    const floors: FloorSnapshot[] = [];
    const falling: Thing[] = [];
    for (const zone of this.zones.values()) {
      falling.push(...shaftOf(this.world, zone.id).map(copyOf));
      for (const floor of zone.floors) {
        const snapshot =
          this.snapshots.get(floor) ??
          snapshotFloor(zone.id, floor, this.world.on({ zoneId: zone.id, floorIndex: floor.depth }).all());
        this.snapshots.set(floor, snapshot);
        floors.push(snapshot);
      }
    }
    return { ...this.state, nextId: this.world.nextId, falling, floors };
  }

  hash(): string {
    return hashRun(this.snapshot());
  }

  private load({ nextId, falling, floors, ...state }: RunSnapshot): [World<Components>, RunState, Player] {
    const [world, player] = peopled(nextId, [...floors.flatMap((floor) => floor.entities), ...falling]);
    for (const [id, own] of Map.groupBy(floors, ({ zone }) => zone))
      this.zones.set(id, { id, name: ZONES[id].name, kind: ZONES[id].kind, floors: own.map(restoreFloor) });
    return [world, state, player];
  }

  private undo(command: Command): StepResult {
    const timeline = this.timeline.plus(command);
    const { state } = timeline;
    for (const cache of [this.zones, this.snapshots, this.lookout]) cache.clear();
    [this.world, this.state, this.player] = this.load(state);
    this.timeline = timeline;
    this.currentView = undefined;
    return { ok: true, events: [{ type: "undone" }] };
  }

  private get place(): Place {
    return { zone: this.currentZone.id, depth: this.currentFloor };
  }

  private get order(): WorldOrder {
    const { options, plan = NO_PLAN } = this.state;
    return { seed: options.seed, plan, rules: this.rules };
  }

  private get isDug(): boolean {
    return this.order.plan.layers.flat().every(({ id }) => this.zones.has(id));
  }

  private stage(): Stage {
    const { zones, world, place } = this;
    const sender =
      (dispatch: typeof send, destination: (thing: Thing) => Place | undefined) =>
      (thing: Thing): void => {
        const to = destination(thing);
        if (to) dispatch(world, thing, stage.witnesses(thing.position), to);
        else stage.entities.destroy(thing);
      };
    const stage: Stage = new Stage({
      rules: this.rules,
      zone: place.zone,
      floor: floorAt(zones, place),
      hasBelow: placesUnder(zones, place).length > 0,
      entities: world.on(this.player.floor),
      player: this.player,
      sendDown: sender(send, ({ position }) => placeUnder(zones, place, position)),
      sendUp: sender(sendUp, () => placeOver(zones, place)),
    });
    return stage;
  }

  private settle(dug: readonly Zone<DugFloor>[]): void {
    for (const zone of settleZones(this.world, dug, this.state, this.rules)) this.zones.set(zone.id, zone);
  }

  /**
   * Notes a zone as entered, and gives those that this shuts. The first step underground settles all of the dungeons at
   * once, so that each lies over the same floors whatever release the run is finished with.
   */
  private enter(zone: ZoneId): ZoneId[] {
    const { route } = this.state;
    if (route.some((stop) => stop.zone === zone)) return [];
    if (!this.zones.has(zone) && !this.isDug) this.settle(digAll(this.order));
    this.state = { ...this.state, route: [...route, { zone, tier: tierOf(this.state, zone, this.rules) }] };
    const rivals = rivalsOf(this.order.plan, zone);
    for (const thing of rivals.flatMap((id) => shaftOf(this.world, id))) this.world.on(thing.floor).destroy(thing);
    return rivals;
  }

  private travel(from: Stage, departure: Departure): Stage {
    const origin = this.place;
    const place = destinationOf(this.zones, origin, departure);
    const newlyShut = this.enter(place.zone);
    const floor = floorAt(this.zones, place);
    // A descent that an older run has been given can be entered from anywhere, and leads back the way it was entered.
    if (
      place.zone !== origin.zone &&
      layerOf(this.order.plan, place.zone) === 0 &&
      layerOf(this.order.plan, origin.zone) < 0
    )
      floor.ways = floor.ways.map((way) => (same(way, floor.entry) ? { ...way, zone: origin.zone } : way));
    for (const each of [from.floor, floor]) shutOff(each, shutZones(this.state));
    this.snapshots.delete(floor);
    from.map.dropMemos();
    this.lookout.clear();
    if (placesUnder(this.zones, origin).some(({ zone, depth }) => zone === place.zone && depth === place.depth))
      floor.skylights = from.map.find(TileType.Hole, TileType.Chain);
    this.world.transfer(this.player, toFloor(place));
    this.player.position = arrivalTile(this.stage(), from.zone, departure);
    // A stage of its own, because a stage remembers what was in sight when it was set.
    const stage = this.stage();
    arrive(this.world, stage, departure.by, departure, newlyShut);
    return stage;
  }
}
