// The web page's launch and keys, in a headless Chromium.

import { PACING } from "./probe";

/** Runs in the page, before the game. It notes when the terminal has drawn, and when each key went down. */
function watch(): void {
  const watched = { launchMs: 0, keyAt: 0, keyMs: [] };
  window.watched = watched;
  addEventListener("keydown", () => Object.assign(watched, { keyAt: performance.now() }), true);
  const listen = () => {
    const terminal = document.getElementById("game")?.terminal;
    if (!terminal) return void requestAnimationFrame(listen);
    terminal.onRender(() => {
      if (terminal.buffer.active.getLine(0).translateToString().includes("Turn"))
        watched.launchMs ||= performance.now();
      if (watched.keyAt) watched.keyMs.push(performance.now() - watched.keyAt);
      watched.keyAt = 0;
    });
    terminal.refresh(0, 0);
  };
  listen();
}

export async function timePage(games: number, steps: number): Promise<{ launches: number[]; keys: number[] }> {
  // Importing it builds the page.
  const { launchBrowser, removeFolder, Tab } = await import("../browser/browser");
  const browser = await launchBrowser();
  const [launches, keys]: number[][] = [[], []];
  try {
    for (let game = 0; game < games; game++) {
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
      await context.addInitScript(watch);
      const { page } = await Tab.open(context);
      await page.waitForTimeout(500);
      for (let step = 0; step < steps; step++) {
        await page.keyboard.press(PACING.charAt(step % PACING.length));
        await page.waitForTimeout(100);
      }
      const { launchMs, keyMs } = await page.evaluate(() => window.watched);
      launches.push(launchMs);
      keys.push(...keyMs);
      await context.close();
    }
  } finally {
    await browser.close();
    removeFolder();
  }
  return { launches, keys };
}
