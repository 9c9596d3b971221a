import { HERO_IDS, HEROES } from "../../../content/heroes";
import { RUNGS } from "../../../content/rungs";
import { counted } from "../../../data/english";
import { normaliseSeed, seedProblem } from "../../../random/seed";
import { plainText } from "../../../save/files/errors";
import type { PastRun } from "../../../save/scores/past-runs";
import type { ListItem, Listing } from "../../dialogs/list";
import { capitalised, type TextLine } from "../../text";
import { offerRows } from "../share/sharing";
import type { MenuHost } from "./menu-host";
import { newRunPage, rungName } from "./new-run";

const MOST_LISTED = 200;

function rowOf(host: MenuHost, run: PastRun): ListItem {
  const hero = HERO_IDS.find((id) => id === run.hero);
  const fate = capitalised(run.fate);
  const detail: TextLine[] = [
    [[fate, run.won ? "good" : "title"]],
    [capitalised(run.place)],
    [],
    [`${hero ? HEROES[hero].name : run.hero}, difficulty ${rungName(run.rung)}`],
    [`${counted(run.turns, "turn")}, ${counted(run.kills, "kill")}, ${counted(run.seals, "seal")}`],
    [["Seed ", "dim"], plainText(run.seed)],
  ];
  const rows: ListItem[] = [{ line: ["Watch it"], detail, does: "watch", choose: (): void => host.watch(run) }];
  if (hero && RUNGS[run.rung] && !seedProblem(run.seed)) {
    const choice = { hero, difficulty: run.rung, seed: normaliseSeed(run.seed) };
    rows.push({
      line: ["Play that seed again"],
      detail,
      choose: (page) => page.open(newRunPage(host, choice)),
    });
  }
  const offers = (): ListItem[] => offerRows(host.sharing, () => host.offersOf(run));
  rows.push({ line: ["Share it"], detail, choose: (page) => page.open({ title: "Share", items: offers() }) });
  return {
    line: [
      [`${run.day} `, "dim"],
      [fate, run.won ? "good" : "plain"],
    ],
    detail,
    choose: (page) => page.open({ title: `The run of ${run.day}`, items: rows }),
  };
}

/** A run that was left before its first turn has nothing to show. */
export function runsPage(host: MenuHost, title: string, runs: readonly PastRun[]): Listing {
  const rows = runs
    .filter(({ turns }) => turns > 0)
    .slice(0, MOST_LISTED)
    .map((run) => rowOf(host, run));
  const none: ListItem = { line: ["None yet"], detail: [["A run is listed here once it has ended."]] };
  return { title, items: rows.length > 0 ? rows : [none] };
}
