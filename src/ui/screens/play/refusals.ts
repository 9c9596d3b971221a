import { loadOn } from "../../../content/loads";
import { OPEN_AIR } from "../../../content/terrain";
import type { Command } from "../../../game/command";
import { predict } from "../../../game/predict";
import { type Direction, toward } from "../../../map/geometry";
import { TileType } from "../../../map/tile";
import type { Refusal } from "../../../systems/events";
import { crossingQuestion } from "../../advice/questions";
import { Question } from "../../dialogs/question";
import type { Controls } from "../../mode";
import { nameOf } from "../../words/names";
import { refusalText, remedyText } from "../../words/reasons";
import { altar, dropping } from "../pack/pack";

function offerJump(controls: Controls, direction: Direction): void {
  const jump: Command = { type: "jump", direction };
  const result = predict(controls.view, jump);
  if (!result.ok) {
    controls.say(refusalText(controls.view, jump, result.refusal));
    return;
  }
  const { view } = controls;
  const hole = toward(view.player.position, direction);
  const isChain = view.map.typeAt(hole) === TileType.Chain;
  const asking = crossingQuestion(view, jump, isChain ? "Slide down the chain" : "Jump down to the next floor", result);
  const does = isChain ? "slide down" : "jump";
  controls.open(new Question(controls, { ...asking, hole, yes: "enter", does, onYes: () => controls.perform(jump) }));
}

function blockedText({ view, keys }: Controls, direction: Direction): string {
  const ahead = toward(view.player.position, direction);
  const load = !view.player.hero.load && loadOn(view.map.typeAt(ahead));
  const shoves = predict(view, { type: "shove", direction }).ok;
  if (load)
    return `The ${nameOf(load)} is in the way. ${keys.label("fetch")} fetches it${shoves ? `, and ${keys.label("shove")} shoves it` : ""}.`;
  if (!shoves) return refusalText(view, { type: "move", direction }, "blocked");
  const name = view.map.is(ahead, OPEN_AIR) ? "lit bomb" : view.rules.terrain[view.map.typeAt(ahead)].name;
  return `The ${name} is in the way. ${keys.label("shove")} shoves it.`;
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
      command.type === "move" && refusal === "blocked"
        ? blockedText(controls, command.direction)
        : [refusalText(controls.view, command, refusal), remedyText(controls.view, refusal, controls.keys)]
            .filter(Boolean)
            .join(" "),
    );
  }
}
