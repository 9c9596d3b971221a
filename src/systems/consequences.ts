import { applyEffects, perform } from "./deeds";
import { enter } from "./footfall";
import { reactionsTo } from "./powers";
import type { Consequence } from "./queue";
import type { Stage } from "./stage";

function resolve(stage: Stage, next: Consequence): void {
  switch (next.of) {
    case "event":
      stage.queue.add(...reactionsTo(stage, next.event, next.subject));
      break;
    case "reaction": {
      const { reaction, subject, cause } = next;
      const { to, effects, attack } = reaction;
      const doing = { cause, attack, origin: subject.position, target: subject.position };
      if (to && to !== "player") perform(stage, { form: to, range: 0, effects }, doing);
      else applyEffects(stage, effects, doing, [to ? stage.player : subject]);
      break;
    }
    case "deed":
      perform(stage, next.deed, next.doing);
      break;
    case "effects":
      applyEffects(stage, next.effects, next.doing, [next.victim]);
      break;
    case "footing":
      enter(stage, next.thing, next.thing.position);
      break;
  }
}

/** From now on, whatever is queued on this stage is carried out. */
export function drainConsequences(stage: Stage): void {
  stage.queue.drainWith((next) => resolve(stage, next));
}
