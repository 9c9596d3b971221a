import type { Ruleset } from "../content/ruleset";
import { FIRST_ZONE, isZoneId, ZONES, type ZoneId } from "../content/zones";
import { World } from "../ecs/world";
import { same } from "../map/geometry";
import { TileType } from "../map/tile";
import { type Components, isPlayer, type Player, type Thing } from "../systems/components";
import { runFog } from "../systems/fog";
import { type Departure, type PlayedFloor, Stage } from "../systems/stage";
import { generateZone } from "../world/generate";
import type { DugFloor, Zone } from "../world/zone";
import { arrivalTile, arrive, destinationOf, takeIn } from "./arrival";
import { type Atlas, drawAtlas } from "./atlas";
import { type Command, isCommand, RULES_VERSION } from "./command";
import { meetsGoal } from "./goal";
import { hashRun } from "./hash";
import { Lookout } from "./lookout";
import { rulesFor } from "./rules";
import { settleZone, spawnPlayer, tierOf } from "./settle";
import { seenFalling, sendDown, sendUp, shaftOf } from "./shaft";
import {
  copyOf,
  type FloorSnapshot,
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
  /** Dug ahead of need, and not yet part of the run. */
  private dugAhead: Zone<DugFloor> | undefined;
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
    this.rules = typeof rules === "object" ? rules : rulesFor("floors" in from ? from.options : from);
    this.timeline = source instanceof Timeline ? source : Timeline.of(originAt(from, this.rules));
    if ("floors" in from) {
      [this.world, this.state, this.player] = this.load(from);
    } else {
      const { zone, depth } = from.start ?? { zone: FIRST_ZONE, depth: 0 };
      this.world = new World();
      this.state = { options: from, turn: 0, route: [], kills: 0 };
      const { entry } = this.floorOf(zone, depth);
      this.player = spawnPlayer(this.world.on({ zoneId: zone, floorIndex: depth }), entry, this.rules);
      takeIn(this.stage());
    }
  }

  /** The depth of the floor that the player is on. */
  get currentFloor(): number {
    return this.player.floor.floorIndex;
  }

  get currentZone(): Zone<PlayedFloor> {
    const { zoneId } = this.player.floor;
    if (!isZoneId(zoneId)) throw new Error(`There is no zone "${zoneId}".`);
    return this.zoneOf(zoneId);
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
    const zone = this.currentZone;
    const atlas = (): Atlas =>
      drawAtlas(this.state, this.zones, (id) => seenFalling(this.world, id), this.player.hero.shrines);
    if (!this.currentView) {
      const { queue, ...glimpses } = this.lookout.from(this.currentFloor, zone, this.world, this.rules);
      this.currentView = viewOf(this.stage(), this.state, zone.floors.length, queue, atlas, glimpses);
    }
    return this.currentView;
  }

  /** Digs the zone that Enter would lead to from here, if it is new, so that going in is quick. It changes nothing. */
  digAhead(): void {
    const { ways } = this.floorOf(this.currentZone.id, this.currentFloor);
    const id = ways.find((way) => same(way, this.player.position))?.zone;
    if (id && !this.zones.has(id) && this.dugAhead?.id !== id)
      this.dugAhead = generateZone(this.state.options.seed, id, this.rules);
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
    for (const { zone: id } of state.route) {
      const own = floors.filter((floor) => floor.zone === id).map(restoreFloor);
      this.zones.set(id, { id, name: ZONES[id].name, kind: ZONES[id].kind, floors: own });
    }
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

  private stage(): Stage {
    const zone = this.currentZone;
    const depth = this.currentFloor;
    const stage: Stage = new Stage({
      rules: this.rules,
      zone: zone.id,
      floor: this.floorOf(zone.id, depth),
      hasBelow: depth < zone.floors.length - 1,
      entities: this.world.on(this.player.floor),
      player: this.player,
      sendDown: (thing: Thing): void => sendDown(this.world, thing, stage.witnesses(thing.position)),
      sendUp: (thing: Thing): void => sendUp(this.world, thing, stage.witnesses(thing.position)),
    });
    return stage;
  }

  /** A zone is dug and settled when it is first needed. */
  private zoneOf(id: ZoneId): Zone<PlayedFloor> {
    let zone = this.zones.get(id);
    if (!zone) {
      const { seed, noMonsters } = this.state.options;
      const tier = tierOf(this.state, id, this.rules);
      const dug = this.dugAhead?.id === id ? this.dugAhead : generateZone(seed, id, this.rules);
      this.dugAhead = undefined;
      zone = settleZone(this.world, dug, tier, this.rules, noMonsters);
      this.zones.set(id, zone);
      this.state = { ...this.state, route: [...this.state.route, { zone: id, tier }] };
    }
    return zone;
  }

  private floorOf(zone: ZoneId, depth: number): PlayedFloor {
    const floor = this.zoneOf(zone).floors[depth];
    if (!floor) throw new Error(`The zone "${zone}" has no floor at depth ${depth}.`);
    return floor;
  }

  private travel(from: Stage, departure: Departure): Stage {
    const { zone, depth } = destinationOf(from, departure);
    this.snapshots.delete(this.floorOf(zone, depth));
    from.map.dropMemos();
    this.lookout.clear();
    if (zone === from.zone && depth > from.floor.depth)
      this.floorOf(zone, depth).skylights = from.map.find(TileType.Hole, TileType.Chain);
    this.world.transfer(this.player, { zoneId: zone, floorIndex: depth });
    this.player.position = arrivalTile(this.stage(), from.zone, departure);
    // A stage of its own, because a stage remembers what was in sight when it was set.
    const stage = this.stage();
    arrive(this.world, stage, departure.by, departure);
    return stage;
  }
}
