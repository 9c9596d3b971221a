import { beforeAll, expect, test } from "bun:test";
import { TileType } from "../../src/map/tile";
import { Stream } from "../../src/random/stream";
import { brawl, randomCommand, showdown } from "../support/random-play";
import { forecastFault, sidebarFault } from "./forecast-rules";

/** For a long soak: `FIGHTS=2000 bun test tests/invariants/forecasts`. */
const FIGHTS = Number(process.env.FIGHTS ?? 50);
const COMMANDS = 120;

const faults = { forecast: [], sidebar: [] };
const met = new Set<string>();
const turns = { all: 0, unsure: 0 };

beforeAll(
  () => {
    for (let index = 0; index < FIGHTS; index++) {
      const seed = `forecast-${index}`;
      const [game, stream] = [(index % 2 ? showdown : brawl)(seed), new Stream(seed, "commands")];
      for (let count = 0; count < COMMANDS && !game.run.outcome; count++) {
        const view = game.view();
        const command = randomCommand(view, stream);
        const found = { forecast: forecastFault(game, command), sidebar: sidebarFault(game, met) };
        const result = game.step(command);
        if (found.forecast === "unsure") turns.unsure++;
        for (const [what, fault] of Object.entries(found))
          if (fault && fault !== "unsure") faults[what].push(`${seed}, command ${count}: ${fault}`);
        if (!result.ok) continue;
        turns.all++;
        for (const event of result.events) met.add(event.type);
        if (view.map.typeAt(view.player.position) === TileType.Fire) met.add("in fire");
        if (view.map.typeAt(view.player.position) === TileType.Gas) met.add("in gas");
      }
    }
  },
  60_000 + FIGHTS * 1_000,
);

test(`over ${FIGHTS} fights, a turn that is called exact goes as forecast, event for event`, () => {
  expect(faults.forecast.slice(0, 5)).toEqual([]);
});

test("each monster does what it is said to be about to do, and staying costs what it is said to", () => {
  expect(faults.sidebar.slice(0, 5)).toEqual([]);
});

test("few forecasts say that they cannot know", () => {
  expect(turns.unsure / turns.all).toBeLessThan(0.03);
});

test("the fights had the things that these rules are about", () => {
  const wanted = [
    "phase",
    "summoned",
    "fell",
    "slammed",
    "in fire",
    "in gas",
    "attacks",
    "bites",
    "windsUp",
    "closesIn",
    "guards",
    "strays",
  ];
  expect(wanted.filter((each) => !met.has(each))).toEqual([]);
});
