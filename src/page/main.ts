// The game in a web page: the same application, on xterm.js and IndexedDB.

import { Application } from "../app/application";
import { inventSeed } from "../app/new-run";
import { settingsFrom } from "../app/settings";
import { SETTINGS } from "../save/export/format";
import { SaveError } from "../save/files/errors";
import { DEFAULT_PREFERENCES } from "../ui/preferences";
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

const screenReader = location.search === READER;
const touch = matchMedia("(pointer: coarse)").matches && !screenReader;
const platform = pagePlatform(touch);
const storage = new PageStorage();
const device = new PageDevice(part("game"), { screenReader, touch, pending: () => storage.pending });
let application: Application | undefined;

function start(): void {
  tell();
  try {
    application = new Application(
      device,
      { storage, clock: device, player: "" },
      {
        configured: storage.size(SETTINGS) ? settingsFrom(storage.read(SETTINGS)) : DEFAULT_PREFERENCES,
        settingsFile: { storage, path: SETTINGS, isHandWritten: false },
        ascii: false,
        screenReader,
        options: { seed: inventSeed() },
        code: wantedCode(),
        platform,
        onExit: (_, lines) => tell(...lines),
      },
    );
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    tell(error.message);
  }
  application?.show();
}

function crash(error: unknown): void {
  const fate = application?.crash(error, navigator.userAgent) ?? "";
  tell(`Hollowdeep has a fault: ${error}`, fate, "Reload the page to go on.");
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
