import type { Standing } from "../../content/feats";
import { plainText } from "../files/errors";
import { xlogPath } from "../files/paths";
import { readScores, type Score } from "./decode";
import { placeLabel } from "./morgue";

/** A line of the xlogfile, with its text safe to show. */
export interface PastRun extends Standing {
  readonly id: string;
  /** The one in which it ended. */
  readonly release: string;
  /** As it was typed. */
  readonly seed: string;
  readonly hero: string;
  readonly kills: number;
  readonly fate: string;
  readonly killer: string | undefined;
  readonly place: string;
  /** In UTC, as 2026-01-31. */
  readonly day: string;
}

export function pastRunOf(score: Score): PastRun {
  const text = (key: string): string => plainText(score.get(key) ?? "");
  const number = (key: string): number => (/^\d{1,12}$/.test(text(key)) ? Number(text(key)) : 0);
  return {
    id: text("id"),
    release: text("version"),
    seed: score.get("seed") ?? "",
    hero: text("hero"),
    rung: number("difficulty"),
    won: text("outcome") === "won",
    seals: number("seals"),
    turns: number("turns"),
    kills: number("kills"),
    fate: text("death"),
    killer: score.get("killer"),
    place: placeLabel(text("zone"), number("depth")),
    day: new Date(number("endtime") * 1000).toISOString().slice(0, 10),
  };
}

/** Oldest first. */
export function pastRuns(dataDir: string): PastRun[] {
  return readScores(xlogPath(dataDir)).scores.map(pastRunOf);
}

/** Victories first, the highest rung and then the quickest leading; then whoever got furthest. */
export function byMerit(a: PastRun, b: PastRun): number {
  if (a.won !== b.won) return Number(b.won) - Number(a.won);
  return a.won ? b.rung - a.rung || a.turns - b.turns : b.seals - a.seals || b.kills - a.kills;
}
