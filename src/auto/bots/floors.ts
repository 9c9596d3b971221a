import { type LoadId, loadOn } from "../../content/loads";
import type { ZoneId } from "../../content/zones";
import { floorKey } from "../../ecs/components";
import { dwellersBelow, fromAbove, shadowsBelow } from "../../game/across";
import type { Command } from "../../game/command";
import type { StepResult } from "../../game/game";
import { predict } from "../../game/predict";
import type { PlayerView, Scene } from "../../game/view";
import { cheapest, distance, type Point } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { Aims } from "./appraise";
import { INTERACT } from "./bot";
import { opensOn } from "./burden";
import { bestJump, floorsUnder, lairOn, nearestOpening, nextZone } from "./descent";
import { groundOf, materialsIn, type Supply, type Task } from "./drops";
import { type Stint, stintOf } from "./hauling";
import { bestTrap, type Job, type Thrift, type TrapPlan } from "./loading";
import { harmInHand } from "./snares";
import { LOAD_WORTH, thriftIn } from "./tastes";
import { rehearse, wayTo } from "./walking";

/** Steps that it will take in a fight to get to a chain. */
const NEAREST_CHAIN = 2;
/** What a climb must bring beyond its forecast cost: the monsters close round the hole meanwhile. */
const CLIMB_MARGIN = 2;
/** The same, for a trip upstairs from a quiet floor. */
const TRIP_MARGIN = 1;
/** The least that a load must be worth to be carried on. */
const WORTH_CARRYING = 1;
/** For each point of damage that it could do there. The same damage done from above is surer. */
const FOR_THE_MASTER = 0.3;
/** How often one floor is planned for. More would mean that its plans keep coming to nothing. */
const MOST_PLANS = 8;

/** The tiles of this floor from which Enter climbs. */
export function climbsOf({ floor, rules }: Scene): Point[] {
  return [...floor.map.find(TileType.ChainFoot), ...(rules.numbers.freeClimb ? (floor.skylights ?? []) : [])];
}

/** A trap that it has gone back upstairs to build, and the load that it takes up for it. */
interface Return {
  readonly floor: string;
  readonly jobs: readonly Job[];
  readonly material?: Supply;
}

/** What a bot thinks about the floors above and below: what to drop and to carry, whether to jump, and whether to go back. */
export class Floors {
  /** It has given a stint since the last turn. */
  isBusy = false;
  private jobs: readonly Job[] = [];
  /** The questions that have been thought about, so that none is twice. */
  private readonly weighed = new Set<string>();
  private readonly plans = new Map<string, number>();
  private jump: { readonly mark: string; readonly task?: Task } | undefined;
  /** The floors that it has been on, from the top, as each was last seen. */
  private readonly seen = new Map<string, PlayerView>();
  private here = "";
  private upstairs: PlayerView | undefined;
  /** The floor that it has climbed out of, and means to go back to by a hole. */
  private climbedFrom: string | undefined;
  private goingBack: Return | undefined;
  /** Where this floor's prizes were seen to be, from above. */
  prizes: readonly Point[] = [];

  constructor(private readonly route: readonly ZoneId[] = []) {}

  observe(view: PlayerView, last: StepResult): void {
    const here = floorKey(view.player.floor);
    if (here !== this.here) this.arrive(here, view.zone);
    this.seen.set(here, view);
    this.isBusy = false;
    const [job, ...rest] = this.jobs;
    for (const { type } of last.ok ? last.events : []) {
      if (!job || !("how" in job)) break;
      if (type === "took") this.jobs = [{ ...job, from: undefined }, ...rest];
      else if ((type === "put" || type === "pegged" || type === "threw") && !job.from) this.jobs = rest;
    }
    const isDone = (type: string): boolean => type === "fell" || type === "used";
    if (job && !("how" in job) && last.ok && last.events.some(({ type }) => isDone(type))) this.jobs = rest;
  }

  /** Whether the floor that it came to after this one is that. */
  isOver(floor: string): boolean {
    const floors = [...this.seen.keys()];
    return floors[floors.indexOf(this.here) + 1] === floor;
  }

  /** The next part of the best trap, if any is worth building. */
  build(view: PlayerView): Stint | undefined {
    if (floorsUnder(view) === 0) return undefined;
    const plans = this.plans.get(this.here) ?? 0;
    if (this.jobs.length === 0 && plans < MOST_PLANS && this.isNew(`trap ${markOf(view)}`)) {
      this.plans.set(this.here, plans + 1);
      this.jobs = this.plan(view, this.thriftOn(view)).jobs;
    }
    return this.underWay(view);
  }

  /** The next part of a trap that has been planned. */
  underWay(view: PlayerView): Stint | undefined {
    const stint = this.jobs[0] && stintOf(view, this.jobs[0]);
    if (!stint) this.jobs = [];
    return this.busyWith(stint);
  }

  /** Toward the best of the loads that are left, to take it down. */
  carry(view: PlayerView): Stint | undefined {
    if (floorsUnder(view) === 0 || view.player.hero.load) return undefined;
    const { onward } = this.thriftOn(view);
    const best = cheapest(materialsIn(view, groundOf(view)), ({ load }) => -onward(load));
    if (!best || onward(best.load) < WORTH_CARRYING) return undefined;
    return this.busyWith(stintOf(view, { from: best.from, how: "set" }));
  }

  /** The jump that is better than the stairs, or than the long way back to a fight that it has climbed out of. */
  descent(view: PlayerView): Task | undefined {
    if (floorsUnder(view) === 0) return undefined;
    const { health, hero } = view.player;
    const mark = `${markOf(view)} ${health.current} ${hero.load}`;
    if (this.jump?.mark !== mark)
      this.jump = { mark, task: bestJump(view, nextZone(view, this.route), this.climbedFrom ? -CLIMB_MARGIN : 0) };
    return this.jump.task;
  }

  /** The best jump outside the keeper's room, whatever it costs; with none, the nearest place to open the floor for one. */
  dive(view: PlayerView): Task | undefined {
    const [bound, lair] = [nextZone(view, this.route), lairOn(view)];
    const jump = bestJump(view, bound, Number.NEGATIVE_INFINITY, lair);
    return jump ?? (view.player.hero.wedges > 0 ? nearestOpening(view, bound, lair) : undefined);
  }

  /** The way out of a fight by a chain, if what was left upstairs would now pay for the trip. */
  climb(scene: Scene, aims: Aims): Command | undefined {
    const { upstairs } = this;
    const { position, health } = scene.player;
    const chains = climbsOf(scene).filter((tile) => distance(tile, position) <= NEAREST_CHAIN);
    const question = upstairs && chains.length > 0 ? `climb ${markOf(upstairs)}` : undefined;
    const way = question && !this.weighed.has(question) && wayTo(scene, chains);
    if (!upstairs || !way) return undefined;
    const line = rehearse(scene, way, NEAREST_CHAIN, aims);
    const exit = predict(line.scene, INTERACT);
    if (line.over || !exit.ok || !exit.arrival || exit.dies || exit.arrival.monsters.length > 0) return undefined;
    const cost = health.current - exit.after.player.health.current;
    const trap = bestTrap(fromAbove(upstairs, exit.after), this.thriftOn(upstairs));
    const pays = trap.gain > cost + CLIMB_MARGIN;
    if (!pays || !line.first) this.weighed.add(question);
    if (pays && !line.first) this.climbedFrom = this.here;
    return pays ? (line.first ?? INTERACT) : undefined;
  }

  /** The way back upstairs from a quiet floor, with a load from here if need be, for a prize that is now in sight. */
  goBack(view: PlayerView): Stint | undefined {
    this.goingBack ??= this.returnFor(view);
    if (!this.goingBack) return undefined;
    const { material } = this.goingBack;
    const { load } = view.player.hero;
    const [way] = [...climbsOf(view), ...view.map.find(TileType.StairsUp, TileType.Exit)];
    const isFetching = material?.from && loadOn(view.map.typeAt(material.from));
    const stint = isFetching
      ? stintOf(view, { from: material.from, how: "set" })
      : load === material?.load && way && { from: way, command: INTERACT };
    if (!stint) this.goingBack = undefined;
    return this.busyWith(stint || undefined);
  }

  protected plan(view: PlayerView, thrift: Thrift): TrapPlan {
    return bestTrap(view, thrift);
  }

  private thriftOn(view: PlayerView): Thrift {
    // On the last floor there is only the fight to use it in.
    const share = floorsUnder(view) > 1 ? 1 : 0.3;
    const master = dwellersBelow(view).find(({ kind }) => view.rules.monsters[kind].boss);
    const onward = (load: LoadId): number =>
      Math.max(LOAD_WORTH[load] * share, master ? harmInHand(master, load, view.rules) * FOR_THE_MASTER : 0);
    return { pack: thriftIn(view), onward, bound: nextZone(view, this.route) };
  }

  private returnFor(view: PlayerView): Return | undefined {
    const { upstairs } = this;
    const { rules, map, player } = view;
    const caskets = view.items.filter(({ position }) => rules.terrain[map.typeAt(position)].casket);
    const isFresh = caskets.filter(({ id }) => this.isNew(`casket ${id}`)).length > 0;
    const isHeavy = (load: LoadId | undefined): boolean => load !== undefined && rules.loads[load].heavy === true;
    if (!upstairs || !isFresh || isHeavy(player.hero.load)) return undefined;
    const light = materialsIn(view, groundOf(view)).filter(({ load }) => !isHeavy(load));
    const kinds = light.filter(({ load }, index) => light.findIndex((other) => other.load === load) === index);
    const start = fromAbove(upstairs, view);
    const options = [...(player.hero.load ? [] : [undefined]), ...kinds].map((material) => {
      const hero = { ...player.hero, load: material?.load };
      const trap = bestTrap({ ...start, rigging: [], player: { ...start.player, hero } }, this.thriftOn(upstairs));
      return { ...trap, material, floor: floorKey(upstairs.player.floor) };
    });
    const best = cheapest(options, ({ gain }) => -gain);
    return best && best.gain > TRIP_MARGIN ? best : undefined;
  }

  private arrive(here: string, zone: ZoneId): void {
    const left = this.seen.get(this.here);
    const floors = [...this.seen.keys()];
    const place = floors.includes(here) ? floors.indexOf(here) : floors.length;
    this.upstairs = this.seen.get(floors[place - 1] ?? "");
    if (this.upstairs && floorsUnder(this.upstairs) === 0) this.upstairs = undefined;
    const shadows =
      left && left === this.upstairs ? shadowsBelow(left).filter(({ at }) => opensOn(left, at, zone)) : [];
    this.prizes = shadows.flatMap((shadow) => (shadow.of === "prize" ? shadow.at : []));
    this.jobs = this.goingBack?.floor === here ? this.goingBack.jobs : [];
    if (this.climbedFrom !== this.here) this.climbedFrom = undefined;
    [this.here, this.goingBack] = [here, undefined];
  }

  private busyWith(stint: Stint | undefined): Stint | undefined {
    this.isBusy ||= stint !== undefined;
    return stint;
  }

  private isNew(question: string): boolean {
    return this.weighed.size < this.weighed.add(question).size;
  }
}

/** Changes whenever the best trap might. Where a load stands makes no odds, or moving one would call for a new plan. */
function markOf(view: PlayerView): string {
  const { map, player, falling } = view;
  const loads = materialsIn(view, () => 0).map(({ load }) => load);
  const pack = player.hero.pack.map(({ kind, count }) => kind + count);
  const holes = map.find(TileType.Hole, TileType.Chain, TileType.Sluice).length;
  const below = dwellersBelow(view).map(({ health }) => health);
  return `${floorKey(player.floor)} ${falling.length} ${holes} ${loads.sort()} ${pack} ${below}`;
}
