import { HERO_IDS, HEROES } from "../../../content/heroes";
import { RUNGS } from "../../../content/rungs";
import { counted } from "../../../data/english";
import { normaliseSeed, seedProblem } from "../../../random/seed";
import { plainText } from "../../../save/files/errors";
import type { PastRun } from "../../../save/scores/past-runs";
import { capitalised, type TextLine } from "../../text";
import type { MenuHost } from "./menu-host";
import { newRunPage, rungName } from "./new-run";
import type { Contents, Page, Row } from "./page";

const MOST_LISTED = 200;

function rowOf(host: MenuHost, run: PastRun): Row {
  const hero = HERO_IDS.find((id) => id === run.hero);
  const fate = capitalised(run.fate);
  const about: TextLine[] = [
    [[fate, run.won ? "good" : "title"]],
    [capitalised(run.place)],
    [],
    [`${hero ? HEROES[hero].name : run.hero}, rung ${rungName(run.rung)}`],
    [`${counted(run.turns, "turn")}, ${counted(run.kills, "kill")}, ${counted(run.seals, "seal")}`],
    [["Seed ", "dim"], plainText(run.seed)],
  ];
  const rows: Row[] = [{ line: ["Watch it"], about, does: "watch", choose: (): void => host.watch(run) }];
  if (hero && RUNGS[run.rung] && !seedProblem(run.seed)) {
    const choice = { hero, difficulty: run.rung, seed: normaliseSeed(run.seed) };
    rows.push({
      line: ["Play that seed again"],
      about,
      choose: (page: Page): void => page.open(newRunPage(host, choice)),
    });
  }
  return {
    line: [
      [`${run.day} `, "dim"],
      [fate, run.won ? "good" : "plain"],
    ],
    about,
    choose: (page: Page): void => page.open({ title: `The run of ${run.day}`, rows: () => rows }),
  };
}

/** A run that was left before its first turn has nothing to show. */
export function runsPage(host: MenuHost, title: string, runs: readonly PastRun[]): Contents {
  const rows = runs
    .filter(({ turns }) => turns > 0)
    .slice(0, MOST_LISTED)
    .map((run) => rowOf(host, run));
  const none: Row = { line: ["None yet"], about: [["A run is listed here once it has ended."]] };
  return { title, rows: () => (rows.length > 0 ? rows : [none]) };
}
