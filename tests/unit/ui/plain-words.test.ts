import { expect, test } from "bun:test";
import { createBot } from "../../../src/auto/bots/play";
import { CONDITIONS, conditionName } from "../../../src/content/effects";
import { HERO_IDS } from "../../../src/content/heroes";
import { Game } from "../../../src/game/game";
import { TileType } from "../../../src/map/tile";
import { builtInPuzzles } from "../../../src/puzzles/library";
import { readPuzzle } from "../../../src/puzzles/read";
import { Stream } from "../../../src/random/stream";
import { Desk } from "../../support/desk";

const JARGON =
  /\b(rungs?|draughts?|stagger\w*|shaken|butts?|reliquar\w+|wayside|wind-ups?|wind(s|ing)? up|par|verb(?!\]))\b/i;
/** These are in the help, which explains them, and nowhere in play. */
const FOR_THE_HELP = /\b(keepers?|omens?|loads?)\b/i;
/** The game's own words, and what must be on the screen with the first of each. */
const EXPLAINED = [
  [/\bseals?\b/i, "a charm that ends one of"],
  [/\bwedges?\b/i, "for holes"],
  [/\bbraced\b/, "cannot be shoved or stunned"],
  [/\brelics?\b/i, /relics: powers|A relic is a power|lasting power/],
] as const;
const FIRST_TURNS = 150;

test.each([...HERO_IDS])("the %s's first turns have no jargon, and explain each word of the game's own", (hero) => {
  const game = new Game({ seed: `evening-${hero}`, hero });
  const desk = new Desk(game, { preferences: { hints: true } });
  const bot = createBot("casual", [], new Stream(hero, "bot"));
  const screens = [desk.screen];
  for (let turn = 0; turn < FIRST_TURNS && !game.run.outcome; turn++) {
    const command = bot.next(game.view(), { ok: true, events: [] });
    // A player gets to a claim only through the screen of choices.
    if (command.type === "claim") {
      screens.push(desk.press("enter").screen);
      desk.press("escape");
    }
    desk.session.perform(command);
    screens.push(desk.screen);
  }
  expect(game.run.kills).toBeGreaterThan(0);
  expect(screens.flatMap((screen) => JARGON.exec(screen) ?? FOR_THE_HELP.exec(screen) ?? [])).toEqual([]);
  const logOf = (screen: string) => screen.replace(/\s+/g, " ");
  for (const [word, meaning] of EXPLAINED) {
    const first = screens.findIndex((screen) => word.test(screen));
    // A warning of danger may come between.
    if (first >= 0) expect(logOf(screens.slice(first, first + 2).join(" "))).toMatch(meaning);
  }
});

test("no name or description in the tables, the puzzles or the help has jargon", () => {
  const game = new Game({ seed: "words" });
  const texts = Object.keys(CONDITIONS).flatMap((id) => [conditionName(id), CONDITIONS[id].about]);
  JSON.stringify([game.rules, builtInPuzzles().map(({ text, ...words }) => words)], (key, value) => {
    if (["name", "about", "brief", "asks", "text", "tell", "moral", "hints"].includes(key)) texts.push(String(value));
    return value;
  });
  const desk = new Desk(game).press("?");
  for (let page = 0; page < 8; page++) texts.push(JSON.stringify(desk.press("l").screen));
  expect(texts.length).toBeGreaterThan(500);
  expect(texts.filter((text) => JARGON.test(text))).toEqual([]);
});

test.each([
  ["water butt", "draught"],
  ["water barrel", "potion"],
])("a puzzle may say %s and %s", (terrain, item) => {
  const { floors, pack } = readPuzzle("old", `pack: ${item}\nfloor:\n#####\n#@Xr#\n#####\nX = ${terrain}\n`);
  expect([floors[0].some((cell) => cell.terrain === TileType.WaterButt), pack]).toEqual([true, ["draught"]]);
});
