import type { Stop } from "../../auto/trip";
import { RULES } from "../../content/rules";
import { TERRAIN } from "../../content/terrain";
import type { Refusal } from "../../systems/events";
import { an, nameOf, the } from "./names";

export const REFUSALS: Readonly<Record<Refusal, string>> = {
  runOver: "The run is over.",
  blocked: "The way is blocked.",
  hole: "There is a hole there.",
  noHole: "There is no hole there.",
  stuck: "You are stuck.",
  nothingHere: "There is nothing here to use.",
  nothingToShove: "There is nothing there to shove.",
  tooHeavy: "It is too heavy to shove.",
  braced: "It is braced: it cannot be shoved again until it has attacked.",
  wedged: "The boulder will not go that way.",
  guarded: "Not while a monster is in the room.",
  sealed: `The gate needs ${RULES.sealsNeeded} seals.`,
  chooseRelic: "Choose a relic first.",
  notOffered: "That is not on offer here.",
  unhurt: "You are not hurt, so it would be wasted.",
  packFull: "Your pack is full.",
  haveOne: "You already have one.",
  emptySlot: "You have nothing in that slot.",
  noCharges: "It is spent. Tools recharge in each new room.",
  badTarget: "It cannot be aimed there.",
};

/** Why a trip stopped. */
export function stopText(stop: Stop): string {
  switch (stop.why) {
    case "monster":
      return `You stop: ${an(nameOf(stop.kind))} is in sight.`;
    case "windUp":
      return `You stop waiting: ${the(stop.kind)} is winding up.`;
    case "willWindUp":
      return `You stop waiting: ${the(stop.kind)} is about to wind up.`;
    case "inReach":
      return "You stop waiting: a monster is in reach.";
    case "costly":
      return "You stop waiting: it is not safe to stay.";
    case "nothingCame":
      return "You stop waiting: nothing has come.";
    case "item":
      return `You stop: you see ${an(nameOf(stop.kind))}.`;
    case "landmark":
      return `You stop: you have found the ${TERRAIN[stop.tile].name}.`;
    case "danger":
      return "You stop: the next step is not safe.";
    case "hurt":
      return "You stop: you are hurt.";
    case "fork":
      return "You stop at an opening.";
    case "end":
      return "You stop: the way ends.";
    case "noRoute":
      return "You stop: a monster, a hazard or the unexplored is in the way.";
    case "unknown":
      return "You have not found that way yet.";
    case "explored":
      return "There is nothing left to explore here.";
    case "passage":
      return "Enter takes you on.";
    case "arrived":
      return "You arrive.";
  }
}
