import { TERRAIN } from "../../content/terrain";
import type { Command } from "../../game/command";
import { predict } from "../../game/predict";
import { type Direction, toward } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { Refusal } from "../../systems/events";
import { REFUSALS } from "../messages/reasons";
import type { Controls } from "./mode";
import { altar, dropping } from "./pack";
import { Question } from "./question";

function offerJump(controls: Controls, direction: Direction): void {
  const jump: Command = { type: "jump", direction };
  const result = predict(controls.view, jump);
  if (!result.ok) {
    controls.say(REFUSALS[result.refusal]);
    return;
  }
  const text = `Jump down to the next floor? ${result.dies ? "It would KILL you." : `You would take ${result.damage}.`}`;
  controls.open(new Question(controls, { text, yes: "enter", does: "jump", onYes: () => controls.perform(jump) }));
}

function blockedText({ view, keys }: Controls, direction: Direction): string {
  const type = view.map.typeAt(toward(view.player.position, direction));
  const canShove = type === TileType.Boulder || TERRAIN[type].onTopple;
  return canShove ? `The ${TERRAIN[type].name} is in the way. ${keys.label("shove")} shoves it.` : REFUSALS.blocked;
}

/** Says why a command was refused, or opens the choice that the refusal is the start of. */
export function answerRefusal(controls: Controls, command: Command, refusal: Refusal): void {
  if (refusal === "chooseRelic" || refusal === "packFull") {
    controls.latch();
    controls.open(refusal === "chooseRelic" ? altar(controls) : dropping(controls, true));
  } else if (command.type === "move" && refusal === "hole") {
    offerJump(controls, command.direction);
  } else {
    controls.say(
      command.type === "move" && refusal === "blocked" ? blockedText(controls, command.direction) : REFUSALS[refusal],
    );
  }
}
