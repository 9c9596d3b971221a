import { FEATS, type FeatRow } from "../../content/feats";
import { omenTexts } from "../../content/omens";
import type { Phase } from "../../content/phases";
import { keepingLast } from "../../data/cached";
import type { PlayerView } from "../../game/view";
import { contains, same } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { Message } from "../../save/run/journal";
import { phaseRowOf } from "../../systems/boss";
import type { GameEvent } from "../../systems/events";
import { roomAt } from "../../systems/rooms";
import { wayAt } from "../../systems/ways";
import { isFighting } from "../advice/hints";
import { PAUSE, TIPS, verbTip } from "../advice/tips";
import type { Action, Bindings } from "../input/bindings";
import { choiceTexts, signText } from "../words/entrances";
import { the } from "../words/names";
import { placesPassed } from "../words/places";
import type { Log } from "./log";
import { narrate } from "./narrate";

/** Two rows at most. The sidebar has the omens, for those who can see it, and a tip says more of each. */
export function openingText({ rules }: PlayerView, isAloud: boolean = false): string {
  const task = `Go down through three dungeons, and kill ${the(rules.boss)} in the Foundry. Each dungeon hides a seal: a charm that ends one of that monster's powers.`;
  return [task, ...(isAloud ? omenTexts(rules.omens) : [])].join(" ");
}

/** Exploring stops only when a reliquary is first seen, which is mostly in a fight. */
function leavesReliquary(before: PlayerView, view: PlayerView): boolean {
  const room = roomAt(view.floor, before.player.position);
  const isSameFloor = before.zone === view.zone && before.depth === view.depth;
  // One who is passing through with a load has not given up on it.
  if (view.player.hero.load) return false;
  if (!isSameFloor || !room || contains(room, view.player.position) || view.monsters.length > 0) return false;
  return view.map.find(TileType.Reliquary).some((tile) => contains(room, tile));
}

/** A phase that has just begun, or that the player has just been shut in with. It is said last, to stay on the screen. */
function phaseAsked(events: readonly GameEvent[], { rules, monsters }: PlayerView): Phase | undefined {
  const begun = events.find((event) => event.type === "phase");
  if (begun) return rules.monsters[rules.boss].guard?.phases[begun.phase - 1];
  const master = monsters.find(({ monster }) => monster === rules.boss);
  return master && events.some(({ type }) => type === "shutIn") ? phaseRowOf(master, rules) : undefined;
}

/** Writes a turn into the log. */
export function tell(log: Log, events: readonly GameEvent[], before: PlayerView | undefined, view: PlayerView): void {
  for (const [text, tone] of narrate(events, view, before)) log.say(text, tone, view.turn);
  const asked = phaseAsked(events, view);
  if (asked) log.say(asked.about, "notice", view.turn);
  const { position } = view.player;
  const way = wayAt(view.floor, position);
  const isSameFloor = before?.zone === view.zone && before.depth === view.depth;
  const isEntrance = way && view.map.typeAt(position) === TileType.Entrance;
  if (isEntrance && isSameFloor && !same(before.player.position, position))
    log.say(signText(view, way.zone), "notice", view.turn);
  // On the doorstep the sidebar has them, for those who can see it.
  const isArrival = before
    ? !isSameFloor
    : view.turn === 0 && (log.listener || view.floor.rooms.length > 0) && log.journal.messages.length <= 1;
  for (const text of isArrival ? choiceTexts(view) : []) log.say(text, "plain", view.turn);
  for (const text of before ? placesPassed(before, view, log.listener !== undefined) : [])
    log.say(text, "notice", view.turn);
  if (before && leavesReliquary(before, view))
    log.say("You leave a treasure chest unopened behind you.", "warning", view.turn);
  // One who has found the verb need not be told of it.
  const tip = verbTip(view.hero);
  const isVerb = events.some((event) => event.type === "used" && event.item === view.rules.kit.verb);
  if (isVerb && !log.journal.taught.includes(tip)) log.noteTaught(tip, log.taughtAt);
  log.meet(view);
}

/** The characters that the smallest log is sure to show at once. */
const LOG_HOLDS = 240;

const tipsLeft = keepingLast((taught: readonly string[]) => TIPS.filter(({ id }) => !taught.includes(id)));

/** Gives the first tip that can be used now and has not been given, unless the last is still fresh. */
export function teach(log: Log, view: PlayerView, keys: Bindings): void {
  const news = log.journal.messages.filter(({ turn }) => turn === view.turn && turn > 0);
  const room = news.reduce((left, { text }) => left - text.length - 1, LOG_HOLDS);
  const since = view.turn - log.taughtAt;
  const named = (action: Action): string => keys.named(action);
  for (const { id, text, pause = PAUSE, visual, needs } of tipsLeft(log.journal.taught)) {
    // Outside an emergency, a fight has room for one tip.
    if (since < pause || (pause === PAUSE && log.hasTaughtInFight) || (visual && log.listener)) continue;
    const tip = text(view, named);
    if (!tip || needs?.some((action) => keys.keysOf(action).length === 0 || (keys.hasPad && action === "diagonal")))
      continue;
    // Only a tip that cannot wait may push the turn's news off the log.
    if (pause > 0 && tip.length > room) return;
    log.noteTaught(id, view.turn);
    log.hasTaughtInFight = isFighting(view);
    log.say(tip, "notice", view.turn);
    return;
  }
  log.hasTaughtInFight &&= isFighting(view);
}

export function featText({ name, about }: FeatRow): string {
  return `Feat earned: ${name} (${about.charAt(0).toLowerCase()}${about.slice(1, about.indexOf("."))}).`;
}

/** The names of the feats that were told of on a turn, for a screen that covers the log. */
export function featsTold(messages: readonly Message[], turn: number): string[] {
  const told = messages.filter((message) => message.turn === turn).map(({ text }) => text);
  return Object.values(FEATS).flatMap((row) => (told.includes(featText(row)) ? row.name : []));
}
