import { xlogPath } from "../../save/files/paths";
import { readScores, type Score } from "../../save/scores/decode";
import { placeName } from "../../save/scores/morgue";
import { printable } from "../../terminal/harmless";

const HEADINGS = ["", "Ended", "Seals", "Turns", "Kills", "Fate", "Place", "Seed"];
const NUMERIC = [0, 2, 3, 4];
const WIDEST_FIELD = 40;

function numberOf(score: Score, key: string): number {
  const value = Number(score.get(key));
  return Number.isSafeInteger(value) ? value : 0;
}

/** Victories first, the quickest leading; then whoever got furthest. */
function byMerit(a: Score, b: Score): number {
  const won = (score: Score): number => Number(score.get("outcome") === "won");
  const more = (key: string): number => numberOf(b, key) - numberOf(a, key);
  return won(b) - won(a) || (won(a) ? -more("turns") : more("seals") || more("kills"));
}

function rowOf(score: Score, index: number): string[] {
  const ended = new Date(numberOf(score, "endtime") * 1000);
  const text = (key: string): string => (score.get(key) ?? "").slice(0, WIDEST_FIELD);
  return [
    `${index + 1}.`,
    Number.isNaN(ended.getTime()) ? "" : ended.toISOString().slice(0, 10),
    ...["seals", "turns", "kills"].map((key) => String(numberOf(score, key))),
    text("death"),
    placeName(text("zone"), numberOf(score, "depth")),
    score.get("seed") ?? "",
  ].map(printable);
}

export function scoresText(dataDir: string): string {
  const path = xlogPath(dataDir);
  const { scores, skipped } = readScores(path);
  const rows = [HEADINGS, ...scores.sort(byMerit).map(rowOf)];
  const widths = HEADINGS.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  const align = (cell: string, column: number): string => {
    if (column === HEADINGS.length - 1) return cell;
    return NUMERIC.includes(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  };
  const lines = scores.length > 0 ? rows.map((row) => row.map(align).join("  ")) : ["No runs have been finished yet."];
  if (skipped > 0) lines.push(printable(`Left out: ${skipped} damaged ${skipped > 1 ? "lines" : "line"} of ${path}.`));
  return lines.join("\n");
}
