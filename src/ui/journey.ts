import { waysDown } from "../auto/passages";
import { type Goal, isThreat, type Stop, Trip } from "../auto/trip";
import type { PlayerView } from "../game/view";
import type { Controls } from "./modes/mode";
import { the } from "./words/names";
import { stopText } from "./words/reasons";

/** The trip under way, and the one that can be resumed. */
export class Journey {
  private trip: Trip | undefined;
  private unfinished: { readonly goal: Goal; readonly floor: string } | undefined;
  /** Set while the player stands on stairs that the trip goes on beyond. */
  private pausedAt: number | undefined;
  private warnedAt: number | undefined;

  constructor(private readonly controls: Controls) {}

  get isUnderWay(): boolean {
    return this.trip !== undefined;
  }

  /** A goal on one floor means nothing on another. */
  get resumable(): Goal | undefined {
    const { unfinished } = this;
    return unfinished && (unfinished.goal.to === "place" || unfinished.floor === floorOf(this.controls.view))
      ? unfinished.goal
      : undefined;
  }

  /** With a threat in sight, exploring warns once; asked again it goes, as far as is safe. */
  begin(goal: Goal): void {
    const { view } = this.controls;
    const threat = view.monsters.find((monster) => isThreat(view, monster));
    if (threat && goal.to === "explore" && this.warnedAt !== view.turn) {
      this.warnedAt = view.turn;
      this.controls.say(`Not with ${the(threat.monster)} coming. Press it again to go anyway.`, "warning");
      return;
    }
    this.trip = new Trip(goal, view);
    this.pausedAt = undefined;
    const earlier = this.unfinished;
    if (goal.to !== "run") this.unfinished = { goal, floor: floorOf(view) };
    // A trip that cannot begin does not take the place of one that could be resumed.
    if (this.advance()?.why === "unknown") this.unfinished = earlier;
  }

  /** Takes one step, or stops and says why. */
  advance(): Stop | undefined {
    const next = this.trip?.next(this.controls.view);
    if (next && "why" in next) {
      this.finish(next);
      return next;
    }
    if (next) this.controls.perform(next);
    return undefined;
  }

  interrupt(): void {
    this.trip = undefined;
  }

  /** After a change of floor: goes on, if that was the passage that the trip had paused on. */
  arrived(): void {
    const goal = this.resumable;
    if (goal && this.pausedAt === this.controls.view.turn - 1) this.begin(goal);
  }

  private finish(stop: Stop): void {
    const { view } = this.controls;
    const isRun = this.trip?.goal.to === "run";
    this.trip = undefined;
    if (stop.why === "passage") this.pausedAt = view.turn;
    if (!isRun && ["arrived", "explored", "unknown"].includes(stop.why)) this.unfinished = undefined;
    const onward =
      stop.why === "explored" && waysDown(view).length > 0 ? ` ${this.controls.keys.label("goDown")} leads on.` : "";
    this.controls.say(stopText(stop) + onward, stop.why === "monster" ? "warning" : "plain");
  }
}

function floorOf({ zone, depth }: PlayerView): string {
  return `${zone}:${depth}`;
}
