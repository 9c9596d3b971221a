import { expect, test } from "bun:test";
import { HEROES } from "../../../src/content/heroes";
import { DEFAULT_KEYS } from "../../../src/ui/input/bindings";
import { Desk, type DeskOptions } from "../../support/desk";
import { type StageOptions, stage } from "../../support/stage";

const at = (row: string, options: StageOptions = {}, look: DeskOptions = {}) =>
  new Desk(stage(`############\n${row.padEnd(11, ".")}#\n#..........#\n############`, options).game, look);
const duel = () => at("#@r", { healthOf: { rat: 99 } });
const onStairs = (row = "#@") => at(row, { under: { "@": ">" } });
const twice = (desk: Desk, key: string) => desk.after(1000, key).after(160, key).letGo();
const hold = (desk: Desk, key: string, delay = 500, rate = 33) => {
  desk.after(1000, key).after(delay, key);
  for (let repeat = 0; repeat < 5; repeat++) desk.after(rate, key);
  return desk.letGo();
};
const position = (desk: Desk) => desk.game.view().player.position;

test.each([
  [250, 33],
  [500, 90],
  [660, 40],
])("an attack key held for %d ms, and then repeating each %d ms, strikes once", (delay, rate) => {
  for (const key of ["l", "f", "."]) expect([key, hold(duel(), key, delay, rate).turn]).toEqual([key, 1]);
});

test("a second tap is played once no repeat has followed, or at once before another key", () => {
  const tapped = () => duel().after(1000, "l").after(500, "l");
  expect([tapped().turn, tapped().letGo().turn]).toEqual([1, 2]);
  const desk = tapped().after(50, "i");
  expect([desk.turn, desk.screen]).toEqual([2, expect.stringContaining("Pack 0/")]);
  // It was pressed before the second blow was shown.
  expect(tapped().after(50, "f").lastMessage).toContain("You hold back");
});

test("a step that does no harm never waits", () => {
  expect(at("#@").after(1000, "l").after(300, "l").after(300, "l").turn).toBe(3);
});

test("a held key's first repeat stops at a monster that the press brought into sight", () => {
  const desk = new Desk(stage("##########\n#@+.....r#\n##########", { asleep: true }).game);
  expect(hold(desk, "l").turn).toBe(1);
});

test("a held verb key aims without using, and a second tap uses", () => {
  const armed = () => at("#@..r", { pack: ["hook"], healthOf: { rat: 99 } });
  expect(hold(armed(), "a").turn).toBe(0);
  expect(twice(armed(), "a").turn).toBe(1);
});

test("a held direction picks the side of a vault without vaulting", () => {
  const aiming = () => at("#.r@r", { patches: [HEROES.tumbler], pack: ["tumble"] }).press("a");
  const away = aiming().session.picture().overlay.cursor.x < 3 ? "l" : "h";
  expect(hold(aiming(), away).turn).toBe(0);
  expect(twice(aiming(), away).turn).toBe(1);
});

test("a trip that stops for a monster is not sent on by the same press, held or doubled", () => {
  const corridor = () => new Desk(stage("##############\n#@+.........r#\n##############", { asleep: true }).game);
  const stopped = () => {
    const desk = corridor().press("L");
    expect(desk.lastMessage).toContain("a rat is in sight");
    return desk;
  };
  const { turn } = stopped();
  expect(stopped().after(160, "L").letGo().turn).toBe(turn);
  expect(stopped().after(500, "L").after(33, "L").after(33, "L").letGo().turn).toBe(turn);
  expect(stopped().press("L").turn).toBeGreaterThan(turn);
});

test.each(["i", "d", "x", "m", "p", "s", "space"])("%s doubled stays open, so the next key is no move", (key) => {
  const desk = twice(at("#..@", { pack: ["bomb"] }), key);
  expect(desk.press("l").turn).toBe(0);
});

test.each(["i", "x", "m", "p"])("%s closes what it opened, when it is pressed again on purpose", (key) => {
  expect(at("#@").press(key, key, "l").turn).toBe(1);
});

test("a key that means nothing does not turn a shove into a blow, or a diagonal into two steps", () => {
  expect(duel().press("s", ";", "l").screen).toContain("is shoved");
  const desk = at("#@").press("space", ";", "down", "right");
  expect([desk.turn, position(desk)]).toEqual([1, { x: 2, y: 2 }]);
});

test.each(["?", "p", "s", "space"])("a doubled Enter that closes %s does not take the stairs", (key) => {
  expect(twice(onStairs("#@r").press(key), "enter").game.currentFloor).toBe(0);
});

test.each(["y", "n"])("a doubled %s at a question is no move", (key) => {
  const desk = new Desk(stage("#####\n#...#\n#.@^#\n#...#\n#####").game).press("l");
  expect(twice(desk, key).turn).toBe(0);
});

test("a doubled Enter that closes the card does not begin a run", () => {
  const desk = at("#@k", { health: 1 }).press(".", "enter", "c");
  expect([twice(desk, "enter").requests, desk.screen]).toEqual([[], expect.stringContaining("You died")]);
});

test("Ctrl-C, held or doubled, does not answer the question that it raised", () => {
  for (const slip of [hold, twice]) {
    const desk = duel().after(1000, "ctrl-c");
    desk.session.ask({ text: "Quit anyway?", yes: "y", does: "quit", onYes() {} });
    desk.read(0, []);
    if (slip === twice) desk.after(160, "ctrl-c");
    else desk.after(500, "ctrl-c").after(33, "ctrl-c").after(33, "ctrl-c");
    expect(desk.letGo().requests).toEqual(["quit"]);
    expect(desk.press("ctrl-c").requests).toEqual(["quit", "quit"]);
  }
});

test("a double click that drifts within a wide tile steps on to the stairs, and does not take them", () => {
  const desk = at("#@>", {}, { columns: 160, rows: 24 });
  const { grid } = desk;
  const { x, y } = grid.cursor;
  desk.click(x + 2, y).click(x + 3, y, 150);
  expect([desk.turn, desk.game.currentFloor]).toEqual([1, 0]);
  expect(desk.click(x + 4, y, 150).turn).toBe(2);
});

test("the lessons' key does not replace a game that is not saved", () => {
  const { game } = stage("#####\n#@..#\n#####");
  const aside = { view: () => game.view(), step: (command) => game.step(command), flag: () => "", opening: [] };
  expect(new Desk(game, { aside }).press("l", "P").requests).toEqual(["openMenu puzzles"]);
});

const bound = (keys: object, look: DeskOptions = {}, row = "#@", options: StageOptions = {}) =>
  at(row, options, { ...look, preferences: { keys: { ...DEFAULT_KEYS, ...keys } } });

test.each([
  [["ù"], {}, "ù  wait a turn"],
  [["ù"], { unicode: false }, "u-grave  wait a turn"],
  [["ù"], { console: true }, "u-grave  wait a turn"],
  [["ß"], { unicode: false }, "U+00DF  wait a turn"],
  [["ù", "5"], { unicode: false }, "5  wait a turn"],
])("with wait on %j and %j, the help names no other key", (wait, look, row) => {
  expect(bound({ wait }, look).press("?").screen).toContain(row);
});

test("a key that is spelt out in the bottom row can be clicked, and is spelt out in an earlier tip", () => {
  const desk = bound({ inventory: ["é"] }, { unicode: false });
  desk.session.say("Press [é] for your tools.", "notice");
  expect(desk.screen).toContain("Press [e-acute] for");
  expect(desk.click(desk.screen.split("\n")[23].indexOf("e-acute pack"), 23).screen).toContain("Pack 0/");
});

test("a screen's own letter gives way to a binding that would take it", () => {
  const dead = bound({ menu: ["c"], hint: [] }, {}, "#@k", { health: 1 }).press(".", "enter");
  expect(dead.screen).toContain("C card");
  expect(dead.press("C").screen).toContain("Your card");
  const pack = bound({ drop: ["h"], west: ["left"] }, {}, "#@", { pack: ["hook"] }).press("i");
  expect(pack.screen).toContain("H  hook");
  expect(pack.press("h").screen).toContain("Put down what?");
});
