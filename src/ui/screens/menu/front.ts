import { HEROES } from "../../../content/heroes";
import { List, type ListItem, type Listing } from "../../dialogs/list";
import type { Controls } from "../../mode";
import { placeName } from "../../words/names";
import { sharingPage } from "../share/sharing";
import type { MenuHost } from "./menu-host";
import { dailyRow, newRunPage } from "./new-run";
import { runsPage } from "./past-runs";
import { puzzlesPage } from "./puzzles";
import { recordsPage } from "./records";
import { settingsPage } from "./settings";
import { transferPage } from "./transfer";

function opening(name: string, detail: string, listing: () => Listing): ListItem {
  return { line: [name], detail: [[detail]], does: "open", choose: (page) => page.open(listing()) };
}

function continueRow(host: MenuHost): ListItem {
  const run = host.runView();
  const choose = (): void => host.backToRun();
  if (!run) return { line: ["Continue"], detail: [["Resumes your run, or starts one."]], does: "continue", choose };
  const detail = `${HEROES[run.hero].name} on difficulty ${run.difficulty}, ${placeName(run.zone, run.depth)}, turn ${run.turn}.`;
  return run.outcome
    ? { line: ["Back to the ending"], detail: [[detail]], does: "go back", choose }
    : { line: ["Continue"], detail: [[detail]], does: "continue", choose };
}

/** The menu's first page. */
export function frontPage(controls: Controls, host: MenuHost): List {
  // One for as long as the menu is open, so that an Esc too many keeps what was chosen on it.
  const newRun = newRunPage(host);
  const quit = {
    line: ["Quit"],
    detail: [["A run in progress is saved."]],
    does: "quit",
    choose: (): void => host.quit(),
  };
  const rows = (): ListItem[] => [
    continueRow(host),
    opening("New run", "Choose a hero, how hard it is, and a world.", () => newRun),
    dailyRow(host),
    opening("Puzzles", "Short lessons, then small floors with one neat answer.", () =>
      puzzlesPage(host, controls.keys),
    ),
    opening("Records", "Feats to try, your best runs and the monsters met.", () => recordsPage(host)),
    opening("Past runs", "Watch one again, or play its seed.", () =>
      runsPage(host, "Past runs", host.files.pastRuns().toReversed()),
    ),
    opening("Settings", "Colours, glyphs, the mouse, animation and tips.", () => settingsPage(host)),
    opening("Share", "Send a turn, or open a code.", () => sharingPage(host.sharing)),
    opening("Export and import", "To or from another computer, or the web page.", () => transferPage(host)),
    ...(host.platform.staysOpen ? [] : [quit]),
  ];
  const first = host.runView()?.outcome ? 1 : 0;
  return new List(controls, { title: "Menu", screen: "front", toggle: "menu", items: rows, first });
}
