// An export as the page writes it. Its saves are packed by another library than the terminal's.

import { join } from "node:path";
import { FOLDER, launchBrowser, removeFolder, Tab } from "../browser/browser";

/** Gives the page an export, waits a turn in the run that it holds, and saves the page's own export. */
export async function exportFromPage(given: Uint8Array, turn: number, path: string): Promise<void> {
  const browser = await launchBrowser();
  try {
    await Bun.write(join(FOLDER, "given.export"), given);
    const tab = await Tab.open(await browser.newContext({ viewport: { width: 800, height: 500 } }));
    await tab.press("M");
    const chooser = tab.page.waitForEvent("filechooser");
    await tab.click("Export and import", "Import a file");
    await (await chooser).setFiles(join(FOLDER, "given.export"));
    await tab.click("Take the file's run");
    await tab.waitFor(`turn ${turn}`);
    await tab.press("M", ".");
    await tab.waitFor(new RegExp(`Turn ${turn + 1}\\b`));
    await tab.press("M");
    const download = tab.page.waitForEvent("download");
    await tab.click("Export and import", "Export everything");
    await (await download).saveAs(path);
  } finally {
    await browser.close();
    removeFolder();
  }
}
