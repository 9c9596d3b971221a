import { FEAT_IDS, FEATS } from "../../content/feats";
import { HERO_IDS, HEROES } from "../../content/heroes";
import { isMonsterId, MONSTERS } from "../../content/monsters";
import { byMerit } from "../../save/scores/past-runs";
import { monsterEntries } from "../modes/help";
import type { Line } from "../text";
import type { MenuHost } from "./menu-host";
import { aboutHero, bestText } from "./new-run";
import { type Contents, labelled, type Page, type Row } from "./page";
import { runsPage } from "./past-runs";

const COLUMN = 12;
const BEST_RUNS = 20;

/** A tick that shows without colour, and can be heard. */
export function ticked(isDone: boolean, name: string, word: string): Line {
  return isDone ? [name.padEnd(24), [word, "good"]] : [[name, "dim"]];
}

export function recordsPage(host: MenuHost): Contents {
  const { profile } = host.kept;
  const runs = host.kept.pastRuns();
  const earned = FEAT_IDS.filter((id) => profile.feats.includes(id));
  const met = profile.met.filter(isMonsterId);
  const winners = HERO_IDS.filter((id) => profile.rungs[id] !== undefined);
  const feats = FEAT_IDS.map(
    (id): Row => ({
      line: ticked(earned.includes(id), FEATS[id].name, "earned"),
      about: [[[FEATS[id].name, "title"]], [FEATS[id].about]],
    }),
  );
  const heroes = HERO_IDS.map(
    (id): Row => ({ line: labelled(HEROES[id].name, bestText(profile, id), COLUMN), about: aboutHero(profile, id) }),
  );
  const rows: Row[] = [
    {
      line: labelled("Feats", `${earned.length} of ${FEAT_IDS.length}`, COLUMN),
      about: [["Things to try. They are earned in scored runs, and change nothing in the game."]],
      choose: (page: Page): void => page.open({ title: "Feats", rows: () => feats }),
    },
    {
      line: labelled("Best runs", `${runs.filter(({ won }) => won).length} won of ${runs.length}`, COLUMN),
      about: [["Victories first, then the runs that got furthest."]],
      choose: (page: Page): void => page.open(runsPage(host, "Best runs", runs.toSorted(byMerit).slice(0, BEST_RUNS))),
    },
    {
      line: labelled("Heroes", `${winners.length} of ${HERO_IDS.length} have won`, COLUMN),
      about: [["The highest rung that each hero has won on."]],
      choose: (page: Page): void => page.open({ title: "Heroes", rows: () => heroes }),
    },
    {
      line: labelled("Bestiary", `${met.length} of ${Object.keys(MONSTERS).length}`, COLUMN),
      about: [["Every monster that you have met, in any run."]],
      choose(page: Page): void {
        const beasts = monsterEntries(met, page.controls.view.rules).map(({ line, detail }) => ({
          line,
          about: detail,
        }));
        if (beasts.length > 0) page.open({ title: "Bestiary", rows: () => beasts });
        else page.tell("Bestiary", "You have not met a monster yet.");
      },
    },
  ];
  return { title: "Records", rows: () => rows };
}
