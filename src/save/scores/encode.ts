// The xlogfile: a line for each run, of `key=value` fields with tabs between them, as NetHack 3.6 writes it.

import { utf8ToBytes } from "@noble/hashes/utils.js";
import { version } from "../../../package.json";
import { castOf } from "../../game/rules";
import { SCORES_PATH } from "../files/paths";
import { MB, type Storage } from "../files/storage";
import { type FinishedRun, fateOf, playerOf } from "./morgue";

/** Colons are escaped too, since older readers split on them. */
function escaped(value: string | number): string {
  return String(value)
    .toWellFormed()
    .replace(/[%:=\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, encodeURIComponent);
}

/**
 * One number for servers to rank by: quick victories, then seals, then kills, and more for each rung. A victory on
 * rung 1 still outranks any death on rung 10. Rung 0, where turns can be taken back, ranks nowhere.
 */
function scoreOf({ ending, run }: FinishedRun): number {
  const { difficulty } = castOf(run.options);
  const merit =
    ending === "won"
      ? 10_000 + Math.max(0, 10_000 - run.turn)
      : 1000 * playerOf(run).hero.seals.length + Math.min(999, run.kills);
  return difficulty === 0 ? 0 : Math.round((merit * (difficulty + 5)) / 10);
}

export function xlogLine(finished: FinishedRun, player: string): string {
  const { run, rules } = finished;
  const { hero, health, floor } = playerOf(run);
  const fields = {
    version,
    rules: Math.max(...rules),
    ...(rules.length > 1 && { allrules: rules.join() }),
    name: player,
    points: scoreOf(finished),
    seed: run.options.seed,
    outcome: finished.ending,
    death: fateOf(finished),
    ...(run.outcome?.result === "died" && { killer: run.outcome.killedBy }),
    zone: floor.zoneId,
    depth: floor.floorIndex,
    turns: run.turn,
    kills: run.kills,
    seals: hero.seals.length,
    hp: health.current,
    maxhp: health.max,
    ...castOf(run.options),
    omens: run.plan?.omens.join() ?? "",
    starttime: Math.floor(finished.startedAt / 1000),
    endtime: Math.floor(finished.endedAt / 1000),
    // Last, so that a line with a whole id is a whole line.
    id: finished.id,
  };
  return Object.entries(fields)
    .map(([key, value]) => `${key}=${escaped(value)}`)
    .join("\t");
}

/** Does nothing if the line is there already, as it is when the game was killed just after adding it. */
export function appendOnce(storage: Storage, line: string): void {
  const size = storage.size(SCORES_PATH) ?? 0;
  const tail = size > 0 ? new TextDecoder().decode(storage.read(SCORES_PATH, Math.max(0, size - MB))) : "";
  const isTorn = size > 0 && !tail.endsWith("\n");
  if (!tail.includes(line)) storage.append(SCORES_PATH, utf8ToBytes(`${isTorn ? "\n" : ""}${line}\n`));
  storage.sync(SCORES_PATH);
  storage.sync("");
}
