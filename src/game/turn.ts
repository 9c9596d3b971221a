import { runMonsters } from "../systems/ai";
import { runFuses } from "../systems/bombs";
import { runArena } from "../systems/boss";
import { runConditions } from "../systems/conditions";
import { drainConsequences } from "../systems/consequences";
import type { Plan, Refusal } from "../systems/events";
import { runFire, runFumes } from "../systems/fire";
import { planHang, planLift, planPut, planThrow, runGrip } from "../systems/hands";
import { planClaim, planInteract } from "../systems/interact";
import { planPull } from "../systems/landing";
import { planJump, planMove, runRooms } from "../systems/movement";
import { planDrop } from "../systems/pack";
import { runTurnEnd } from "../systems/powers";
import { planShove } from "../systems/shove";
import type { Stage } from "../systems/stage";
import { planUse } from "../systems/use";
import { planWedge } from "../systems/wedges";
import type { Command } from "./command";

/** What follows the player's action, in order. */
const SYSTEMS = [runRooms, runArena, runMonsters, runFuses, runFumes, runConditions, runFire, runTurnEnd, runGrip];

function plan(stage: Stage, command: Command): Plan {
  switch (command.type) {
    case "move":
      return planMove(stage, command.direction);
    case "shove":
      return planShove(stage, command.direction);
    case "jump":
      return planJump(stage, command.direction);
    case "lift":
      return planLift(stage, command.direction);
    case "put":
      return planPut(stage, command.direction);
    case "hang":
      return planHang(stage, command.direction);
    case "wedge":
      return planWedge(stage, command.direction);
    case "throw":
      return planThrow(stage, command.target);
    case "pull":
      return planPull(stage, command.target);
    case "wait":
      return () => {};
    case "undo":
      // It is no turn on a floor: the `Game` does it, if there is anything to go back to.
      return "nothingToUndo";
    case "interact":
      return planInteract(stage);
    case "claim":
      return planClaim(stage, command.relic);
    case "use":
      return planUse(stage, command.slot, command.target);
    case "drop":
      return planDrop(stage, command.slot);
  }
}

/** Plays one turn on one floor, for the game and for its previews alike. */
export function playTurn(stage: Stage, command: Command): Refusal | undefined {
  const action = plan(stage, command);
  if (typeof action === "string") return action;
  drainConsequences(stage);
  stage.foreseenFirst(() => {
    action();
    stage.acted = stage.events.length;
    for (const system of SYSTEMS) if (!stage.over) system(stage);
  });
  stage.floor.clock++;
  return undefined;
}
