import { HERO_IDS, HEROES } from "../../content/heroes";
import { RUNGS } from "../../content/rungs";
import { xlogPath } from "../../save/files/paths";
import { readScores } from "../../save/scores/decode";
import { byMerit, type PastRun, pastRunOf } from "../../save/scores/past-runs";
import { printable } from "../../terminal/harmless";

const HEADINGS = ["", "Ended", "Seals", "Turns", "Kills", "Fate", "Place", "Seed"];
const NUMERIC = [0, 2, 3, 4];
const WIDEST_FIELD = 40;

function rowOf({ day, seals, turns, kills, fate, place, seed }: PastRun, index: number): string[] {
  const words = [fate, place].map((text) => text.slice(0, WIDEST_FIELD));
  return [`${index + 1}.`, day, ...[seals, turns, kills].map(String), ...words, printable(seed)];
}

/** A later release's hero or rung is shown as it was written. */
function titleOf({ hero: id, rung }: PastRun): string {
  const hero = HERO_IDS.find((each) => each === id);
  const name = hero ? HEROES[hero].name : id.slice(0, WIDEST_FIELD);
  return `${name}, rung ${rung}${RUNGS[rung] ? ` (${RUNGS[rung].name})` : ""}${rung === 0 ? ": with undo, so scored apart" : ""}`;
}

/** A table for each hero on each rung, the hardest first. */
function tablesOf(runs: readonly PastRun[]): string[] {
  const ranked = runs.toSorted((a, b) => b.rung - a.rung || byMerit(a, b));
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
  const lines = scores.length > 0 ? tablesOf(scores.map(pastRunOf)) : ["No runs have been finished yet."];
  if (skipped > 0) lines.push(printable(`Left out: ${skipped} damaged ${skipped > 1 ? "lines" : "line"} of ${path}.`));
  return lines.join("\n");
}
