import type { Standing } from "../../content/feats";
import { DEFAULT_HERO } from "../../content/heroes";
import { FIRST_RELEASES_RUNG } from "../../content/rungs";
import { Flaw, plainText, reasonOf, SaveError } from "../files/errors";
import { RUN_ID, SCORES_PATH } from "../files/paths";
import { MB, readBounded, type Storage } from "../files/storage";
import { placeLabel } from "./morgue";

/** A line of the xlogfile, with its text safe to show. */
export interface PastRun extends Standing {
  readonly id: string;
  /** The one in which it ended. */
  readonly release: string;
  /** As it was typed. */
  readonly seed: string;
  readonly hero: string;
  readonly omens: readonly string[];
  readonly kills: number;
  readonly fate: string;
  readonly killer: string | undefined;
  readonly place: string;
  /** In UTC, as 2026-01-31. */
  readonly day: string;
}

/** The game's own lines fill the bytes first, at about 110,000 runs. */
const LIMITS = { bytes: 32 * MB, runs: 200_000, line: 16 * 1024 };

function unescaped(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

function pastRunOf(line: string): PastRun {
  // What a line from before there were heroes and rungs counts as.
  const score = new Map<string, string>().set("hero", DEFAULT_HERO).set("difficulty", String(FIRST_RELEASES_RUNG));
  for (const [, key = "", value = ""] of line.matchAll(/(?:^|\t)(\w+)=([^\t=]*)/g)) score.set(key, unescaped(value));
  const text = (key: string): string => plainText(score.get(key) ?? "");
  const number = (key: string): number => (/^\d{1,12}$/.test(text(key)) ? Number(text(key)) : 0);
  return {
    id: text("id"),
    release: text("version"),
    seed: score.get("seed") ?? "",
    hero: text("hero"),
    omens: text("omens").split(",").filter(Boolean),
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

/** Oldest first. A line that was cut short, or that something else wrote, is only counted. */
export function readScores(storage: Storage): { runs: PastRun[]; skipped: number } {
  try {
    const text = new TextDecoder().decode(readBounded(storage, SCORES_PATH, LIMITS.bytes) ?? new Uint8Array());
    const lines: string[] = [];
    let skipped = 0;
    for (const [line] of text.matchAll(/[^\r\n]+/g)) {
      const id = line.length <= LIMITS.line ? /\tid=([^\t]*)/.exec(line)?.[1] : undefined;
      if (!id || !RUN_ID.test(id)) skipped++;
      else if (lines.push(line) > LIMITS.runs) throw new Flaw("has more than the limit of 200,000 runs");
    }
    return { runs: lines.map(pastRunOf), skipped };
  } catch (error) {
    const trouble = error instanceof Flaw ? error.message : `cannot be read (${reasonOf(error)})`;
    const path = storage.locate(SCORES_PATH);
    throw new SaveError(plainText(`The score file ${path} ${trouble}. Check it, or move it away to start a new one.`));
  }
}

/** Victories first, the highest rung and then the quickest leading; then whoever got furthest. */
export function byMerit(a: PastRun, b: PastRun): number {
  if (a.won !== b.won) return Number(b.won) - Number(a.won);
  return a.won ? b.rung - a.rung || a.turns - b.turns : b.seals - a.seals || b.kills - a.kills;
}
