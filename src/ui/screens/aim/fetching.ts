import type { Fetch } from "../../../auto/destination";
import { type FetchForecast, nextLeg, setbackOf } from "../../../auto/fetch";
import { earshotOf, isSleeper, obstaclesOf } from "../../../auto/routes";
import { LOAD_TERRAINS, type LoadId, loadOn } from "../../../content/loads";
import { counted } from "../../../data/english";
import { lookBelow } from "../../../game/across";
import type { Command } from "../../../game/command";
import type { PlayerView } from "../../../game/view";
import { includes, neighbours, type Point, same } from "../../../map/geometry";
import { zoneUnder } from "../../../world/zone";
import { isWorthFetching, needsHands } from "../../advice/hints";
import { Question } from "../../dialogs/question";
import type { Keypress } from "../../input/keypress";
import type { Controls } from "../../mode";
import type { Hint, Overlay, Pointed } from "../../picture";
import { dropText } from "../../preview/below";
import { harmsOf } from "../../preview/fates";
import { forecast } from "../../preview/forecast";
import {
  forecastPlaces,
  foreseenFetch,
  hollowFloor,
  isWasted,
  loadsInReach,
  placesFor,
  wedgesSpent,
} from "../../preview/placing";
import { capitalised, type TextLine } from "../../text";
import { bearing, nameOf, the, zoneName } from "../../words/names";
import { fetchProblemText } from "../../words/reasons";
import { tileOf } from "./clicks";
import { Cursor } from "./cursor";

type Way = Fetch["how"] | "carry";

const WAYS: Readonly<Record<Way, string>> = { drop: "drop", hang: "hang on a cord", set: "set down", carry: "carry" };

/** Begins with the load in hand, the one at `from`, or the only one; or else asks which. */
export function beginFetch(controls: Controls, from?: Point): void {
  const { view, keys } = controls;
  const { load } = view.player.hero;
  const loads = from ? [from] : loadsInReach(view);
  const [first] = loads;
  const standing = first && loadOn(view.map.typeAt(first));
  if (load && from)
    controls.say(
      `You have the ${nameOf(load)} in hand. ${keys.label("fetch")} places it, and ${keys.label("throw")} throws it.`,
    );
  else if (load) controls.open(new Placing(controls, load, undefined));
  else if (loads.length > 1) controls.open(new ChoosingLoad(controls, loads));
  else if (standing) controls.open(new Placing(controls, standing, first, from === undefined));
  else if (view.map.find(...LOAD_TERRAINS).length > 0) controls.say("You know no safe way to anything to fetch.");
  else controls.say("You have seen nothing to fetch on this floor: no boulder, cask, barrel, brazier or bait.");
}

/** For `beginFetch`, where it would go straight to the places for a drop. */
export function forecastFetchAhead(view: PlayerView): Iterator<void> | undefined {
  if (view.player.hero.load) return needsHands(view) ? undefined : forecastPlaces(view, undefined, "drop");
  const [only, another] = isWorthFetching(view) ? loadsInReach(view) : [];
  return only && !another ? forecastPlaces(view, only, "drop") : undefined;
}

class ChoosingLoad extends Cursor {
  constructor(
    controls: Controls,
    private readonly loads: readonly Point[],
  ) {
    super(controls, loads, loads[0]);
  }

  /** Choosing spends nothing, so the Enter that confirms the place may follow at once. */
  override press(key: Keypress): void {
    if (key.action !== "interact" && key.action !== "fetch") super.press(key);
    else if (!key.held) this.choose();
  }

  show(): Overlay {
    const { view } = this.controls;
    const { name, about } = view.rules.terrain[view.map.typeAt(this.at)];
    const index = this.loads.findIndex((load) => same(load, this.at));
    const trip = index < 0 ? undefined : foreseenFetch(view, { from: this.at, how: "set" });
    const where = bearing(view.player.position, this.at);
    return {
      cursor: this.at,
      area: this.loads,
      path: trip && "path" in trip ? trip.path : undefined,
      prompt: [
        [
          ["Fetch what? ", "title"],
          index < 0 ? ["Nothing to fetch here.", "warning"] : `${capitalised(name)}, ${where}`,
          [index < 0 ? "" : ` (${index + 1} of ${this.loads.length}).`, "dim"],
        ],
        [[index < 0 ? "" : about, "dim"]],
      ],
      hints: this.hints(index < 0 ? undefined : `fetch the ${name}`),
    };
  }

  forecastAhead(): Iterator<void> | undefined {
    const { view } = this.controls;
    return includes(this.loads, this.at) ? forecastPlaces(view, this.at, "drop") : undefined;
  }

  protected choose(): void {
    if (this.loads.some((load) => same(load, this.at))) beginFetch(this.controls, this.at);
  }
}

class Placing extends Cursor {
  private way: Way = "drop";

  constructor(
    controls: Controls,
    private readonly load: LoadId,
    private readonly from: Point | undefined,
    /** It was the only load, so the player may have meant their Enter for choosing it. */
    private readonly wasNotChosen: boolean = false,
  ) {
    super(controls, [], from);
    if (!needsHands(controls.view)) this.turnTo("drop");
    if (this.stops.length === 0) this.turnTo(from ? "carry" : "set");
  }

  private get ways(): Way[] {
    const { wedges } = this.controls.view.player.hero;
    const ways = ["drop", wedges > 0 && "hang", "set", this.from !== undefined && "carry"] as const;
    return ways.filter((way) => way !== false);
  }

  private get nextWay(): Way {
    return this.ways[this.ways.indexOf(this.way) + 1] ?? "drop";
  }

  private get order(): Fetch {
    const { from, way, at } = this;
    return way === "carry" ? { from, how: "set" } : { from, at: { x: at.x, y: at.y }, how: way };
  }

  override press(key: Keypress): void {
    if (key.action === "fetch") {
      if (!key.held) this.turnTo(this.nextWay);
    } else if (key.action !== "interact" || !key.held) super.press(key);
    if (this.way === "carry") this.at = this.from ?? this.at;
  }

  /** Where the pointer is not followed, the first click shows the forecast, and the second gives the order. */
  override point(at: Pointed, clicked: boolean): void {
    const tile = tileOf(this.controls.view, at);
    if (!tile) return;
    if (this.way !== "carry") super.point(at, clicked && same(tile, this.at));
    else if (clicked && same(tile, this.at)) this.choose();
  }

  show(): Overlay {
    const { view, keys } = this.controls;
    const { way, load, at } = this;
    const result = foreseenFetch(view, this.order);
    const trip = "problem" in result ? undefined : result;
    const where = bearing(view.player.position, at);
    const title = {
      drop: `Drop the ${nameOf(load)}, ${where}`,
      hang: `Hang the ${nameOf(load)} on a cord, ${where}`,
      set: `Set the ${nameOf(load)} down, ${where}`,
      carry: `${view.rules.loads[load].heavy ? "Take hold of" : "Lift"} the ${nameOf(load)}, ${where}`,
    }[way];
    const isDown = way === "drop" || way === "hang";
    const hints: (Hint | false)[] = [
      trip !== undefined && ["Enter", WAYS[way].split(" ")[0] ?? ""],
      [keys.label("fetch"), `${WAYS[this.nextWay]} instead`, true],
      this.stops.some((stop) => !same(stop, at)) && [keys.label("nextTarget"), "next place"],
      way !== "carry" && ["direction", "move"],
      ["Esc", "close"],
    ];
    return {
      cursor: at,
      path: trip?.path,
      drop: trip?.drop,
      hole: isDown ? lookBelow(view, at) && at : undefined,
      openable: isDown && view.player.hero.wedges > 0 ? hollowFloor(view) : undefined,
      prompt: [
        [
          [`${title}${trip ? ": " : "."}`, "title"],
          trip ? this.costText(trip) : "",
          [trip ? this.setbackText(trip) || this.wakingText(trip) : "", "warning"],
        ],
        "problem" in result ? [[fetchProblemText(view, this.order, result.problem), "warning"]] : this.outcome(result),
      ],
      hints: hints.filter((hint) => hint !== false),
    };
  }

  forecastAhead(): Iterator<void> | undefined {
    const { nextWay: way } = this;
    return way === "drop" || way === "hang" ? forecastPlaces(this.controls.view, this.from, way) : undefined;
  }

  protected choose(): void {
    const { controls, order } = this;
    const result = foreseenFetch(controls.view, order);
    if ("problem" in result) return;
    const command = this.onlyCommand(result);
    const go = (): void => {
      controls.open();
      // A trip would refuse a turn that costs health, which in a fight may be worth it.
      if (command) controls.attempt(command);
      else controls.travel({ to: "fetch", ...order });
    };
    if (this.wasNotChosen && !this.hasMoved && this.way === "drop" && isWasted(controls.view, result.drop))
      controls.open(
        new Question(controls, {
          text: `The ${nameOf(this.load)} would hit nobody.`,
          yes: "enter",
          does: "drop it",
          onYes: go,
        }),
      );
    else go();
  }

  private turnTo(way: Way): void {
    const { view } = this.controls;
    const { from } = this;
    const isPossible = (at: Point): boolean => way !== "carry" && "path" in foreseenFetch(view, { from, at, how: way });
    const beside = (): Point[] => neighbours(view.player.position).filter(isPossible);
    this.way = way;
    this.stops = way === "carry" ? [] : way === "set" ? beside() : placesFor(view, from, way);
    if (way === "carry") this.at = from ?? this.at;
    else if (!(this.hasMoved && isPossible(this.at))) this.at = this.stops[0] ?? this.at;
  }

  private onlyCommand({ turns }: FetchForecast): Command | undefined {
    const leg = turns === 1 ? nextLeg(this.controls.view, this.order, []) : undefined;
    return leg && "command" in leg ? leg.command : undefined;
  }

  private costText(trip: FetchForecast): string {
    const { view } = this.controls;
    const wedges = wedgesSpent(view, trip);
    const spent = `${wedges} of ${counted(view.player.hero.wedges, "wedge")}`;
    return `${counted(trip.turns, "turn")}${wedges > 0 ? `, ${spent}` : ""}.`;
  }

  private setbackText(trip: FetchForecast): string {
    const { view } = this.controls;
    const setback = trip.turns > 1 && setbackOf(view, this.order, obstaclesOf(view));
    if (!setback) return "";
    const [harm] = harmsOf(setback.turn.events, view.rules);
    return ` It will ${setback.after > 0 ? `stop after ${counted(setback.after, "turn")}` : "not begin"}, or ${harm}.`;
  }

  private wakingText({ path }: FetchForecast): string {
    const { view } = this.controls;
    const woken = view.monsters.find(
      (monster) =>
        isSleeper(monster, view.rules) && earshotOf(view, [monster.position]).some((tile) => includes(path, tile)),
    );
    return woken ? ` The way wakes ${the(woken.monster)}.` : "";
  }

  private outcome(trip: FetchForecast): TextLine {
    const { view, keys } = this.controls;
    const command = this.onlyCommand(trip);
    const about = `With full hands you cannot strike or aim. ${keys.label("throw")} throws it.`;
    if (this.way === "carry") return [[`${about} `, "dim"], ...(command ? forecast(view, command) : [])];
    if (command && view.monsters.length > 0) return forecast(view, command);
    const zone = zoneUnder(view.floor, this.at) ?? view.zone;
    const below = zone === view.zone ? "Below: " : `Below, in ${zoneName(zone)}: `;
    return trip.drop ? [[below, "key"], `${dropText(trip.drop, view)}.`] : [];
  }
}
