import { EXPORT_LIMITS } from "../../../save/export/format";
import type { List, ListItem, Listing } from "../../dialogs/list";
import { askForText } from "../../dialogs/text-entry";
import type { PickedFile } from "../../platform";
import type { MenuHost } from "./menu-host";

const LONGEST_PATH = 1024;

function take(host: MenuHost, page: List, file: PickedFile): void {
  const { question, apply } = host.importing(file);
  if (!question) {
    apply(false);
    return;
  }
  const answer = (text: string, does: string, replacesRun: boolean): ListItem => ({
    line: [text],
    detail: [[[question, "warning"]], ["Either way, all else in the file is added."]],
    does,
    choose: (): void => apply(replacesRun),
  });
  const items = [answer("Keep the run that is here", "keep it", false), answer("Take the file's run", "take it", true)];
  page.open({ title: "Which run?", screen: "notice", asks: true, items });
}

function chooseFile(host: MenuHost, page: List, draft: { letters: string[] }): void {
  const { pickFile, readFile } = host.platform;
  if (pickFile) {
    host.whenDone(pickFile(EXPORT_LIMITS.bytes), page, (file) => file && take(host, page, file));
  } else if (readFile) {
    askForText(page, host.platform, {
      what: "a path",
      about: "Of an export, a puzzle (.txt) or settings (.toml).",
      limit: LONGEST_PATH,
      draft,
      onDone: (path) =>
        path.trim() ? take(host, page, readFile(path.trim(), EXPORT_LIMITS.bytes)) : page.controls.open(page),
    });
  }
}

export function transferPage(host: MenuHost): Listing {
  const draft = { letters: [] };
  const { offerFile } = host.platform;
  const advice = host.platform.staysOpen ? " A browser may clear what a page has kept, so export now and then." : "";
  const out: ListItem | undefined = offerFile && {
    line: ["Export everything"],
    detail: [[`One file with your run, scores, replays, feats, settings and puzzles.${advice}`]],
    does: "export",
    choose(page: List): void {
      const { name, bytes } = host.exported();
      page.tell("Exported", `${offerFile(name, bytes)}\nImport it in the terminal or the page to carry on there.`);
    },
  };
  const back: ListItem = {
    line: ["Import a file"],
    detail: [
      [
        "An export, a puzzle (.txt) or settings (.toml). It adds to what is here, and asks before it replaces your run.",
      ],
    ],
    does: "import",
    choose: (page) => chooseFile(host, page, draft),
  };
  return { title: "Export and import", items: out ? [out, back] : [back] };
}
