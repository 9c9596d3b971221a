import { FEAT_IDS, FEATS } from "../../../content/feats";
import { HERO_IDS, HEROES } from "../../../content/heroes";
import { isMonsterId, MONSTERS } from "../../../content/monsters";
import { byMerit } from "../../../save/scores/past-runs";
import type { List, ListItem, Listing } from "../../dialogs/list";
import { labelled } from "../../dialogs/list";
import { type TextLine, wrapped } from "../../text";
import { monsterEntries } from "../help/help";
import type { MenuHost } from "./menu-host";
import { aboutHero, bestText } from "./new-run";
import { runsPage } from "./past-runs";

const COLUMN = 12;
const BEST_RUNS = 20;
/** For a monster's words, at 80x24. */
const ROOM = { width: 56, height: 13 };

/** A master has more to it than the smallest window holds, so the rest gets rows of its own. */
function beastRows({ line, detail }: ListItem): ListItem[] {
  const rows = detail.flatMap((each) => wrapped(each, ROOM.width));
  if (rows.length <= ROOM.height) return [{ line, detail }];
  const joined = (part: readonly TextLine[]): TextLine[] => [part.flatMap((row) => [...row, " "])];
  return Array.from({ length: Math.ceil(rows.length / ROOM.height) }, (_, page) => ({
    line: page === 0 ? line : [["  continued", "dim"]],
    detail: joined(rows.slice(page * ROOM.height, (page + 1) * ROOM.height)),
  }));
}

export function recordsPage(host: MenuHost): Listing {
  const { profile } = host.files;
  const runs = host.files.pastRuns();
  const listed = FEAT_IDS.filter((id) => !FEATS[id].retired || profile.feats.includes(id));
  const earned = listed.filter((id) => profile.feats.includes(id));
  const met = profile.met.filter(isMonsterId);
  const winners = HERO_IDS.filter((id) => profile.rungs[id] !== undefined);
  const feats = listed.map(
    (id): ListItem => ({
      line: earned.includes(id) ? [FEATS[id].name.padEnd(24), ["earned", "good"]] : [FEATS[id].name],
      detail: [[[FEATS[id].name, "title"]], [FEATS[id].about]],
    }),
  );
  const heroes = HERO_IDS.map(
    (id): ListItem => ({
      line: labelled(HEROES[id].name, bestText(profile, id), COLUMN),
      detail: aboutHero(profile, id),
    }),
  );
  const rows: ListItem[] = [
    {
      line: labelled("Feats", `${earned.length} of ${listed.length}`, COLUMN),
      detail: [["Things to try. They are earned in scored runs, and change nothing in the game."]],
      choose: (page) => page.open({ title: "Feats", items: feats }),
    },
    {
      line: labelled("Best runs", `${runs.filter(({ won }) => won).length} won of ${runs.length}`, COLUMN),
      detail: [["Victories first, then the runs that got furthest."]],
      choose: (page) => page.open(runsPage(host, "Best runs", runs.toSorted(byMerit).slice(0, BEST_RUNS))),
    },
    {
      line: labelled("Heroes", `${winners.length} of ${HERO_IDS.length} have won`, COLUMN),
      detail: [["The highest difficulty that each hero has won on."]],
      choose: (page) => page.open({ title: "Heroes", items: heroes }),
    },
    {
      line: labelled("Bestiary", `${met.length} of ${Object.keys(MONSTERS).length}`, COLUMN),
      detail: [["Every monster that you have met, in any run."]],
      choose(page: List): void {
        const beasts = monsterEntries(met, page.controls.view.rules).flatMap(beastRows);
        if (beasts.length > 0) page.open({ title: "Bestiary", screen: "index", items: beasts });
        else page.tell("Bestiary", "You have not met a monster yet.");
      },
    },
  ];
  return { title: "Records", items: rows };
}
