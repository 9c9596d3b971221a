import { loadOn } from "../content/loads";
import { isKeeperOrBoss } from "../content/monster-row";
import { OPEN_AIR, SAFE } from "../content/terrain";
import { keepingLast } from "../data/cached";
import type { EntityId } from "../ecs/components";
import { dwellersBelow } from "../game/across";
import type { Command } from "../game/command";
import { foreseen, isBlow, isPlainStep } from "../game/predict";
import type { PlayerView, Scene } from "../game/view";
import { cellOf } from "../map/cells";
import { contains, directionTo, distance, grown, neighbours, type Point, same } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Monster } from "../systems/components";
import { hasRoomFor } from "../systems/pack";
import { holdsPost } from "../systems/posts";
import { inOneRoom, vaultAt } from "../systems/rooms";
import type { Destination, Fetch, Stop } from "./destination";
import { nextLeg, shunnedOn } from "./fetch";
import { chainToMaster, waysDown, waysToward, waysUp } from "./passages";
import { earshotOf, frontierOf, isSleeper, obstaclesOf, routeTo, wantedItems } from "./routes";
import { runOn } from "./running";
import { standOn } from "./standing";

const LANDMARKS = [
  TileType.StairsDown,
  TileType.Entrance,
  TileType.Wayside,
  TileType.Altar,
  TileType.Shrine,
  TileType.Reliquary,
  TileType.Threshold,
];

/** Whether a monster in sight is awake and has a way to the player. */
export function isThreat(view: PlayerView, foe: Monster): boolean {
  const { monster, mind, position, windUp } = foe;
  if (windUp) return true;
  const { gait, traits = [] } = view.rules.monsters[monster];
  if (!mind.awake || gait === "still" || holdsPost(view, foe)) return false;
  if (traits.includes("aquatic") && view.map.typeAt(position) === TileType.Water) return false;
  return view.map.distancesFrom(view.player.position, traits.includes("flies") ? OPEN_AIR : SAFE).reaches(position);
}

/** A walk or a wait of many turns on one floor. It gives an ordinary command for each view, and knows only the views. */
export class Trip {
  /** Monsters that do not stop the trip, and whether each was a threat when it was last looked at. */
  private readonly known = new Map<EntityId, boolean>();
  /** Only ever added to, so that something slipping in and out of sight cannot make the route swing to and fro. */
  private readonly obstacles = new Map<number, Point>();
  /** Those that have been seen on the way, and where. They are gone round where there is room. */
  private readonly sleepers = new Map<EntityId, Monster>();
  private readonly found: Set<string>;
  readonly began: number;
  private readonly origin: Point;
  private health: number;
  private inSight: readonly EntityId[] = [];
  private hasLifted = false;
  /** The walk that a fetch is on. */
  private walk: readonly Point[] = [];
  private cameFrom: Point | undefined;

  constructor(
    readonly goal: Destination,
    view: PlayerView,
    /** It stops sooner than wake a sleeper that it cannot go round. */
    private readonly isWary: boolean = false,
  ) {
    for (const { id } of view.floor.sightings) this.known.set(id, false);
    for (const monster of view.monsters) this.known.set(monster.id, isThreat(view, monster));
    this.found = new Set(goal.to === "explore" || goal.to === "run" ? findsOf(view).keys() : []);
    this.began = view.turn;
    this.origin = view.player.position;
    this.health = view.player.health.current;
  }

  next(view: PlayerView): Command | Stop {
    const { goal } = this;
    if (goal.to === "stand") return standOn(view, view.turn - this.began);
    const { position, health } = view.player;
    const wasHurt = health.current < this.health;
    this.health = health.current;
    const news = view.monsters
      .filter((monster) => this.isNews(view, monster))
      .sort((a, b) => distance(a.position, position) - distance(b.position, position))
      .map(({ id, monster }): Stop => ({ why: this.inSight.includes(id) ? "roused" : "monster", kind: monster }));
    if (news.length === 0) this.inSight = view.monsters.map(({ id }) => id);
    const stop = together([...news, ...(wasHurt ? [{ why: "hurt" } as const] : []), ...this.newFinds(view)]);
    if (stop) return stop;
    for (const obstacle of obstaclesOf(view)) this.obstacles.set(cellOf(obstacle), obstacle);
    for (const monster of view.monsters) {
      if (!isSleeper(monster, view.rules)) this.sleepers.delete(monster.id);
      else this.sleepers.set(monster.id, monster);
    }

    const chosen = goal.to === "fetch" ? this.fetch(view, goal) : this.chooseStep(view, goal);
    if ("type" in chosen) return this.riskOf(view, chosen) ?? chosen;
    const isShutIn =
      "why" in chosen &&
      goal.to !== "tile" &&
      goal.to !== "fetch" &&
      ["noRoute", "unknown", "explored"].includes(chosen.why);
    const step = (isShutIn && outOfVault(view)) || chosen;
    if ("why" in step) return step;
    const command: Command = { type: "move", direction: directionTo(position, step) };
    const risk = !isPlainStep(view, command) && this.riskOf(view, command);
    if (risk) return risk;
    if (!view.player.conditions.stuck) this.cameFrom = position;
    return command;
  }

  private riskOf(view: PlayerView, command: Command): Stop | undefined {
    const forecast = foreseen(view, command);
    if (!forecast.ok)
      return command.type === "move" ? { why: "noRoute" } : { why: "refused", refusal: forecast.refusal };
    if (forecast.damage > 0 || isBlow(forecast)) return { why: "danger" };
    // Asked again from the very brink, a trip takes the step.
    const guard = (view.turn > this.began || this.isWary) && provokedBy(view, forecast.after);
    return guard ? { why: "guard", kind: guard.monster } : undefined;
  }

  /** A far-off sleeper is worth stopping for only when the player is out to see what there is. */
  private isNews(view: PlayerView, monster: Monster): boolean {
    if (isThreat(view, monster)) return !this.known.get(monster.id);
    const isNear = distance(monster.position, view.player.position) <= view.rules.numbers.wakingDistance + 1;
    return !this.known.has(monster.id) && (isNear || this.goal.to === "explore" || this.goal.to === "run");
  }

  private chooseStep(view: PlayerView, goal: Exclude<Destination, { to: "stand" | "fetch" }>): Point | Stop {
    const walk = (goals: readonly Point[], arrival: Stop): Point | Stop => {
      if (goals.length === 0) return { why: "unknown" };
      const route = routeTo(view, goals, [...this.obstacles.values()]);
      return route ? (this.quietly(view, route) ?? arrival) : (this.barred(view, goals) ?? { why: "noRoute" });
    };
    switch (goal.to) {
      case "tile":
        return walk([goal.at], { why: "arrived" });
      case "down": {
        const chain = chainToMaster(view);
        if (chain && routeTo(view, neighbours(chain))) return walk(neighbours(chain), { why: "chain", at: chain });
        const ways = waysDown(view, this.origin);
        // Outdoors there is sure to be a way on, so it is looked for.
        return ways.length > 0 || view.floor.rooms.length > 0 ? walk(ways, { why: "arrived" }) : this.explore(view);
      }
      case "up":
        return walk(waysUp(view), { why: "arrived" });
      case "explore":
        return this.explore(view);
      case "run":
        return runOn(view, goal.direction, this.cameFrom);
      case "place": {
        if (goal.place.zone === view.zone && goal.place.depth === view.depth) return { why: "arrived" };
        const ways = waysToward(view, goal.place);
        // Stairs can be seen across a pit before the way round to them is known.
        return routeTo(view, ways, []) ? walk(ways, { why: "passage" }) : this.explore(view);
      }
    }
  }

  private fetch(view: PlayerView, order: Fetch): Command | Point | Stop {
    // Once it is in hand, what stands where it stood is another load, or this one set down again.
    this.hasLifted ||= view.player.hero.load !== undefined && !(order.from && loadOn(view.map.typeAt(order.from)));
    const leg = nextLeg(
      view,
      this.hasLifted ? { ...order, from: undefined } : order,
      [...this.obstacles.values()],
      shunnedOn(view, [...this.sleepers.values(), ...view.monsters.filter(({ mind }) => mind.awake)]),
    );
    if (!("walk" in leg)) {
      this.walk = [];
      return "command" in leg ? leg.command : leg;
    }
    // Another way of the same length may end on another side, so the one that was forecast is kept to while it is open.
    const done = this.walk.findIndex((tile) => same(tile, view.player.position));
    const rest = done < 0 ? [] : this.walk.slice(done + 1);
    const isOpen = rest.every((tile) => view.map.is(tile, SAFE) && !this.obstacles.has(cellOf(tile)));
    if (rest.length === 0 || !isOpen) this.walk = leg.walk;
    return this.quietly(view, this.walk === leg.walk ? leg.walk : rest) ?? { why: "noRoute" };
  }

  private explore(view: PlayerView): Point | Stop {
    const obstacles = [...this.obstacles.values()];
    const items = wantedItems(view).filter((item) => !same(item, view.player.position));
    const frontier = frontierOf(view.map);
    const unguarded = items.filter((item) => !isGuarded(view, item));
    const route =
      routeTo(view, unguarded, obstacles) ??
      routeTo(view, frontier, obstacles) ??
      routeTo(view, items, obstacles) ??
      [];
    // Where exploring is bound for changes with each step, so a way round would never be kept to.
    const sleeper = this.isWary ? this.wokenBy(view, route) : undefined;
    const step: Point | Stop | undefined = sleeper ? { why: "sleeper", kind: sleeper.monster } : route[0];
    return step ?? this.barred(view, [...items, ...frontier]) ?? { why: "explored" };
  }

  /** The first step of a route, or of one to the same place that wakes nobody. */
  private quietly(view: PlayerView, route: readonly Point[]): Point | Stop | undefined {
    const sleeper = this.wokenBy(view, route);
    if (!sleeper) return route[0];
    const earshot = earshotOf(view, this.sleeping);
    const round = routeTo(view, route.slice(-1), [...this.obstacles.values(), ...earshot]);
    if (round && !this.wokenBy(view, round)) return round[0];
    return this.isWary ? { why: "sleeper", kind: sleeper.monster } : route[0];
  }

  private get sleeping(): Point[] {
    return [...this.sleepers.values()].map(({ position }) => position);
  }

  private wokenBy({ rules }: PlayerView, route: readonly Point[]): Monster | undefined {
    return [...this.sleepers.values()].find(({ position }) =>
      route.some((tile) => distance(tile, position) <= rules.numbers.wakingDistance),
    );
  }

  private newFinds(view: PlayerView): Stop[] {
    if (this.goal.to !== "explore" && this.goal.to !== "run") return [];
    return [...findsOf(view)].flatMap(([key, find]) => (this.found.has(key) ? [] : find));
  }

  /** The way to the nearest of some goals that would be open but for an obstacle, as a stop that names the first. */
  private barred(view: PlayerView, goals: readonly Point[]): Stop | undefined {
    const route = routeTo(view, goals, []);
    return route && { why: "noRoute", at: route.find((tile) => this.obstacles.has(cellOf(tile))) };
  }
}

function together([first, ...also]: readonly Stop[]): Stop | undefined {
  return first && also.length > 0 ? { ...first, also } : first;
}

/** It lies in a room where a monster was last seen. A player who has walked away from that fight is not led back to it. */
function isGuarded({ floor }: PlayerView, item: Point): boolean {
  return floor.sightings.some((seen) => seen.sort === "monster" && inOneRoom(floor, seen, item));
}

/** A guard at its post that a step would bring into the fight. */
function provokedBy(view: PlayerView, after: Scene): Monster | undefined {
  return view.monsters.find((monster) => {
    const later = monster.mind.awake && holdsPost(view, monster) && after.monsters.find(({ id }) => id === monster.id);
    return later && !monster.windUp && (later.windUp || !holdsPost(after, later));
  });
}

/** The next step toward drawing the bolt of the vault that the player is in. */
function outOfVault(view: PlayerView): Point | undefined {
  const { position } = view.player;
  const vault = vaultAt(view.floor, position);
  const gate = vault && view.map.find(TileType.BoltedGate).find((tile) => contains(grown(vault, 1), tile));
  if (!gate) return undefined;
  return distance(gate, position) === 1 ? gate : routeTo(view, neighbours(gate))?.[0];
}

/** What has been seen that asks for a decision, the weightiest first. */
const findsOf = keepingLast((view: PlayerView): ReadonlyMap<string, Stop> => {
  const finds = new Map<string, Stop>();
  for (const { id, kind } of dwellersBelow(view)) {
    if (isKeeperOrBoss(view.rules.monsters[kind])) finds.set(`below ${id}`, { why: "beneath", kind });
  }
  for (const at of view.map.find(...LANDMARKS))
    finds.set(`at ${cellOf(at)}`, { why: "landmark", tile: view.map.typeAt(at) });
  for (const seen of view.floor.sightings) {
    if (seen.sort === "item" && !hasRoomFor(view.player.hero, seen.kind, view.rules))
      finds.set(`item ${seen.id}`, { why: "item", kind: seen.kind });
  }
  return finds;
});
