import { HERO_IDS, HEROES } from "../../content/heroes";
import { omenName } from "../../content/omens";
import { SCORES_PATH } from "../../save/files/paths";
import { byMerit, type PastRun, readScores } from "../../save/scores/past-runs";
import { printable } from "../../terminal/harmless";
import { Disk } from "../disk";

const HEADINGS = ["", "Ended", "Seals", "Turns", "Kills", "Fate", "Place", "Seed"];
const NUMERIC = [0, 2, 3, 4];
const WIDEST_FIELD = 40;

/**
 * The hero, rung and omens go with the place, so that scripts still find a line for each run and the same columns.
 * A later release's hero is shown as it was written.
 */
function whereAndWho({ place, hero: id, rung, omens, release }: PastRun): string {
  const where = place.slice(0, WIDEST_FIELD);
  if (release.startsWith("1.")) return where;
  const hero = HERO_IDS.find((each) => each === id);
  const signs = omens.length > 0 ? ` under ${omens.map(omenName).join(" and ").slice(0, WIDEST_FIELD)}` : "";
  return `${where} (${hero ? HEROES[hero].name : id.slice(0, WIDEST_FIELD)} ${rung})${signs}`;
}

function rowOf(run: PastRun, index: number): string[] {
  const { day, seals, turns, kills, fate, seed } = run;
  const words = [fate.slice(0, WIDEST_FIELD), whereAndWho(run), printable(seed)];
  return [`${index + 1}.`, day, ...[seals, turns, kills].map(String), ...words];
}

function tableOf(runs: readonly PastRun[]): string[] {
  const ranked = runs.toSorted(byMerit);
  const earnest = [HEADINGS, ...ranked.filter(({ rung }) => rung > 0).map(rowOf)];
  const strolls = ranked.filter(({ rung }) => rung === 0).map(rowOf);
  const all = [...earnest, ...strolls];
  const widths = HEADINGS.map((_, column) => all.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  const align = (cell: string, column: number): string => {
    if (column === HEADINGS.length - 1) return cell;
    return NUMERIC.includes(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  };
  const lineOf = (row: readonly string[]): string => row.map(align).join("  ");
  const apart = strolls.length > 0 ? ["", "Difficulty 0 has undo, so it is scored apart:", ...strolls.map(lineOf)] : [];
  return [...earnest.map(lineOf), ...apart];
}

export function scoresText(dataDir: string): string {
  const disk = new Disk(dataDir);
  const path = disk.locate(SCORES_PATH);
  const { runs, skipped } = readScores(disk);
  const lines = runs.length > 0 ? tableOf(runs) : ["No runs have been finished yet."];
  if (skipped > 0) lines.push(printable(`Left out: ${skipped} damaged ${skipped > 1 ? "lines" : "line"} of ${path}.`));
  return lines.join("\n");
}
