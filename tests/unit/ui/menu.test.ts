import { expect, test } from "bun:test";
import { FEAT_IDS, FEATS } from "../../../src/content/feats";
import { MONSTERS } from "../../../src/content/monsters";
import { Game } from "../../../src/game/game";
import { EMPTY_PROFILE } from "../../../src/save/profile/profile";
import { DEFAULT_PREFERENCES } from "../../../src/ui/preferences";
import { frontPage } from "../../../src/ui/screens/menu/front";
import { textOf } from "../../../src/ui/text";
import { Desk, type DeskOptions } from "../../support/desk";
import { deskAt } from "../../support/row";

const PAST = {
  id: "x",
  seed: "a\x1b[31m",
  hero: "later",
  rung: 99,
  won: false,
  seals: 0,
  turns: 5,
  kills: 0,
  fate: "abandoned",
  place: "",
  day: "2026-01-31",
};
const game = new Game({ seed: "menu" });

function atMenu(options: DeskOptions = {}) {
  const desk = new Desk(game, options);
  const ask = (name: string) => (what?: unknown) => desk.requests.push(`${name} ${JSON.stringify(what)}`);
  const profile = { ...EMPTY_PROFILE, met: Object.keys(MONSTERS) };
  const host = {
    files: {
      profile,
      preferences: DEFAULT_PREFERENCES,
      configured: DEFAULT_PREFERENCES,
      pastRuns: () => [PAST],
      ownPuzzles: () => new Map(),
      set: ask("set"),
    },
    runView: () => game.view(),
    platform: {},
    dailySeed: () => "daily-2026-01-31",
    ...Object.fromEntries(
      ["backToRun", "begin", "playPuzzle", "watch", "forgetTips", "quit"].map((name) => [name, ask(name)]),
    ),
  };
  desk.session.open(frontPage(desk.session, host));
  return desk;
}

const down = (rows: number) => Array(rows).fill("down");

test("no held, piled or unshown key ends the run in progress", () => {
  const asking = () => atMenu().press(...down(2), "enter");
  const held = atMenu()
    .press(...down(2))
    .after(1000, "enter")
    .after(400, "enter")
    .after(33, "enter");
  for (const desk of [
    held,
    atMenu().queue(...down(2), "enter", "down", "enter"),
    asking().press("y"),
    asking().queue("down", "enter", "enter", "enter"),
  ]) {
    expect(desk.screen).toContain("End the run in progress?");
    expect(desk.requests).toEqual([]);
  }
  expect(asking().press("enter").screen).toContain("► The daily");
  expect(asking().press("down", "enter").requests).toEqual([
    expect.stringContaining('begin {"seed":"daily-2026-01-31"'),
  ]);
});

test("Enter can be tapped quickly from page to page", () => {
  expect(
    atMenu()
      .press(...down(4), "enter")
      .after(250, "enter")
      .letGo().screen,
  ).toContain("Mind the Gap");
});

test("a long list holds still under the pointer", () => {
  const desk = atMenu().press(...down(4), "enter", "enter");
  const names = () => desk.screen.split("\n").map((row) => row.slice(5, 25));
  const before = names();
  desk.read(100, [{ kind: "mouse", action: "move", x: 8, y: 21 }]);
  expect(desk.screen.split("\n")[21]).toContain(`► ${FEATS[FEAT_IDS[12]].name}`);
  expect(names()).toEqual(before);
});

test.each([
  ["the first page", []],
  ["a new run", ["down", "enter"]],
  ["the heroes", ["down", "enter", "down", "enter"]],
  ["the difficulties", ["down", "enter", ...down(2), "enter"]],
  ["the seeds", ["down", "enter", ...down(3), "enter"]],
  ["the puzzles", [...down(3), "enter"]],
  ["the feats", [...down(4), "enter", "enter"]],
  ["the bestiary", [...down(4), "enter", "up", "enter"]],
  ["past runs", [...down(5), "enter"]],
  ["the settings", [...down(6), "enter"]],
])("at 80x24 in ASCII, every word about each row of %s is on the screen", (_, keys) => {
  const desk = atMenu({ unicode: false }).press(...keys);
  for (const _row of desk.session.picture().overlay.panel.lines) {
    const { screen } = desk;
    const words = desk.session.picture().overlay.panel.detail.flatMap((line) => textOf(line).split(" "));
    expect(words.filter((word) => !screen.includes(word))).toEqual([]);
    expect(screen.includes(`${words.at(-1)} `)).toBe(true);
    expect(screen).toMatch(/^[ -~\n]*$/);
    desk.press("down");
  }
});

test("M typed ahead at an ending opens the menu", () => {
  const desk = deskAt("#@k..#", { health: 1 }).press(".", "enter");
  expect(desk.screen).toContain("You died");
  expect(desk.queue("M", "down", "down").requests).toEqual(["openMenu"]);
});

test("a click one row off a question's first answer does not give the second", () => {
  const desk = atMenu().press(...down(2), "enter");
  const row = desk.screen.split("\n").findIndex((line) => line.includes("No, keep it"));
  expect(desk.click(10, row + 1).requests).toEqual([]);
  expect(desk.click(10, row + 2).requests).toEqual([expect.stringContaining("begin")]);
});

test("a held Enter opens one page", () => {
  const desk = atMenu().press("down").after(1000, "enter").after(500, "enter").after(33, "enter").after(33, "enter");
  expect(desk.letGo().screen).toContain("► Begin");
});

test("an Esc too many loses neither the hero that was chosen nor a seed half typed", () => {
  const desk = atMenu().press("down", "enter", "down", "right", ...down(2), "enter", "enter", ..."moss");
  desk.press("escape", "escape", "escape", "enter");
  expect(desk.screen).toMatch(/Hero +Delver/);
  expect(desk.press("up", "enter", "enter").screen).toContain("moss_");
});

test("the tips are forgotten only after a question", () => {
  const asking = () => atMenu().press(...down(6), "enter", "up", "up", "enter");
  expect(asking().press("enter").requests).toEqual([]);
  expect(asking().press("down", "enter").requests).toEqual(["forgetTips undefined"]);
});
