import { cure, isMonster, type Thing } from "./components";
import { who } from "./events";
import type { Stage } from "./stage";

/** Sends something down from where it is. It lands when the player next arrives below. */
export function fall(stage: Stage, thing: Thing): void {
  if (!stage.witnesses(thing.position)) stage.report({ type: "heard", sound: "fall" });
  stage.emit({ type: "fell", who: who(thing) }, thing);
  if (!stage.has(thing)) return;
  if (isMonster(thing)) {
    cure(thing, "stuck");
    thing.windUp = undefined;
    thing.mind = { awake: true, facing: thing.mind.facing };
  }
  stage.sendDown(thing);
}
