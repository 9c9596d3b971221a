import { isMonsterId } from "../../content/monsters";
import { featsOf } from "../../game/feats";
import type { PastRun } from "../scores/past-runs";
import { EMPTY_PROFILE, type Profile, withIds, withVictory } from "./profile";

/** All that finished runs show of a player who has no profile yet. */
export function profileFrom(runs: readonly PastRun[]): Profile {
  const killers = runs.flatMap(({ killer }) => killer ?? []).filter(isMonsterId);
  const feats = runs.flatMap((run) => featsOf(run));
  const start = withIds(withIds(EMPTY_PROFILE, "met", killers), "feats", feats);
  return runs.reduce((profile, { won, hero, rung }) => (won ? withVictory(profile, hero, rung) : profile), start);
}
