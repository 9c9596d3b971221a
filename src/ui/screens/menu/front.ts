import { HEROES } from "../../../content/heroes";
import type { Controls } from "../../mode";
import { placeName } from "../../words/names";
import type { MenuHost } from "./menu-host";
import { dailyRow, newRunPage } from "./new-run";
import { type Contents, Page, type Row } from "./page";
import { runsPage } from "./past-runs";
import { puzzlesPage } from "./puzzles";
import { recordsPage } from "./records";
import { settingsPage } from "./settings";

function opening(name: string, about: string, contents: () => Contents): Row {
  return { line: [name], about: [[about]], does: "open", choose: (page: Page): void => page.open(contents()) };
}

function continueRow(host: MenuHost): Row {
  const run = host.runView();
  const choose = (): void => host.backToRun();
  if (!run) return { line: ["Continue"], about: [["Resumes your run, or starts one."]], does: "continue", choose };
  const about = `${HEROES[run.hero].name} on rung ${run.difficulty}, ${placeName(run.zone, run.depth)}, turn ${run.turn}.`;
  return run.outcome
    ? { line: ["Back to the ending"], about: [[about]], does: "go back", choose }
    : { line: ["Continue"], about: [[about]], does: "continue", choose };
}

/** The menu's first page. */
export function frontPage(controls: Controls, host: MenuHost): Page {
  const rows = (): Row[] => [
    continueRow(host),
    opening("New run", "Choose a hero, how hard it is, and a world.", () => newRunPage(host)),
    dailyRow(host),
    opening("Puzzles", "Short lessons, then small floors with one neat answer.", () =>
      puzzlesPage(host, controls.keys),
    ),
    opening("Records", "Feats to try, your best runs and the monsters met.", () => recordsPage(host)),
    opening("Past runs", "Watch one again, or play its seed.", () =>
      runsPage(host, "Past runs", host.kept.pastRuns().toReversed()),
    ),
    opening("Settings", "Colours, glyphs, the mouse, animation and tips.", () => settingsPage(host)),
    { line: ["Quit"], about: [["A run in progress is saved."]], does: "quit", choose: (): void => host.quit() },
  ];
  const first = host.runView()?.outcome ? 1 : 0;
  return new Page(controls, { title: "Menu", screen: "front", rows, first });
}
