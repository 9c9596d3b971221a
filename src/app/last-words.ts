// What the player is told once the screen has closed.

import type { Clock } from "../terminal/device";
import type { Attempts } from "./attempts";
import type { Codes } from "./codes/codes";
import type { LiveProfile } from "./live-profile";
import type { SaveSlot } from "./save-slot";
import type { Startup } from "./startup";

/** Another copy of the game holds the profile for one write at a time, so on the way out it is worth a short wait. */
const LAST_TRIES = { count: 50, ms: 20 };

interface Leaving {
  readonly slot: SaveSlot;
  readonly profile: LiveProfile;
  readonly codes: Codes;
  readonly attempts: Attempts;
  readonly startup: Startup;
}

/** Makes the last writes, and exits. `ended` is the card of a run that has just ended, if one has. */
export function exit(app: Leaving, clock: Clock, ended: readonly string[], triesLeft: number = LAST_TRIES.count): void {
  const { slot, profile, codes, attempts, startup } = app;
  const { store, run } = slot;
  const unsaved = profile.store.close();
  if (profile.store.isWaiting && triesLeft > 0) {
    clock.after(LAST_TRIES.ms, () => exit(app, clock, ended, triesLeft - 1));
    return;
  }
  const card = (ended.length > 0 && run && codes.cardOf(run.game)) || ended;
  const saved = card.length > 0 || !run ? card : [`Saved at turn ${run.game.run.turn}.`];
  const lines = store?.problem ? [`Not everything was saved: ${store.problem}.`] : saved;
  startup.onExit(!store?.problem, [
    ...codes.shown.filter((line) => !lines.includes(line)),
    ...lines,
    ...[unsaved, attempts.keep()].flatMap((line) => line ?? []),
  ]);
}

/** What became of the run after a fault. `report` is where its report was written. */
export function crashText({ store }: SaveSlot, wasInAside: boolean, report: string | undefined): string {
  const problem = store?.problem;
  if (wasInAside && !problem) return "No saved run is affected.";
  const run = problem ? `Not everything was saved: ${problem}.` : "Your run is saved as it was before that turn.";
  return report ? `${run} A report that reproduces the fault is in ${report}` : run;
}
