// `bun run test:page`. The name keeps `bun test` from finding it, since it needs Chromium.

import { afterAll, afterEach, expect, setDefaultTimeout, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContext, chromium } from "playwright-core";
import { playGame } from "../../src/auto/bots/play";
import { archiveIn } from "../../src/cli/disk";
import { Game } from "../../src/game/game";
import { EMPTY_JOURNAL } from "../../src/save/run/journal";
import { RunStore } from "../../src/save/store";
import { readGoldens } from "../support/golden";
import { bundling } from "../support/page";
import { FOLDER, HTML, launchBrowser, launching, PAGE, PHONES, removeFolder, Tab } from "./browser";

setDefaultTimeout(60_000);
const browser = await launchBrowser();
const contexts: BrowserContext[] = [];
afterEach(() => Promise.all(contexts.splice(0).map((context) => context.close())));
afterAll(async () => {
  await browser.close();
  removeFolder();
});

async function newContext(options = {}): Promise<BrowserContext> {
  contexts.push(await browser.newContext({ viewport: { width: 800, height: 500 }, ...options }));
  return contexts.at(-1);
}

/** The game in the terminal, on a data folder of this name. */
function terminal(folder: string, ...args: string[]): string {
  const main = join(import.meta.dir, "../../src/main.ts");
  const env = { PATH: process.env.PATH, XDG_DATA_HOME: join(FOLDER, folder), XDG_CONFIG_HOME: join(FOLDER, folder) };
  const { stdout, stderr, exitCode } = Bun.spawnSync([process.execPath, main, ...args], { env, cwd: FOLDER });
  expect([stderr.toString(), exitCode]).toEqual(["", 0]);
  return stdout.toString().trim();
}

/** A data folder whose run in progress has waited so many turns. */
function runIn(folder: string, seed: string, turns: number): Game {
  const [store, game] = [new RunStore(archiveIn(join(FOLDER, folder, "hollowdeep"))), new Game({ seed })];
  store.begin(game);
  for (let turn = 0; turn < turns; turn++) {
    game.step({ type: "wait" });
    store.record({ type: "wait" });
  }
  store.save(EMPTY_JOURNAL);
  store.close();
  return game;
}

/** In the page: the files that its database has. */
function paths(): Promise<string[]> {
  return new Promise((resolve) => {
    indexedDB.open("hollowdeep").onsuccess = ({ target: { result } }) => {
      const request = result.transaction("pieces").objectStore("pieces").getAllKeys();
      request.onsuccess = () => resolve(request.result.map(([path]) => path));
    };
  });
}

const turn = (number: number) => new RegExp(`Turn ${number}\\b`);

test("the file is small, and has the terms of what is in it", () => {
  expect(Bun.gzipSync(HTML).length).toBeLessThan(2 ** 20);
  for (const name of ["@xterm/xterm", "blessed", "rot-js", "dejavu-fonts-ttf"]) expect(HTML).toContain(`\n${name} `);
});

test("from a file and offline, it plays, resumes on a reload, makes no request, and is silent when idle", async () => {
  const tab = await Tab.open(await newContext({ offline: true }));
  await tab.press(".", ".", ".");
  await tab.waitFor(turn(3));
  await tab.page.reload();
  await tab.waitFor(turn(3));
  expect(await tab.page.title()).toContain("Turn 3");
  await tab.press("Q");
  expect(await tab.waitFor("Export and import")).not.toContain("Quit");
  const stirs = await tab.page.evaluate(async () => {
    const wait = setTimeout.bind(window);
    let count = 0;
    const counted = (work) =>
      function (...args) {
        count++;
        return work.apply(this, args);
      };
    for (const name of ["setTimeout", "requestAnimationFrame"]) window[name] = counted(window[name]);
    IDBDatabase.prototype.transaction = counted(IDBDatabase.prototype.transaction);
    // The last sync is due two seconds after the last write.
    for (let tries = 0; tries < 3; tries++) {
      count = 0;
      await new Promise((resolve) => wait(resolve, 2200));
      if (count === 0) break;
    }
    return count;
  });
  expect([stirs, tab.errors, tab.requests]).toEqual([0, [], [PAGE, PAGE]]);
});

test("on a host without HTTPS, a second tab is refused, and takes the run up when the first closes", async () => {
  const asked: string[] = [];
  const context = await newContext();
  // Loopback counts as secure, so this takes away what another plain host would lack.
  await context.addInitScript("delete Navigator.prototype.locks; delete Navigator.prototype.clipboard");
  await using server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    fetch: ({ url }) =>
      asked.push(new URL(url).pathname) && new Response(HTML, { headers: { "content-type": "text/html" } }),
  });
  const first = await Tab.open(context, `${server.url}game`);
  const second = await Tab.open(context, `${server.url}game`, "open in another tab");
  await second.press(".");
  await first.press(".", ".");
  await first.waitFor(turn(2));
  await first.page.close();
  await second.waitFor(turn(2));
  await second.press(".");
  await second.waitFor(turn(3));
  expect([asked, second.errors]).toEqual([["/game", "/game"], []]);
});

test("a turn is not shown until it is kept, so closing the tab or reloading never loses one that was seen", async () => {
  const tab = await Tab.open(await newContext());
  // The game's transactions wait in line behind this one, as they would behind a slow disk.
  await tab.page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("hollowdeep").onsuccess = ({ target: { result } }) => {
          const store = result.transaction("pieces", "readwrite").objectStore("pieces");
          const hold = () => {
            resolve();
            if (!window.isFreed) store.count().onsuccess = hold;
          };
          store.count().onsuccess = hold;
        };
      }),
  );
  await tab.press(".");
  await tab.page.waitForFunction(() => document.title.includes("Turn 1"));
  expect(await tab.screen()).toMatch(turn(0));
  await tab.page.evaluate("window.isFreed = true");
  await tab.waitFor(turn(1));
  await tab.page.reload();
  expect(await tab.waitFor("HP ")).toMatch(turn(1));
});

test("a killed browser loses at most the last turn shown; and with WebGL, a large window has pictures", async () => {
  const open = async () => {
    const options = { ...launching(true), viewport: { width: 1100, height: 640 } };
    contexts.push(await chromium.launchPersistentContext(join(FOLDER, "profile"), options));
    return Tab.open(contexts.at(-1));
  };
  const tab = await open();
  expect(await tab.page.locator(".xterm-screen canvas").count()).toBeGreaterThan(0);
  await tab.waitFor("Z floor");
  const session = await tab.page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await tab.press(..."......");
  await tab.waitFor(turn(6));
  const closed = new Promise((resolve) => contexts.pop().on("close", resolve));
  for (const { id } of processInfo) process.kill(id, "SIGKILL");
  await closed;
  expect(await (await open()).screen()).toMatch(/Turn [56]\b/);
});

test("with no storage, play goes on under NOT SAVED", async () => {
  const context = await newContext();
  await context.addInitScript(`IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }`);
  const tab = await Tab.open(context, PAGE, "NOT SAVED");
  await tab.press(".");
  expect(await tab.waitFor(turn(1))).toContain("gives the page no storage");
  expect(tab.errors).toEqual([]);
});

test("with the storage full play goes on under NOT SAVED, and all of it is saved once there is room", async () => {
  const tab = await Tab.open(await newContext());
  await tab.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...args) {
      if (window.isFull) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
  await tab.press(".", ".");
  await tab.waitFor((screen) => ["NOT SAVED", "storage is full", "Turn 2"].every((text) => screen.includes(text)));
  const kept = await tab.page.evaluate(paths);
  expect(kept).toContain("save/run.save");
  await tab.page.evaluate("window.isFull = false");
  await tab.waitFor("Saving works again");
  await tab.page.reload();
  await tab.waitFor(turn(2));
});

test("a save with no sound copy is set aside only when the player says so", async () => {
  const context = await newContext();
  const tab = await Tab.open(context);
  await tab.press(".");
  await tab.waitFor(turn(1));
  await tab.page.goto(PAGE.replace("hollowdeep.html", ""));
  await tab.page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("hollowdeep").onsuccess = ({ target: { result } }) => {
          const store = result.transaction("pieces", "readwrite").objectStore("pieces");
          for (const name of ["save", "previous", "synced"]) store.put(new Uint8Array(9), [`save/run.${name}`, 0]);
          store.transaction.oncomplete = resolve;
        };
      }),
  );
  await tab.page.goto(PAGE);
  expect(await tab.waitFor("no sound copy")).not.toContain("--data-dir");
  await tab.page.getByRole("button", { name: "Set it aside" }).click();
  await tab.waitFor(turn(0));
  expect((await tab.page.evaluate(paths)).filter((path) => path.includes(".kept-")).length).toBeGreaterThanOrEqual(3);
});

test("a run and its settings go from the terminal to the page and back, and what the page played verifies", async () => {
  const game = runIn("desk", "carried", 4);
  writeFileSync(join(FOLDER, "desk/hollowdeep/config.toml"), '[keys]\nwait = ["W"]\n');
  terminal("desk", "export", "out.export");
  const tab = await Tab.open(await newContext());
  await tab.press("M");
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.click("Export and import", "Import a file");
  await (await chooser).setFiles(join(FOLDER, "out.export"));
  await tab.click("Take the file's run");
  await tab.waitFor("seed carried, turn 4");
  await tab.press("M", "W");
  await tab.waitFor(turn(5));
  await tab.page.reload();
  await tab.waitFor(turn(5));
  await tab.press("W", "M");
  const download = tab.page.waitForEvent("download");
  await tab.click("Export and import", "Export everything");
  await (await download).saveAs(join(FOLDER, "back.export"));
  expect(terminal("desk", "import", "back.export")).toContain("yours is kept");
  expect(terminal("other", "import", "back.export")).toContain("seed carried, turn 6");
  expect(readFileSync(join(FOLDER, "other/hollowdeep/config.toml"), "utf8")).toContain('"W"');
  const [replay] = new Bun.Glob("other/hollowdeep/replays/*").scanSync(FOLDER);
  terminal("other", "replay", replay, "--verify");
  for (const _ of [5, 6]) game.step({ type: "wait" });
  const store = new RunStore(archiveIn(join(FOLDER, "other/hollowdeep")));
  expect([store.load().game.hash(), tab.errors]).toEqual([game.hash(), []]);
  store.close();
});

test("a code from the terminal opens as a link, and one made in the page opens in the terminal", async () => {
  const game = runIn("sender", "</script><b>x", 3);
  const code = terminal("sender", "share");
  const context = await newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  const own = await Tab.open(context);
  await own.press(".");
  await own.waitFor(turn(1));
  // A link is let in beside the tab that has the run.
  const tab = await Tab.open(context, `${PAGE}#${code}`, turn(3));
  expect(await tab.page.title()).toContain("Turn 3");
  await own.page.close();
  await tab.press("Enter", ".");
  await tab.waitFor(turn(4));
  await tab.press("M");
  await tab.click("Share");
  await tab.press("Enter");
  await tab.waitFor("Copied.");
  game.step({ type: "wait" });
  const answer = await tab.page.evaluate("navigator.clipboard.readText()");
  expect(JSON.parse(terminal("sender", "open", answer, "--json"))).toMatchObject({ turn: 4, hash: game.hash() });

  const download = tab.page.waitForEvent("download");
  await tab.press("p");
  await (await download).saveAs(join(FOLDER, "copy.html"));
  await tab.press("Escape", "Escape");
  await tab.click("Continue");
  await tab.waitFor(turn(1));
  expect(tab.page.url()).toBe(PAGE);
  await tab.page.goBack();
  await tab.waitFor(turn(3));
  await tab.page.goto(`${PAGE}#${code.slice(0, -4)}`);
  await tab.waitFor("cut short");

  const copy = await Tab.open(await newContext(), PAGE.replace("hollowdeep.html", "copy.html"), turn(4));
  expect([await copy.page.locator("b").count(), copy.requests.length, copy.errors, tab.errors]).toEqual([0, 1, [], []]);
});

test("the browser keeps its shortcuts, the light palette has a light page, and a resize refits the game", async () => {
  const tab = await Tab.open(await newContext());
  const kept = await tab.page.evaluate(() => {
    const press = (init) =>
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init }));
    const zoom = new WheelEvent("wheel", { bubbles: true, cancelable: true, ctrlKey: true, deltaY: 100 });
    return [
      press({ key: "r", keyCode: 82, ctrlKey: true }),
      press({ key: "-", keyCode: 189, ctrlKey: true }),
      press({ key: "F5", keyCode: 116 }),
      press({ key: "ArrowLeft", keyCode: 37, altKey: true }),
      document.querySelector(".xterm-screen").dispatchEvent(zoom),
      press({ key: "Tab", keyCode: 9 }),
    ];
  });
  expect(kept).toEqual([true, true, true, true, true, false]);
  await tab.press("Escape");
  await tab.waitFor("M menu");
  await tab.press("Control+c");
  await tab.click("Settings", "Palette");
  await tab.waitFor(/Palette +light/);
  expect(await tab.page.evaluate("getComputedStyle(document.documentElement).backgroundColor")).toBe(
    "rgb(255, 255, 255)",
  );
  await tab.press("M");
  await tab.page.setViewportSize({ width: 1300, height: 720 });
  await tab.waitFor((screen) => screen.indexOf("\n") > 130 && screen.includes("HP 20/20"));
  await tab.page.setViewportSize({ width: 500, height: 300 });
  await tab.waitFor((screen) => screen.indexOf("\n") < 100 && screen.includes("HP 20/20"));
  const { width, height } = await tab.page.locator(".xterm-screen").boundingBox();
  expect([width <= 500, height <= 300]).toEqual([true, true]);
});

test("screen-reader mode is the page's first control, and its lines reach the accessibility tree", async () => {
  const tab = await Tab.open(await newContext());
  await tab.page.getByRole("button", { name: "Turn screen reader mode on" }).press("Enter");
  await tab.waitFor((screen) => screen.includes("Heath") && !screen.includes("HP 20/20 "));
  await tab.press("S");
  await tab.page.locator("[aria-live=assertive]", { hasText: /seed/i }).waitFor({ state: "attached" });
  expect(await tab.screen()).not.toMatch(/^ +\S/m);
  expect(tab.errors).toEqual([]);
});

test.each(Object.entries(PHONES))("on a phone, %s, a lesson is solved and a seed typed by touch", async (_, phone) => {
  const tab = await Tab.open(await newContext(phone));
  const box = await tab.page.locator(".xterm-screen").boundingBox();
  expect([box.x >= 0, box.y >= 0]).toEqual([true, true]);
  const [[, top], [, bottom]] = [await tab.placeOf(0, 0), await tab.placeOf(0, 3)];
  expect(bottom - top).toBeGreaterThanOrEqual(40);
  await tab.tap("lessons", "fetch");
  await tab.waitFor("Below: ");
  await tab.tap("Enter");
  await tab.waitFor((screen) => screen.includes("onward") && !screen.includes("Turn 0"));
  await tab.tap("onward", "take the");
  await tab.tap("to your");
  tab.page.on("dialog", (dialog) => dialog.accept("<b>Thumb</b>"));
  await tab.tap("more", "menu", "New run", "Seed", "choose", "Type a seed");
  await tab.waitFor("<b>thumb</b>");
  await tab.tap("Begin", "begin", "Yes, end it", "wait");
  await tab.waitFor(turn(1));
  await tab.page.setViewportSize({ width: phone.viewport.height, height: phone.viewport.width });
  await tab.waitFor((screen) => screen.indexOf("\n") < 96 === phone.viewport.width > 800 && screen.includes("wait"));
  expect([tab.errors, tab.requests]).toEqual([[], [PAGE]]);
});

test("every engine gives Bun's hashes", async () => {
  const frozen = readGoldens().flatMap(({ rules, runs }) => runs.slice(0, 3).map((run) => ({ ...run, rules })));
  const live = ["casual", "random"].map((style) => {
    const { options, commands, result } = playGame({ seed: "page", style, difficulty: 5 });
    return { options, commands, hash: result.hash };
  });
  const runs = [...frozen, ...live];
  const { outputs } = await Bun.build(bundling(join(import.meta.dir, "../support/portable/entry.ts")));
  const page = await (await newContext()).newPage();
  const hashes = await page.evaluate(
    async ([script, json]) => {
      const { play } = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
      return play(JSON.parse(json));
    },
    [await outputs[0].text(), JSON.stringify(runs)],
  );
  expect(hashes).toEqual(runs.map(({ hash }) => hash));
});
