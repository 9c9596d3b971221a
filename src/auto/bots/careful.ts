import { SAFE, SOON_SAFE } from "../../content/terrain";
import type { ZoneId } from "../../content/zones";
import type { Command } from "../../game/command";
import type { StepResult } from "../../game/game";
import type { PlayerView, Scene } from "../../game/view";
import type { Distances } from "../../map/distances";
import { centreOf, distance, neighbours, type Point } from "../../map/geometry";
import type { Stream } from "../../random/stream";
import { isDormant } from "../../systems/boss";
import type { Monster } from "../../systems/components";
import { healing } from "../../systems/damage";
import { holdsPost, isBeyondReach } from "../../systems/posts";
import { inOneRoom, roomAt, vaultAt } from "../../systems/rooms";
import { inArena } from "../../world/zone";
import type { Aims } from "./appraise";
import { type Bot, WAIT } from "./bot";
import { choicesIn } from "./choices";
import { nextZone } from "./descent";
import { chooseErrand, type Errand, type Habits } from "./errands";
import { Floors } from "./floors";
import { type Forecast, forecast, lingering } from "./forecast";
import { Foresight } from "./foresight";
import { unburden } from "./hauling";
import { bestLine, type Effort } from "./lookahead";
import { Memory } from "./memory";
import { longerPlans } from "./plans";
import { masterIn, OUT_OF_REACH, turnsToSnare } from "./snares";
import { DRAUGHT_HEALS, slotOf, thriftIn } from "./tastes";
import { anyWayTo, stepAlong, wayTo } from "./walking";

/** Turns of standoff before it begins to take risks, and before it tries walking away. */
const PATIENCE = 8;
const LONG_STANDOFF = 30;
/** Long standoffs after which it gives up on getting out alive. */
const LAST_STAND = 4;
/** Turns for which it makes straight for a master, after each long standoff. */
const CLOSING_IN = 8;
/** Draughts. */
const PLENTY = 4;
const SNARING: Effort = { widths: [4, 2], reach: "all" };

/** Plays to win: searches the fights through the real rules, and runs its errands between them. */
export class Careful implements Bot {
  protected readonly memory = new Memory();
  protected readonly floors: Floors | undefined;
  private readonly foresight = new Foresight();

  /** Turns of the present fight that have passed without progress. */
  private standoff = 0;
  /** The master's health when last seen, and the turns of the fight since it fell. Killing what it calls up is no progress. */
  private siege = { health: Number.POSITIVE_INFINITY, turns: 0 };

  constructor(
    protected readonly dungeons: readonly ZoneId[],
    private readonly stream: Stream,
    private readonly habits: Habits = {},
  ) {
    this.floors = new Floors(dungeons);
  }

  get isFetching(): boolean {
    return this.floors?.isBusy === true;
  }

  next(view: PlayerView, last: StepResult): Command {
    this.memory.observe(view, last);
    this.floors?.observe(view, last);
    if (this.memory.stalled === 0) this.standoff = 0;
    const scene = this.foresight.recognise(this.memory.sceneOf(view));
    const command = this.decide(view, scene);
    const result = scene.monsters.length > 0 ? this.foresight.expect(scene, command) : undefined;
    this.memory.expect(result?.ok ? result.after.monsters : []);
    return command;
  }

  /** A way out of a fight, for the styles that look for one. */
  protected evade(_view: PlayerView, _scene: Scene, _odds: Forecast, _aims: Aims): Command | undefined {
    return undefined;
  }

  protected minds(scene: Scene, monster: Monster): boolean {
    return isFoe(scene, monster);
  }

  protected errand(view: PlayerView): Errand | undefined {
    return chooseErrand(view, this.memory, this.dungeons, { ...this.habits, floors: this.floors, bargains: true });
  }

  private decide(view: PlayerView, scene: Scene): Command {
    const foes = scene.monsters.filter((monster) => this.minds(scene, monster));
    const aims: Aims = {
      goal: undefined,
      impatience: 0,
      thrift: thriftIn(scene),
      blind: !this.floors,
      bound: nextZone(view, this.dungeons),
      foresight: this.foresight,
    };
    if (foes.length === 0) return this.travel(view, scene, aims);
    this.standoff++;
    const odds = forecast(scene);
    const where = foes.map(({ position }) => position);
    const master = masterIn(scene);
    const { health, turns } = this.siege;
    if (master) this.siege = { health: master.health.current, turns: master.health.current < health ? 0 : turns + 1 };
    // The way to a trap is judged as the crow flies, and may lead nowhere. From beside the master it looks different.
    if (master && this.siege.turns % LONG_STANDOFF < CLOSING_IN && this.siege.turns >= LONG_STANDOFF)
      return bestLine(scene, { ...aims, goal: anyWayTo(scene, [master.position]), haste: 1 }, SNARING).first ?? WAIT;
    if (master && this.standoff < 2 * LONG_STANDOFF && turnsToSnare(scene, master) < OUT_OF_REACH)
      return bestLine(scene, { ...aims, trodden: this.memory.trodden }, SNARING).first ?? WAIT;
    if (this.standoff > PATIENCE)
      return this.breakStandoff(
        view,
        scene,
        foes.flatMap((foe) => placesToMeet(scene, foe)),
        odds,
        aims,
      );
    const flight =
      this.floors?.climb(scene, aims) ?? (isShutIn(scene) ? undefined : this.evade(view, scene, odds, aims));
    if (flight) return flight;
    // Nothing is gained by waiting for those who will not come.
    const willCome = (foe: Monster): boolean =>
      !holdsPost(scene, foe) && scene.rules.monsters[foe.monster].gait !== "still";
    if (!foes.some(willCome))
      return bestLine(scene, { ...aims, goal: wayTo(scene, where) }, effortFor(scene, odds)).first ?? WAIT;
    return bestLine(scene, aims, effortFor(scene, odds), longerPlans(scene, odds, aims)).first ?? WAIT;
  }

  /** By turns it presses ever harder and tries walking away. In the end it stands and fights, whatever comes of it. */
  private breakStandoff(view: PlayerView, scene: Scene, foes: readonly Point[], odds: Forecast, aims: Aims): Command {
    const shutIn = isShutIn(scene);
    const round = Math.floor(this.standoff / LONG_STANDOFF);
    if (!shutIn && round % 2 === 1) return this.travel(view, scene, aims);
    const open = shutIn ? undefined : wayToFlank(scene);
    if (open && round < LAST_STAND)
      return bestLine(scene, { ...aims, goal: open, haste: 1 }, effortFor(scene, odds)).first ?? WAIT;
    const goal = anyWayTo(scene, foes);
    const charge = round >= LAST_STAND && goal ? (unburden(scene) ?? stepAlong(scene, goal)) : undefined;
    if (charge && this.foresight.predict(scene, charge).ok) return charge;
    const impatience = (this.standoff % LONG_STANDOFF) * 0.04;
    const flight = shutIn || round > 0 ? undefined : this.evade(view, scene, odds, aims);
    return flight ?? bestLine(scene, { ...aims, goal, impatience }, effortFor(scene, odds)).first ?? WAIT;
  }

  private travel(view: PlayerView, scene: Scene, aims: Aims): Command {
    const errand = this.errand(view);
    const way = errand?.way;
    const command = refreshment(view) ?? (way && (stepAlong(scene, way) ?? errand?.task));
    const result = command && this.foresight.predict(scene, command);
    // Being refused costs no turn, and sets it looking for the guard.
    if (command && result && !result.ok && result.refusal === "guarded") return command;
    if (!command || !result?.ok) return unburden(scene) ?? this.stream.pick(choicesIn(scene, "none"));
    // The cost of a jump has been weighed already, and in the end the way on is worth any price.
    if (result.arrival || (this.memory.stalled > LAST_STAND * LONG_STANDOFF && !result.dies)) return command;
    const harmless = result.damage + lingering(result.after.player) <= lingering(scene.player);
    if (harmless && result.after.floor.map.is(result.after.player.position, SAFE)) return command;
    const impatience = Math.max(0, this.memory.stalled - 2 * LONG_STANDOFF) * 0.05;
    return bestLine(scene, { ...aims, goal: way, impatience }, { widths: [3], reach: "tools" }).first ?? WAIT;
  }
}

/** Its own tile; but a keeper has to be met from inside its room. */
function placesToMeet(scene: Scene, foe: Monster): Point[] {
  const { position } = foe;
  if (!isBeyondReach(scene, foe)) return [position];
  return neighbours(position).filter(
    (tile) => inOneRoom(scene.floor, tile, position) && scene.floor.map.is(tile, SAFE),
  );
}

function shieldIn({ monsters, rules }: Scene): Monster | undefined {
  return monsters.find(({ monster, mind }) => mind.awake && rules.monsters[monster].traits?.includes("shield"));
}

/** From a corridor, where a shield cannot be got round, to the middle of the nearest room that is not behind it. */
function wayToFlank(scene: Scene): Distances | undefined {
  const { floor, player } = scene;
  const shield = shieldIn(scene);
  if (!shield || shield.post || roomAt(floor, shield.position)) return undefined;
  const stepsFrom = (from: Point, to: Point): number => floor.map.distancesFrom(from, SOON_SAFE).at(to);
  const middles = floor.rooms.map(centreOf);
  return wayTo(
    scene,
    middles.filter((at) => stepsFrom(player.position, at) < stepsFrom(shield.position, at)),
  );
}

function isShutIn({ floor, player }: Scene): boolean {
  return inArena(floor, player.position);
}

function isFoe({ floor, player, rules }: Scene, monster: Monster): boolean {
  if (
    vaultAt(floor, monster.position) &&
    !floor.map.distancesFrom(player.position, SOON_SAFE).reaches(monster.position)
  )
    return monster.windUp !== undefined;
  if (!monster.mind.awake) return !isDormant(monster, rules) && distance(monster.position, player.position) === 1;
  return (
    monster.windUp !== undefined ||
    (rules.monsters[monster.monster].boss === true && inArena(floor, player.position)) ||
    distance(monster.position, player.position) <= 3 ||
    floor.map.distancesFrom(player.position, SOON_SAFE).at(monster.position) <= 9
  );
}

/** Between fights a drink costs no turn that matters, but one of its last few, drunk early, may be wasted by a seal or shrine. */
function refreshment({ player: { hero, health }, floor, rules }: PlayerView): Command | undefined {
  const missing = health.max - health.current;
  const hasPlenty = hero.pack.some(({ kind, count }) => kind === "draught" && count >= PLENTY);
  const isDue = health.current <= 11 || hasPlenty || floor.arena !== undefined;
  const thirsty = isDue && missing >= healing(hero, DRAUGHT_HEALS, rules);
  const slot = Math.max(slotOf(hero, "heartroot"), thirsty ? slotOf(hero, "draught") : -1);
  return slot < 0 ? undefined : { type: "use", slot };
}

/** Thinks harder as more is at stake. */
function effortFor(scene: Scene, { damage, nearest }: Forecast): Effort {
  const { player } = scene;
  const grave = damage * 2 >= player.health.current;
  if (nearest > 3) return { widths: [], reach: grave ? "all" : "tools" };
  if (grave) return { widths: [4, 3, 2], reach: "all" };
  // A shield takes three turns to get round: to draw its bash, to step aside and to strike.
  return damage >= 2 || shieldIn(scene)
    ? { widths: [3, 2], reach: damage >= 5 ? "all" : "tools" }
    : { widths: [2], reach: "tools" };
}

/** Careful, but never looks, aims or goes through a hole. It still shoves monsters down one, to be rid of them. */
export class Flat extends Careful {
  protected override readonly floors = undefined;
}
