import type { PlayerView } from "../../game/view";
import type { Bindings } from "../input/bindings";
import { isFighting } from "./hints";
import type { Log } from "./log";
import { PAUSE, TIPS } from "./tips";

/** Messages in one turn. */
const BUSY = 6;

/** Gives the first tip that can be used now and has not been given, unless the last is still fresh. */
export function teach(log: Log, view: PlayerView, keys: Bindings): void {
  // After a busy turn a tip would push the news off the log.
  const isBusy = log.journal.messages.at(-BUSY)?.turn === view.turn;
  const since = isBusy ? 0 : view.turn - log.taughtAt;
  for (const { id, text, pause = PAUSE, visual, needs = [] } of TIPS) {
    if (log.journal.taught.includes(id) || since < pause) continue;
    if ((visual && log.listener) || needs.some((action) => keys.keysOf(action).length === 0)) continue;
    // Outside an emergency, a fight has room for one tip.
    if (pause === PAUSE && log.hasTaughtInFight) continue;
    const tip = text(view, (action) => `[${keys.label(action)}]`);
    if (!tip) continue;
    log.noteTaught(id, view.turn);
    log.hasTaughtInFight = isFighting(view);
    log.say(tip, "notice", view.turn);
    return;
  }
  log.hasTaughtInFight &&= isFighting(view);
}
