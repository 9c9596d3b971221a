// `bun tests/bench/page.ts` times the page in Chromium: from navigation to the first map, and from a key to its frame.
// With `--webgl` it is drawn as on a machine with a graphics card, which is slower on one without.

import { launchBrowser, PAGE, PHONES, removeFolder, Tab } from "../browser/browser";

const [LAUNCHES, KEYS] = [5, 40];
const SCREENS = {
  "letters, 800x500": { viewport: { width: 800, height: 500 } },
  "pictures, 1280x720": { viewport: { width: 1280, height: 720 } },
  "phone, 360x640": PHONES.upright,
};

const at = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(0);

/** In the page, before its own script: notes when the terminal has first drawn the map. */
function watchLaunch(): void {
  Object.defineProperty(HTMLElement.prototype, "terminal", {
    set(terminal) {
      Object.defineProperty(this, "terminal", { value: terminal });
      window.launched = new Promise((resolve) =>
        terminal.onRender(
          () => terminal.buffer.active.getLine(0).translateToString().includes("Turn") && resolve(performance.now()),
        ),
      );
    },
  });
}

/** In the page: the game's own work for one key, and the time until xterm.js has drawn it. */
async function timeKey(key: string): Promise<[number, number]> {
  const { terminal } = document.getElementById("game");
  await new Promise((resolve) => setTimeout(resolve, 300));
  const start = performance.now();
  terminal.input(key);
  const worked = performance.now() - start;
  for (const event of [terminal.onWriteParsed, terminal.onRender]) {
    await new Promise((resolve) => {
      const listener = event(() => resolve(listener.dispose()));
    });
  }
  return [worked, performance.now() - start];
}

const browser = await launchBrowser(process.argv.includes("--webgl"));
for (const [name, options] of Object.entries(SCREENS)) {
  const context = await browser.newContext(options);
  await context.addInitScript(watchLaunch);
  const { page } = await Tab.open(context);
  const [launches, keys] = [[], []];
  for (let launch = 0; launch < LAUNCHES; launch++) {
    await page.goto(PAGE);
    launches.push(await (await page.waitForFunction("window.launched")).jsonValue());
  }
  for (let key = 0; key < KEYS; key++) keys.push(await page.evaluate(timeKey, "hl"[key % 2]));
  const [work, frames] = [keys.map(([worked]) => worked), keys.map(([, drawn]) => drawn)];
  console.log(
    `${name}: launch ${at(launches, 0.5)} ms; a step ${at(work, 0.5)} ms of work, drawn after ${at(frames, 0.5)} ms (${at(frames, 0.95)} at the 95th percentile)`,
  );
  await context.close();
}
await browser.close();
removeFolder();
