import { WAIT } from "../auto/bots/bot";
import { breaksQuiet, hasBerth, QUIET_TURNS } from "../auto/way-out/safety";
import { Search } from "../auto/way-out/search";
import type { Step, Verdict, WayOut } from "../auto/way-out/verdict";
import type { GearId } from "../content/items";
import type { Command } from "../game/command";
import { Game } from "../game/game";
import { isCalm } from "../game/predict";
import type { RunSnapshot } from "../game/snapshot";
import type { PlayerView } from "../game/view";

export const MOST_TURNS_BACK = 40;
/** Turns imagined, in all. */
const MOST_EFFORT = 100_000;
/** Lines from one turn that may fail on the real game before that turn is given up. */
const MOST_TRIALS = 12;

/** Work that can be paused at each `yield`. */
type Work<T> = Generator<void, T>;

/**
 * Searches back from a death for the last turn with a way out. Lines are found from the player's view of a turn, and
 * the real game only strikes out those that something unseen would have spoiled.
 */
export class LookBack {
  /** Turns imagined, and lines struck out. */
  effort = 0;
  spoiled = 0;

  constructor(
    /** The run before each of its last turns, the latest first. */
    private readonly past: Iterable<RunSnapshot>,
    private readonly death: PlayerView,
  ) {}

  *verdict(): Work<Verdict> {
    let [turnsBack, wasFight] = [0, false];
    for (const moment of this.past) {
      yield;
      const view = this.gameAt(moment).view();
      // To have stayed out of a fight is no way out of it.
      if (wasFight && isCalm(view) && this.play(moment, [])) return { found: false, turnsBack, stop: "calm" };
      wasFight ||= view.monsters.some(({ mind }) => mind.awake);
      turnsBack++;
      const steps = yield* this.search(moment, new Search(view));
      if (steps) {
        const unused = yield* this.unused(moment, view, steps);
        return { found: true, turnsBack, steps, end: endOf(steps), unused };
      }
      if (turnsBack === MOST_TURNS_BACK || this.effort >= MOST_EFFORT)
        return { found: false, turnsBack, stop: "limit" };
    }
    return { found: false, turnsBack, stop: turnsBack < this.death.turn ? "record" : "calm" };
  }

  private gameAt(moment: RunSnapshot): Game {
    return new Game(moment, this.death.rules);
  }

  private *search(moment: RunSnapshot, search: Search): Work<Step[] | undefined> {
    const spent = this.effort;
    let trials = 0;
    for (const line of search.lines()) {
      this.effort = spent + search.effort;
      const steps = line && this.play(moment, line);
      if (steps) return steps;
      if (line) [trials, this.spoiled] = [trials + 1, this.spoiled + 1];
      if (trials === MOST_TRIALS || this.effort >= MOST_EFFORT) break;
      yield;
    }
    return undefined;
  }

  /** A line on the real game, if the player lives through it and the fight is then over. */
  private play(moment: RunSnapshot, line: readonly Command[]): Step[] | undefined {
    const game = this.gameAt(moment);
    const steps: Step[] = [];
    for (const command of line) {
      const before = game.view();
      const result = game.step(command);
      if (!result.ok) return undefined;
      steps.push({ before, command, events: result.events, after: game.view() });
    }
    return isOutOfDanger(game) ? steps : undefined;
  }

  private *unused(moment: RunSnapshot, view: PlayerView, steps: readonly Step[]): Work<GearId[]> {
    const helpful: GearId[] = [];
    for (const { kind, count } of this.death.player.hero.pack) {
      if (count === 0) continue;
      const line = this.needs(moment, steps, kind) ? steps : yield* this.search(moment, new Search(view, kind));
      if (line && this.needs(moment, line, kind)) helpful.push(kind);
    }
    return helpful;
  }

  /** Whether a line fails if the player waits where it uses this. */
  private needs(moment: RunSnapshot, steps: readonly Step[], kind: GearId): boolean {
    const uses = ({ events }: Step): boolean => events.some((event) => event.type === "used" && event.item === kind);
    const without = steps.map((step) => (uses(step) ? WAIT : step.command));
    return steps.some(uses) && !this.play(moment, without);
  }
}

/** Whether the fight is over. It finds out by waiting, so give it a game that can be spared. */
export function isOutOfDanger(game: Game): boolean {
  for (let turn = 0; turn < QUIET_TURNS && !game.run.outcome; turn++) {
    const result = game.step(WAIT);
    if (!result.ok || breaksQuiet(result.events)) return false;
  }
  const { outcome } = game.run;
  return outcome ? outcome.result === "won" : hasBerth(game.view());
}

function endOf(steps: readonly Step[]): WayOut["end"] {
  const events = steps.flatMap((step) => step.events);
  if (events.some(({ type }) => type === "arrived")) return "left";
  const gone = events.flatMap((event) => (event.type === "died" || event.type === "fell" ? [event.who.id] : []));
  const foes = steps
    .flatMap(({ before, after }) => [...before.monsters, ...after.monsters])
    .filter(({ mind }) => mind.awake);
  const isWon = steps.at(-1)?.after.outcome || (gone.length > 0 && foes.every(({ id }) => gone.includes(id)));
  return isWon ? "won" : "clear";
}
