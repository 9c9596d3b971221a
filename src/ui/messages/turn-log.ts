import { ZONES } from "../../content/zones";
import type { PlayerView } from "../../game/view";
import { contains, same } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { GameEvent } from "../../systems/events";
import { roomAt } from "../../systems/rooms";
import type { Log } from "./log";
import { the } from "./names";
import { narrate } from "./narrate";
import { placesPassed } from "./places";
import { signText } from "./signs";
import { verbTip } from "./tips";

export function openingText({ rules }: PlayerView): string {
  return `Take ${rules.numbers.sealsNeeded} seals from the dungeons, then silence ${the(rules.boss)}.`;
}

/** Exploring stops only when a reliquary is first seen, which is mostly in a fight. */
function leavesReliquary(before: PlayerView, view: PlayerView): boolean {
  const room = roomAt(view.floor, before.player.position);
  const isSameFloor = before.zone === view.zone && before.depth === view.depth;
  if (!isSameFloor || !room || contains(room, view.player.position) || view.monsters.length > 0) return false;
  return view.map.find(TileType.Reliquary).some((tile) => contains(room, tile));
}

/** Writes a turn into the log. */
export function tell(log: Log, events: readonly GameEvent[], before: PlayerView | undefined, view: PlayerView): void {
  for (const [text, tone] of narrate(events, view, before)) log.say(text, tone, view.turn);
  const { position } = view.player;
  const entrance = view.floor.ways.find((way) => same(way, position) && ZONES[way.zone].kind !== "overworld");
  const steppedOn = entrance && before?.zone === view.zone && !same(before.player.position, position);
  if (steppedOn) log.say(signText(view, entrance.zone), "notice", view.turn);
  for (const text of before ? placesPassed(before, view) : []) log.say(text, "notice", view.turn);
  if (before && leavesReliquary(before, view))
    log.say("You leave a reliquary unopened behind you.", "warning", view.turn);
  // One who has found the verb need not be told of it.
  const tip = verbTip(view.hero);
  const isVerb = events.some((event) => event.type === "used" && event.item === view.rules.kit.verb);
  if (isVerb && !log.journal.taught.includes(tip)) log.noteTaught(tip, log.taughtAt);
  log.meet(view);
}
