import { ZONES } from "../../content/zones";
import type { PlayerView } from "../../game/view";
import { same } from "../../map/geometry";
import type { GameEvent } from "../../systems/events";
import type { Log } from "./log";
import { the } from "./names";
import { narrate } from "./narrate";
import { placesPassed } from "./places";
import { signText } from "./signs";
import { verbTip } from "./tips";

export function openingText({ rules }: PlayerView): string {
  return `Take ${rules.numbers.sealsNeeded} seals from the dungeons, then silence ${the(rules.boss)}.`;
}

/** Writes a turn into the log. */
export function tell(log: Log, events: readonly GameEvent[], before: PlayerView | undefined, view: PlayerView): void {
  for (const [text, tone] of narrate(events, view, before)) log.say(text, tone, view.turn);
  const { position } = view.player;
  const entrance = view.floor.ways.find((way) => same(way, position) && ZONES[way.zone].kind !== "overworld");
  const steppedOn = entrance && before?.zone === view.zone && !same(before.player.position, position);
  if (steppedOn) log.say(signText(view, entrance.zone), "notice", view.turn);
  for (const text of before ? placesPassed(before, view) : []) log.say(text, "notice", view.turn);
  // One who has found the verb need not be told of it.
  const tip = verbTip(view.hero);
  const isVerb = events.some((event) => event.type === "used" && event.item === view.rules.kit.verb);
  if (isVerb && !log.journal.taught.includes(tip)) log.noteTaught(tip, log.taughtAt);
  log.meet(view);
}
