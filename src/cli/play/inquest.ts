import type { Verdict } from "../../auto/way-out/verdict";
import type { Command } from "../../game/command";
import { Game, type StepResult } from "../../game/game";
import type { RunSnapshot } from "../../game/snapshot";
import type { History } from "../../save/run/history";
import type { Aside, Inquest } from "../../ui/host";
import { LookBack, MOST_TURNS_BACK } from "./look-back";

/** Keeps a game's last turns as they are played, and after a death searches them. */
export class GameInquest implements Inquest {
  verdict: Verdict | undefined;
  /** The game before each of those turns, the latest first. */
  private readonly past: RunSnapshot[] = [];
  private work: Generator<void, Verdict> | undefined;

  constructor(
    private readonly game: Game,
    private readonly practiceFrom: (moment: RunSnapshot) => Aside,
    /** For a run that was resumed: the whole of it, which is read only if the search gets back to the resumption. */
    private readonly history?: () => History | undefined,
  ) {}

  get isUnderWay(): boolean {
    return this.game.run.outcome?.result === "died" && !this.verdict;
  }

  step(command: Command): StepResult {
    const before = this.game.snapshot();
    const result = this.game.step(command);
    if (result.ok && this.past.unshift(before) > MOST_TURNS_BACK) this.past.pop();
    return result;
  }

  advance(): void {
    this.work ??= new LookBack(this.moments(), this.game.view()).verdict();
    const { done, value } = this.work.next();
    if (done) this.verdict = value;
  }

  practice(): Aside | undefined {
    const moment = this.verdict?.found && this.past[this.verdict.turnsBack - 1];
    return moment ? this.practiceFrom(moment) : undefined;
  }

  private *moments(): Generator<RunSnapshot | undefined> {
    yield* this.past;
    const history = this.history?.();
    if (!history) return;
    const game = new Game(history.start, this.game.rules);
    const unkept = history.commands.slice(0, -this.past.length);
    const earlier: RunSnapshot[] = [];
    for (const [turn, command] of unkept.entries()) {
      if (unkept.length - turn <= MOST_TURNS_BACK) earlier.unshift(game.snapshot());
      game.step(command);
      yield undefined;
    }
    this.past.push(...earlier);
    yield* earlier;
  }
}
