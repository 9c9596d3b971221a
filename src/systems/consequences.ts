import type { Reaction } from "../content/powers";
import type { Creature } from "./components";
import { applyEffects, perform } from "./deeds";
import { enter } from "./footfall";
import { reactionsTo } from "./powers";
import type { Consequence } from "./queue";
import type { Stage } from "./stage";

function react(stage: Stage, reaction: Reaction, subject: Creature, owner: Creature): void {
  const { to, effects, attack, once } = reaction;
  if (once && subject.spent?.[once]) return;
  if (once) subject.spent = { ...subject.spent, [once]: 1 };
  const cause = (reaction.cause === "subject" ? subject.monster : (reaction.cause ?? owner.monster)) ?? "player";
  const doing = { cause, attack, origin: subject.position, target: subject.position } as const;
  if (to === undefined || to === "player" || to === "owner") {
    applyEffects(stage, effects, doing, [to === "player" ? stage.player : to ? owner : subject]);
    return;
  }
  // A player who has yet to land has nothing round them.
  if (stage.isAloft(subject)) return;
  const spared = cause === "player" ? stage.player : undefined;
  perform(stage, { form: to, range: 0, effects }, { ...doing, spared });
}

function resolve(stage: Stage, next: Consequence): void {
  switch (next.of) {
    case "event":
      stage.queue.add(...reactionsTo(stage, next.event, next.subject));
      break;
    case "reaction": {
      const { reaction, subject, owner } = next;
      // What a relic does is the player's doing, whoever set it off.
      const byMonster = reaction.cause === "subject" || (stage.byMonster && owner !== stage.player);
      const answer = (): void => stage.onAccount(byMonster, () => react(stage, reaction, subject, owner));
      if (stage.isKnown(subject) && stage.isKnown(owner)) answer();
      else stage.postpone(answer);
      break;
    }
    case "deed":
      perform(stage, next.deed, next.doing, next.tiles);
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
