// Why a trip stopped or never began, and what to press next.

import type { Destination, Stop } from "../../auto/destination";
import { routeTo } from "../../auto/routes";
import { SAFE, SOON_SAFE, TERRAIN } from "../../content/terrain";
import { foreseen } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { includes, type Point, thingAt } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { Refusal } from "../../systems/events";
import { inArena } from "../../world/zone";
import type { Action, Bindings } from "../input/bindings";
import { capitalised } from "../text";
import { bearing, nameOf, several, the } from "./names";
import { REFUSALS } from "./reasons";

/** "the rat, 3 east, is in the way" */
function obstacleText(view: PlayerView, at: Point): string {
  const { map, monsters, bombs, marks, floor, rules, player } = view;
  const monster = thingAt(monsters, at);
  const remembered = floor.sightings.find((seen) => seen.sort !== "item" && includes([seen], at));
  const name = (): string => {
    if (monster) return the(monster.monster);
    if (thingAt(bombs, at)) return "a lit bomb";
    if (includes(marks, at)) return "a marked tile";
    if (!map.is(at, SAFE)) return `the ${rules.terrain[map.typeAt(at)].name}`;
    return remembered ? the(remembered.kind) : "a danger that has since moved";
  };
  return `${name()}, ${bearing(player.position, at)}, is in the way`;
}

/** Why there is no walking to a tile, if the tile itself is why. */
function unreachedText(view: PlayerView, at: Point, keys: Bindings): string | undefined {
  const monster = thingAt(view.monsters, at);
  if (!view.map.isExplored(at)) return `You have not seen that tile. ${keys.label("explore")} explores.`;
  if (monster) return `${capitalised(the(monster.monster))} is on that tile. Choose one beside it.`;
  if (!view.map.is(at, SOON_SAFE))
    return `No trip ends on the ${view.rules.terrain[view.map.typeAt(at)].name}. Choose a tile beside it.`;
  if (inArena(view.floor, at) && !inArena(view.floor, view.player.position))
    return "No trip goes into the arena. Walk in with the arrows.";
  return routeTo(view, [at], []) ? undefined : `You know no safe way there. ${keys.label("explore")} explores.`;
}

/** These are nothing, or only the choice that Enter would go on to offer. */
const NO_OBSTACLE: readonly Refusal[] = ["nothingHere", "chooseRelic", "packFull", "haveOne"];

/** The player hides what is underfoot, and the bottom row names it only if it can be used. */
function unusableText(view: PlayerView): string | undefined {
  const type = view.map.typeAt(view.player.position);
  const result = foreseen(view, { type: "interact" });
  if (result.ok || NO_OBSTACLE.includes(result.refusal)) return undefined;
  return `You arrive${type === TileType.Wayside ? "" : ` at the ${TERRAIN[type].name}`}. ${REFUSALS[result.refusal]}`;
}

function thingName(stop: Stop): string {
  if (stop.why === "landmark") return TERRAIN[stop.tile].name;
  return "kind" in stop ? nameOf(stop.kind) : "";
}

/** Causes of one sort, as a clause. */
function causeText(view: PlayerView, stop: Stop, alike: readonly Stop[]): string {
  const names = alike.map(thingName);
  const [some, those] = [several(names), several(names, (name) => `the ${name}`)];
  const [is, has] = alike.length > 1 ? ["are", "have"] : ["is", "has"];
  switch (stop.why) {
    case "monster":
      return `${some} ${is} in sight`;
    case "beneath":
      return `${those} ${is} right under this room`;
    case "roused":
      return `${those} ${has} turned on you`;
    case "guard":
      return `one more step starts the fight with ${those}`;
    case "windUp":
      return `${those} is about to strike`;
    case "willWindUp":
      return `${those} is about to ready a blow`;
    case "underCord":
      return `${those} is under the cord`;
    case "inReach":
      return "a monster is in reach";
    case "costly":
      return "it is not safe to stay";
    case "nothingCame":
      return "nothing has come";
    case "item":
      return `you see ${some}`;
    case "landmark":
      return `you have found ${several(names, (name) => (name === "offer" ? "an offer" : `the ${name}`))}`;
    case "danger":
      return "the next step is not safe";
    case "hurt":
      return "you are hurt";
    case "fork":
      return "there is an opening";
    case "end":
      return "the way ends";
    case "noRoute":
      return stop.at ? obstacleText(view, stop.at) : "you know no safe way there";
    case "sleeper":
      return `the way would wake ${those}`;
    default:
      return "";
  }
}

const ASKED_BY: Readonly<Partial<Record<Destination["to"], Action>>> = {
  explore: "explore",
  down: "goDown",
  up: "goUp",
};

/** The bottom row has the rest: striking, shoving, pulling and resuming. */
function nextText(goal: Destination, stop: Stop, keys: Bindings): string | undefined {
  const again = ASKED_BY[goal.to];
  switch (stop.why) {
    case "guard":
      return again ? `${keys.label(again)} again takes it.` : "Take it with the arrows.";
    case "sleeper":
      return again ? `${keys.label(again)} goes on anyway.` : "Go on with the arrows.";
    case "danger":
      return "Go on with the arrows.";
    case "costly":
      return "Step away, or strike.";
    case "nothingCame":
      return "Walk up to it.";
    case "noRoute":
      return stop.at
        ? `Go on with the arrows, or wait with ${keys.label("wait")} and ask again.`
        : `Go on with the arrows${goal.to === "explore" ? "" : `, or explore with ${keys.label("explore")}`}.`;
    default:
      return undefined;
  }
}

/** Why a trip stopped. One that never began is not said to have stopped. */
export function tripText(view: PlayerView, goal: Destination, stop: Stop, hasBegun: boolean, keys: Bindings): string {
  const unreached = stop.why === "noRoute" && goal.to === "tile" && unreachedText(view, goal.at, keys);
  if (unreached) return unreached;
  switch (stop.why) {
    case "arrived":
      if (goal.to === "down" && view.map.typeAt(view.player.position) === TileType.Threshold)
        return "This is the arena's door. Step in when you are ready.";
      if (hasBegun) return unusableText(view) ?? "You arrive.";
      return `You are there already.${goal.to === "down" || goal.to === "up" ? " Enter takes you on." : ""}`;
    case "chain":
      return `Walk into the chain, ${bearing(view.player.position, stop.at)}, to follow ${the(view.rules.boss)}. The stairs come out elsewhere.`;
    case "fetched":
      return "There is nothing left to fetch.";
    case "unknown":
      return `You have not found that way yet. ${keys.label("explore")} explores.`;
    case "explored":
      return "There is nothing left to explore here.";
    case "passage":
      return "Enter takes you on.";
    case "refused":
      return `${hasBegun ? "You stop. " : ""}${REFUSALS[stop.refusal]}`;
  }
  const sorts = Map.groupBy([stop, ...(stop.also ?? [])], ({ why }) => why).values();
  const causes = [...sorts].map((alike) => causeText(view, alike[0] ?? stop, alike)).join("; ");
  const waiting = hasBegun ? "You stop waiting: " : "You do not wait: ";
  const opening = goal.to === "stand" ? waiting : hasBegun ? "You stop: " : "";
  return [`${capitalised(opening + causes)}.`, nextText(goal, stop, keys)].filter(Boolean).join(" ");
}
