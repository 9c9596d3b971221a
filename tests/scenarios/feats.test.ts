import { expect, test } from "bun:test";
import { featsOf, standingOf } from "../../src/game/feats";
import { type StageOptions, stage } from "../support/stage";

const CELLAR = "#######\n#.rrr.#\n#.rr..#\n#<....#\n#######";
const room = (row: string) => `#######\n${row}\n#.....#\n#.....#\n#######`;

function earned(row: string, commands: string[], options: StageOptions = {}) {
  const game = stage(room(row), options);
  return commands.flatMap((words) => featsOf(standingOf(game.play(words).view), game.events));
}

test.each([
  [[], "#@r...#", ["east"], {}],
  [["drop"], "#@kO..#", ["shove east"], {}],
  [[], "#@*O..#", ["shove east"], { items: ["bomb"] }],
  [["slam"], "#...@r#", ["shove east"], { healthOf: { rat: 1 } }],
  [[], "#...@k#", ["shove east"], {}],
  [["boulder"], "#@0r..#", ["shove east"], {}],
  [["crossfire"], "#@r..B#", ["wait", "south"], { healthOf: { rat: 1 }, guards: ["rat"] }],
  [["drop", "delivery"], "#O@..B#", ["wait", "south"], {}],
  [["stamp"], "#@O...#", ["jump east"], { below: room("#.B..<#") }],
  [[], "#@O...#", ["jump east"], { below: room("#...B<#") }],
  [["drop", "crush"], "#@kO..#", ["shove east", "enter"], { under: { "@": ">" }, below: room("#..B.<#") }],
  [["boulder", "skittles", "ambush"], "#@0OO.#", ["shove east", "enter"], { under: { "@": ">" }, below: CELLAR }],
  [
    ["boulder", "neverMet"],
    "#@0OO.#",
    ["shove east", "enter"],
    { under: { "@": ">" }, below: room("#..K.<#"), healthOf: { sexton: 5 } },
  ],
  [
    ["cord"],
    "#C@O..#",
    ["lift west", "hang east", "enter", "pull east 1"],
    { under: { "@": ">" }, below: room("#.<...#") },
  ],
  [["caveIn"], "#@....#", ["enter", "shove east"], { under: { "@": ">" }, below: room("#<I...#") }],
])("%j is earned on %s by %j", (feats, row, commands, options) => {
  expect(earned(row, commands, options)).toEqual(feats);
});

test.each([
  [["baited"], "#1@.....r#\n#.......r#\n#.......r#"],
  [[], "#1@.....r#\n#.......r#\n#........#"],
])("%j is earned by bait thrown on %j", (feats, rows) => {
  const game = stage(`##########\n${rows}\n##########`, { asleep: true }).play("lift west", "throw east 3");
  expect(featsOf(standingOf(game.view), game.events)).toEqual(feats);
});

test("each master's last trap has its own feat, and a freed prize has one", () => {
  const standing = { won: false, seals: 0, rung: 1, turns: 9 };
  const events = [...["ram", "oil", "water"].map((trap) => ({ type: "trapped", trap })), { type: "freed" }];
  expect(events.map((event) => featsOf(standing, [event]))).toEqual([["matador"], ["backfire"], [], ["prize"]]);
});

test("a landing's feats count what lands and dies ahead of the player", () => {
  const standing = { won: false, seals: 0, rung: 1, turns: 9 };
  const arrival = { type: "arrived", zone: "barrow", depth: 1, by: "stairsDown" } as const;
  const times = (type, count) => Array(count).fill({ type, who: { kind: "rat" }, yours: true });
  const landing = (landed, kills) => featsOf(standing, [arrival, ...times("landed", landed), ...times("died", kills)]);
  expect([landing(4, 2), landing(5, 3)]).toEqual([[], ["load", "ambush"]]);
});

test.each([
  [{ seals: 1, turns: 150 }, ["seal", "haste"]],
  [{ seals: 4, rung: 9 }, ["seal"]],
  [{ seals: 5, won: true, rung: 4 }, ["seal", "victory", "fiveSeals"]],
  [{ seals: 3, won: true, rung: 5 }, ["seal", "victory", "ladder"]],
])("a run that stands at %j has earned %j", (standing, feats) => {
  expect(featsOf({ won: false, rung: 1, turns: 151, ...standing })).toEqual(feats);
});
