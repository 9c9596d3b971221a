import type { Destination, Stop } from "../../../auto/destination";
import { waysDown } from "../../../auto/passages";
import { routeTo } from "../../../auto/routes";
import { Trip } from "../../../auto/trip";
import { floorKey } from "../../../ecs/components";
import { cellOf } from "../../../map/cells";
import type { Point } from "../../../map/geometry";
import { TileType } from "../../../map/tile";
import { isComing } from "../../advice/hints";
import type { Controls } from "../../mode";
import { bestBlow } from "../../preview/blows";
import { capitalised, tallied } from "../../text";
import { nameOf, several, the } from "../../words/names";
import { tripText } from "../../words/stops";

/** The trip under way, and the one that can be resumed. */
export class AutoTravel {
  /** The last trip stopped for a monster. Asked again it may go on, so that takes a key of its own. */
  hasWarned = false;
  private trip: Trip | undefined;
  private unfinished: { readonly goal: Destination; readonly floor: string } | undefined;
  /** Set while the player stands on stairs that the trip goes on beyond. */
  private pausedAt: number | undefined;
  private readonly ledTo = new Set<string>();

  constructor(private readonly controls: Controls) {}

  get isUnderWay(): boolean {
    return this.trip !== undefined;
  }

  /** A goal on one floor means nothing on another. */
  get resumable(): Destination | undefined {
    const { unfinished } = this;
    return unfinished &&
      (unfinished.goal.to === "place" || unfinished.floor === floorKey(this.controls.view.player.floor))
      ? unfinished.goal
      : undefined;
  }

  begin(goal: Destination, wary: boolean = false): void {
    const { view, keys } = this.controls;
    const threats = goal.to === "explore" ? view.monsters.filter((monster) => isComing(view, monster)) : [];
    if (threats.length > 0) {
      const who = several(
        threats.map(({ monster }) => nameOf(monster)),
        (name) => `the ${name}`,
      );
      const fight = bestBlow(view) ? `, and ${keys.label("strike")} strikes` : "";
      this.controls.say(`Not with ${who} coming at you. The arrows move${fight}.`, "warning");
      return;
    }
    const prize = goal.to === "explore" ? this.newPrize() : undefined;
    if (prize) {
      this.begin({ to: "tile", at: prize });
      return;
    }
    this.trip = new Trip(goal, view, wary);
    this.pausedAt = undefined;
    this.hasWarned = false;
    const earlier = this.unfinished;
    if (isResumable(goal)) this.unfinished = { goal, floor: floorKey(view.player.floor) };
    // A trip that cannot begin does not take the place of one that could be resumed.
    if (this.advance()?.why === "unknown") this.unfinished = earlier;
  }

  /** Takes one step, or stops and says why. */
  advance(): Stop | undefined {
    const { trip } = this;
    if (!trip) return undefined;
    const next = trip.next(this.controls.view);
    if ("why" in next) {
      this.finish(trip, next);
      return next;
    }
    this.controls.perform(next);
    return undefined;
  }

  interrupt(): void {
    this.trip = undefined;
  }

  /** After a change of floor: goes on, if that was the passage that the trip had paused on. */
  arrived(): void {
    const goal = this.unfinished?.goal;
    if (!goal || this.pausedAt !== this.controls.view.turn - 1) return;
    const { zone, depth } = this.controls.view;
    if (goal.to !== "place") return;
    const isThere = goal.place.zone === zone && goal.place.depth === depth;
    if (!isThere) this.begin(goal, true);
    else {
      this.unfinished = undefined;
      this.controls.say("You arrive.");
    }
  }

  /** Exploring goes once to each treasure chest or altar, when it is in sight and nobody is about. */
  private newPrize(): Point | undefined {
    const { view } = this.controls;
    const keyOf = (tile: Point): string => `${floorKey(view.player.floor)} ${cellOf(tile)}`;
    const prize = view.map
      .find(TileType.Reliquary, TileType.Altar)
      .find((tile) => view.sight.has(tile) && !this.ledTo.has(keyOf(tile)));
    const route = prize && view.monsters.length === 0 ? routeTo(view, [prize]) : undefined;
    if (prize && route) this.ledTo.add(keyOf(prize));
    return route?.at(-1);
  }

  private finish(trip: Trip, stop: Stop): void {
    const { view, keys } = this.controls;
    const isKept = isResumable(trip.goal);
    this.trip = undefined;
    this.hasWarned = "kind" in stop && stop.why !== "item";
    if (stop.why === "passage") this.pausedAt = view.turn;
    if (isKept && ["arrived", "chain", "fetched", "explored", "unknown"].includes(stop.why))
      this.unfinished = undefined;
    // Its last turn has said what was done.
    if (stop.why === "fetched" && view.turn > trip.began) {
      this.controls.teach();
      return;
    }
    const more = stop.why === "explored" ? whatRemains(this.controls) : [];
    const isAtChoice =
      stop.why === "arrived" && trip.goal.to === "down" && view.map.typeAt(view.player.position) === TileType.Entrance;
    const text =
      isAtChoice && waysDown(view).length > 1
        ? `Enter goes in; ${keys.label("goDown")} walks to the other dungeon.`
        : tripText(view, trip.goal, stop, view.turn > trip.began, keys);
    this.controls.say([text, ...more].join(" "), this.hasWarned ? "warning" : "plain");
    if (view.turn > trip.began) this.controls.teach();
  }
}

function isResumable(goal: Destination): boolean {
  return goal.to !== "run" && goal.to !== "stand";
}

/** Exploring passes over weapons, and never stopped for those that were first seen in a fight. */
function whatRemains({ view, keys }: Controls): string[] {
  const left = [
    ...view.map.find(TileType.Altar).map(() => "the seal"),
    ...view.map.find(TileType.Reliquary).map(() => "treasure chest"),
    ...view.floor.sightings.flatMap((seen) => (seen.sort === "item" && !seen.dropped ? nameOf(seen.kind) : [])),
  ];
  return [
    ...(left.length > 0 ? [`Not taken: ${tallied(left)} (${keys.label("nextTarget")} shows where).`] : []),
    ...(view.bossAbove ? [`${capitalised(the(view.rules.boss))} is above: ${keys.label("goUp")} leads there.`] : []),
    ...(!view.bossAbove && waysDown(view).length > 0 ? [`${keys.label("goDown")} leads on.`] : []),
  ];
}
