// The game in a web page: the same application, on xterm.js and IndexedDB.

import { Application } from "../app/application";
import { inventSeed } from "../app/new-run";
import { settingsFrom } from "../app/settings/parse";
import { Mistake } from "../data/typed-text";
import { SETTINGS } from "../save/export/format";
import { SaveError, UnusableSave } from "../save/files/errors";
import { spareName } from "../save/files/storage";
import { SAVE_FOLDER } from "../save/run/rotation";
import { DEFAULT_PREFERENCES, type Preferences } from "../ui/preferences";
import { PageDevice } from "./device";
import { FONT } from "./fit";
import { pagePlatform, wantedCode } from "./platform";
import { PageStorage } from "./storage";

const READER = "?screen-reader";

function part(id: string): HTMLElement {
  return document.getElementById(id) ?? document.body;
}

/** In place of the game. With no lines, the game is shown again. */
function tell(...lines: readonly string[]): void {
  part("notice").replaceChildren(
    ...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent })),
  );
  part("game").hidden = lines.length > 0;
}

function offer(textContent: string, onclick: () => void): void {
  part("notice").append(Object.assign(document.createElement("button"), { textContent, onclick }));
}

const screenReader = location.search === READER;
const touch = matchMedia("(pointer: coarse)").matches && !screenReader;
const platform = pagePlatform(touch);
const storage = new PageStorage();
const device = new PageDevice(part("game"), { screenReader, touch, pending: () => storage.pending });
const archive = { storage, clock: device, player: "" };
let application: Application | undefined;

function configured(): Preferences {
  try {
    return storage.size(SETTINGS) ? settingsFrom(storage.read(SETTINGS)) : DEFAULT_PREFERENCES;
  } catch (error) {
    // They were checked when imported, so they are a newer page's. There would be no way to mend them here.
    if (error instanceof Mistake) return DEFAULT_PREFERENCES;
    throw error;
  }
}

/** A page has no folder that the player could move. */
function offerToStartAfresh(): void {
  const onclick = (): void => {
    for (const name of storage.list(SAVE_FOLDER).filter((each) => /^run\.\w+$/.test(each)))
      storage.rename(`${SAVE_FOLDER}/${name}`, spareName(archive, `${SAVE_FOLDER}/${name}`));
    start();
  };
  offer("Set it aside, and start a new run", onclick);
}

function start(): void {
  tell();
  try {
    application = new Application(device, archive, {
      configured: configured(),
      settingsFile: { storage, path: SETTINGS, isHandWritten: false },
      ascii: false,
      screenReader,
      options: { seed: inventSeed() },
      code: wantedCode(),
      platform: { ...platform, setLight: (isLight) => device.setLight(isLight) },
      onExit: (_, lines) => tell(...lines),
    });
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    tell(error instanceof UnusableSave ? error.trouble : error.message);
    if (error instanceof UnusableSave) offerToStartAfresh();
  }
  application?.show();
}

function crash(error: unknown): void {
  const fate = application?.crash(error, navigator.userAgent) ?? "";
  tell(`Hollowdeep has a fault: ${error}`, fate, "Reload the page to go on.");
  const report = storage.list("crashes").find((name) => fate.endsWith(name));
  if (report) offer("Save the report", () => platform.offerFile?.(report, storage.read(`crashes/${report}`)));
}

addEventListener("error", ({ error }) => error && crash(error));
addEventListener("unhandledrejection", ({ reason }) => crash(reason));
addEventListener("popstate", () => {
  const code = wantedCode();
  if (!application) start();
  else if (code) application.openCode(code);
  else application.backToRun();
  application?.show();
});
// Another tab may have played on meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("beforeunload", (event) => storage.problem && event.preventDefault());

part("reader").textContent = `Turn screen reader mode ${screenReader ? "off" : "on"}`;
part("reader").onclick = (): void => {
  location.search = screenReader ? "" : READER;
};

await Promise.all([storage.open(), ...["", "bold"].map((weight) => document.fonts.load(`${weight} 1em ${FONT}`))]);
storage.onChange = (): void => (application ? application.show() : start());
start();
