// The built page in a real Chromium. Only files and servers of the tests' own are loaded.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type BrowserContext, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { buildPage } from "../support/page";

const WAIT_MS = 15_000;
export const PHONES = {
  upright: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 844, height: 340 }, hasTouch: true, isMobile: true },
} satisfies Record<string, BrowserContextOptions>;

export const FOLDER = mkdtempSync(join(tmpdir(), "hollowdeep-browser-"));
export const HTML = await buildPage();
writeFileSync(join(FOLDER, "hollowdeep.html"), HTML);
export const PAGE = pathToFileURL(join(FOLDER, "hollowdeep.html")).href;
export const removeFolder = () => rmSync(FOLDER, { recursive: true, force: true });

/** Without a graphics card WebGL is drawn in software, which is slow, so it is had only on request. */
export function launching(webgl = false) {
  const executablePath = process.env.CHROMIUM ?? Bun.which("chromium") ?? Bun.which("google-chrome");
  if (!executablePath) throw new Error("These tests need Chromium. Install it, or give its path in CHROMIUM.");
  return { executablePath, args: ["--disable-quic", ...(webgl ? [] : ["--disable-gpu", "--disable-3d-apis"])] };
}

export const launchBrowser = (webgl = false) => chromium.launch(launching(webgl));

export class Tab {
  readonly requests: string[] = [];
  readonly errors: string[] = [];

  constructor(readonly page: Page) {
    page.setDefaultTimeout(WAIT_MS);
    page.on("request", (request) => /^(data|blob):/.test(request.url()) || this.requests.push(request.url()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  static async open(context: BrowserContext, url = PAGE, text: string | RegExp = "HP "): Promise<Tab> {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(url);
    await tab.waitFor(text);
    return tab;
  }

  /** The terminal's rows, or the notice that is up in their place. */
  screen(): Promise<string> {
    return this.page.evaluate(() => {
      const { terminal, hidden } = document.getElementById("game");
      if (hidden || !terminal) return document.getElementById("notice").textContent;
      const { active } = terminal.buffer;
      return Array.from({ length: active.length }, (_, y) =>
        active.getLine(y).translateToString(false, 0, terminal.cols),
      ).join("\n");
    });
  }

  async waitFor(wanted: string | RegExp | ((screen: string) => boolean)): Promise<string> {
    const isUp = (screen: string) =>
      typeof wanted === "function"
        ? wanted(screen)
        : typeof wanted === "string"
          ? screen.includes(wanted)
          : wanted.test(screen);
    for (const end = performance.now() + WAIT_MS; ; ) {
      const screen = await this.screen().catch(() => "");
      if (isUp(screen)) return screen;
      if (performance.now() > end) throw new Error(`No ${wanted} on:\n${screen}\n${this.errors.join("\n")}`);
      await this.page.evaluate(() => new Promise(requestAnimationFrame)).catch(() => {});
    }
  }

  /** The game takes a key that comes again at once to be held, so its clock is moved on as if for a pause. */
  pause(): Promise<void> {
    return this.page.evaluate(() => {
      const now = performance.now.bind(performance);
      window.clock ??= { now, ahead: 0 };
      window.clock.ahead += 1000;
      performance.now = () => window.clock.now() + window.clock.ahead;
    });
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.pause();
      await this.page.keyboard.press(key);
    }
  }

  /** In CSS pixels. */
  placeOf(x: number, y: number): Promise<[number, number]> {
    return this.page.evaluate(
      ([x, y]) => {
        const { cols, rows } = document.getElementById("game").terminal;
        const { left, top, width, height } = document.querySelector(".xterm-screen").getBoundingClientRect();
        return [left + ((x + 0.5) * width) / cols, top + ((y + 0.5) * height) / rows];
      },
      [x, y],
    );
  }

  /** Where the words last stand on the screen, once they do: on a button or at the head of a row, not in a sentence. */
  async find(words: string): Promise<[number, number]> {
    const apart = new RegExp(`(?<=^ ?|  |► )${RegExp.escape(words)}`, "m");
    const rows = (await this.waitFor(apart)).split("\n");
    const y = rows.findLastIndex((row) => apart.test(row));
    return this.placeOf(rows[y].search(apart) + (words.length >> 1), y);
  }

  async tap(...words: string[]): Promise<void> {
    for (const each of words) {
      const place = await this.find(each);
      await this.pause();
      await this.page.touchscreen.tap(...place);
    }
  }

  /** A row of the menu, with the mouse. */
  async click(...words: string[]): Promise<void> {
    for (const each of words) {
      const place = await this.find(each);
      await this.pause();
      await this.page.mouse.click(...place);
    }
  }
}
