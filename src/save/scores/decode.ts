import { DEFAULT_HERO } from "../../content/heroes";
import { FIRST_RELEASES_RUNG } from "../../content/rungs";
import { MB, readBounded } from "../files/disk";
import { Flaw, plainText, reasonOf, SaveError } from "../files/errors";
import { RUN_ID } from "../files/paths";

const LIMIT = 32 * MB;

export type Score = ReadonlyMap<string, string>;

/** What a line from before there were heroes and rungs counts as. */
const FIRST_RELEASES = [
  ["hero", DEFAULT_HERO],
  ["difficulty", String(FIRST_RELEASES_RUNG)],
] as const;

function unescaped(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

function parseLine(line: string): Score {
  const fields = line.split("\t").map((field) => field.split("=", 2));
  return new Map([...FIRST_RELEASES, ...fields.map(([key = "", value = ""]) => [key, unescaped(value)] as const)]);
}

/** Oldest first. A line that was cut short, or that something else wrote, is only counted. */
export function readScores(path: string): { scores: Score[]; skipped: number } {
  let text: string;
  try {
    text = readBounded(path, LIMIT)?.toString() ?? "";
  } catch (error) {
    const trouble = error instanceof Flaw ? error.message : `cannot be read (${reasonOf(error)})`;
    throw new SaveError(plainText(`The score file ${path} ${trouble}. Check it, or move it away to start a new one.`));
  }
  const lines = text.match(/[^\r\n]+/g) ?? [];
  const scores = lines
    .filter((line) => line.includes("\tid="))
    .map(parseLine)
    .filter((score) => RUN_ID.test(score.get("id") ?? ""));
  return { scores, skipped: lines.length - scores.length };
}
