import { SAFE } from "../../content/terrain";
import type { ZoneId } from "../../content/zones";
import type { Command } from "../../game/command";
import type { StepResult } from "../../game/game";
import { lands, predict } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { cheapest, DIRECTIONS, distance, includes, same } from "../../map/geometry";
import type { Stream } from "../../random/stream";
import type { Monster } from "../../systems/components";
import { holdsPost } from "../../systems/posts";
import { type Bot, WAIT } from "./bot";
import { chaseOrErrand } from "./chasing";
import { Memory } from "./memory";
import { slotOf } from "./tastes";

/** It leaves a sleeper alone, unless it is as near as this. */
const TEMPTING = 3;
/** The health that it will give to land a blow: a bite or two, but not a marked attack. */
const BLOW_WORTH = 3.5;
/** The same, for a step the way that it was going. It grows while nothing comes of holding back. */
const STEP_WORTH = 0.5;
const IMPATIENCE = 0.25;
/** What it takes a marked or harmful tile to cost, beyond this turn's damage. */
const BAD_FOOTING = 4;
/** More than any blow, but a standoff that lasts for hundreds of turns is ended even at this price. */
const DEADLY = 60;

const GRID: readonly Command[] = [WAIT, ...DIRECTIONS.map((direction): Command => ({ type: "move", direction }))];

/**
 * An attentive newcomer: reads what each of the eight moves and the wait would cost this turn, trades bites to strike,
 * steps off marks and drinks when low. It never looks further ahead, shoves or uses a tool.
 */
export class Casual implements Bot {
  private readonly memory = new Memory();

  constructor(
    private readonly dungeons: readonly ZoneId[],
    private readonly stream: Stream,
  ) {}

  next(view: PlayerView, last: StepResult): Command {
    this.memory.observe(view, last);
    const drink = drinkFor(view);
    if (drink && predict(view, drink).ok) return drink;
    // What it would do if nothing could hurt it.
    const wish =
      (last.ok && chaseOrErrand(view, this.memory, this.dungeons, (monster) => isPrey(view, monster))) ||
      this.stream.pick(GRID);
    if (view.monsters.length + view.marks.length === 0) return wish;
    const worth = STEP_WORTH + IMPATIENCE * this.memory.stalled;
    const cost = (command: Command): number => costOf(view, command) - (command === wish ? worth : 0);
    // The grid says nothing of Enter, which it takes to cost what waiting does.
    if (wish.type !== "move" && wish !== WAIT)
      return costOf(view, WAIT) < worth ? wish : (cheapest(GRID, cost) ?? wish);
    return cheapest([wish, ...GRID], cost) ?? wish;
  }
}

/** The guards of a place off the road are no business of one who keeps to it. */
function isPrey(view: PlayerView, monster: Monster): boolean {
  if (view.floor.rooms.length === 0 && holdsPost(view, monster)) return false;
  return monster.mind.awake || distance(monster.position, view.player.position) <= TEMPTING;
}

/** It drinks when the sidebar calls its health low, but steps off a mark first. */
function drinkFor(view: PlayerView): Command | undefined {
  const { hero, health, position } = view.player;
  const isLow = health.current <= Math.max(7, health.max / 3);
  const slot = Math.max(slotOf(hero, "heartroot"), isLow ? slotOf(hero, "draught") : -1);
  return slot >= 0 && !includes(view.marks, position) ? { type: "use", slot } : undefined;
}

/** One cell of the grid, in health. */
function costOf(view: PlayerView, command: Command): number {
  const turn = predict(view, command);
  if (!turn.ok || turn.leaves) return Number.POSITIVE_INFINITY;
  if (turn.dies) return DEADLY + turn.damage;
  const { position } = turn.after.player;
  const stepsIntoHarm = !same(position, view.player.position) && !view.map.is(position, SAFE);
  const footing = includes(view.marks, position) || stepsIntoHarm ? BAD_FOOTING : 0;
  return turn.damage + footing - (lands(turn) ? BLOW_WORTH : 0);
}
