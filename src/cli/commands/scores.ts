import { HERO_IDS, HEROES } from "../../content/heroes";
import { RUNGS } from "../../content/rungs";
import { xlogPath } from "../../save/files/paths";
import { readScores, type Score } from "../../save/scores/decode";
import { placeLabel } from "../../save/scores/morgue";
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
    placeLabel(text("zone"), numberOf(score, "depth")),
    score.get("seed") ?? "",
  ].map(printable);
}

/** A later release's hero or rung is shown as it was written. */
function titleOf(score: Score): string {
  const [id = "", rung] = [score.get("hero"), numberOf(score, "difficulty")];
  const hero = HERO_IDS.find((each) => each === id);
  const name = hero ? HEROES[hero].name : printable(id.slice(0, WIDEST_FIELD));
  return `${name}, rung ${rung}${RUNGS[rung] ? ` (${RUNGS[rung].name})` : ""}${rung === 0 ? ": with undo, so scored apart" : ""}`;
}

/** A table for each hero on each rung, the hardest first. */
function tablesOf(scores: readonly Score[]): string[] {
  const ranked = scores.toSorted((a, b) => numberOf(b, "difficulty") - numberOf(a, "difficulty") || byMerit(a, b));
  const tables = [...Map.groupBy(ranked, titleOf)].map(([title, own]) => ({ title, rows: own.map(rowOf) }));
  const all = [HEADINGS, ...tables.flatMap(({ rows }) => rows)];
  const widths = HEADINGS.map((_, column) => all.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  const align = (cell: string, column: number): string => {
    if (column === HEADINGS.length - 1) return cell;
    return NUMERIC.includes(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  };
  const lineOf = (row: readonly string[]): string => row.map(align).join("  ");
  return [lineOf(HEADINGS), ...tables.flatMap(({ title, rows }) => ["", title, ...rows.map(lineOf)])];
}

export function scoresText(dataDir: string): string {
  const path = xlogPath(dataDir);
  const { scores, skipped } = readScores(path);
  const lines = scores.length > 0 ? tablesOf(scores) : ["No runs have been finished yet."];
  if (skipped > 0) lines.push(printable(`Left out: ${skipped} damaged ${skipped > 1 ? "lines" : "line"} of ${path}.`));
  return lines.join("\n");
}
