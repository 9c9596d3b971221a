import { expect, test } from "bun:test";
import { Attempts } from "../../../src/app/attempts";
import { puzzleAside } from "../../../src/app/puzzle";
import { findPuzzle } from "../../../src/cli/puzzle/find";
import { turnsOf } from "../../../src/cli/puzzle/keys";
import { shadowsBelow } from "../../../src/game/across";
import type { Command } from "../../../src/game/command";
import { Game } from "../../../src/game/game";
import { commandsIn } from "../../../src/puzzles/position";
import type { Puzzle } from "../../../src/puzzles/puzzle";
import { readPuzzle } from "../../../src/puzzles/read";
import { setUp } from "../../../src/puzzles/set-up";
import { DEFAULT_KEYS } from "../../../src/ui/input/bindings";
import { Desk, type DeskOptions } from "../../support/desk";
import { clickHint } from "../../support/pointer";

const sitAt = (puzzle: Puzzle, options: DeskOptions = {}) =>
  new Desk(setUp(puzzle), { ...options, aside: puzzleAside(puzzle) });

test("undo takes back turns, across floors, and they are not counted", () => {
  const desk = sitAt(findPuzzle("jump-and-climb"));
  const map = () => desk.screen.split("\n").slice(0, 19).join("\n");
  const start = map();
  desk.press("l", "l", "enter");
  expect(map()).toMatch(/Floor 2\/2.*Turn 2/);
  desk.press("backspace", "backspace");
  expect(map()).toBe(start);
  expect(desk.press("backspace").lastMessage).toBe("There is no turn to take back.");
});

test("a death can be taken back, and is no solve", () => {
  const desk = sitAt(findPuzzle("marks")).press(".", ".", ".", "enter");
  expect(desk.screen).toContain("Killed by a golem.");
  desk.press("backspace");
  expect(desk.screen).toContain("HP 6/6");
  expect(desk.screen).not.toContain("Killed by a golem. ");
  expect(desk.press("h").session.view.turn).toBe(3);
  expect(desk.requests).toEqual([]);
});

test("a solve says how it compares with par, and offers the next", () => {
  const desk = sitAt(findPuzzle("table-manners")).press(".", "e", "enter", "l", "enter", "h", "h");
  expect(desk.screen).toContain("Solved in 6 turns. It can be done in 5.");
  expect(desk.screen).toContain("Next: Friendly fire.");
  expect(desk.press("enter").requests).toEqual(["noteSolved table-manners 6", "playAside"]);
});

test("what waits below shows on the rock over it too", () => {
  const puzzle = readPuzzle("mine", "floor:\n####\n#@O#\n####\nfloor:\n#########\n#......r#\n#########");
  const view = setUp(puzzle).view();
  expect(shadowsBelow(view).filter(({ at }) => view.map.isExplored(at))).toMatchObject([{ of: "monster" }]);
});

test("a goal that is lost for good is said to be", () => {
  const puzzle = readPuzzle("mine", "floor:\n######\n#O@#r#\n######\nfloor:\n####\n#..#\n####");
  expect(sitAt(puzzle).press("h", "enter").lastMessage).toStartWith("It cannot be done from here. Press [Backspace]");
});

test("a player's own puzzle is not kept in the profile, even under a built-in name", () => {
  const desk = sitAt(readPuzzle("shove", "floor:\n####\n#@r#\n####")).press("l");
  expect(desk.screen).toContain("Solved in 1 turn.");
  expect(desk.requests).toEqual([]);
});

test("hints come one at a time, in the player's own keys, by key or by click", () => {
  const desk = sitAt(findPuzzle("strike"), { preferences: { keys: { ...DEFAULT_KEYS, wait: ["w"] } } });
  expect(desk.press("c").lastMessage).toMatch(/^Hint 1 of 2: .* \[w\] waits a turn\.$/);
  expect(desk.click(desk.grid.line(23).indexOf("hint"), 23).lastMessage).toStartWith("Hint 2 of 2:");
  expect(desk.press("c").lastMessage).toStartWith("Walk with the arrow keys.");
  expect(desk.press("R").requests).toEqual(["playAside"]);
});

test.each([
  [
    "a tonic and then a step on its letter",
    "pack: fury",
    [
      { type: "use", slot: 0 },
      { type: "move", direction: "northeast" },
    ],
  ],
  ["a throw", "pack: bomb", [{ type: "use", slot: 0, target: [-1, -1] }, { type: "wait" }]],
  ["a vault over the second of two", "hero: tumbler\npack: tumble", [{ type: "use", slot: 0, target: [1, 0] }]],
  ["a vault over the first of two", "hero: tumbler\npack: tumble", [{ type: "use", slot: 0, target: [-1, 0] }]],
  ["a note at the feet", "hero: piper\npack: pipe", [{ type: "use", slot: 0, target: [0, 0] }]],
  ["a step that is asked about", "", [{ type: "move", direction: "south" }]],
])("the typed keys give the same game as the commands: %s", (_, kit, deeds) => {
  const puzzle = readPuzzle("keys", `${kit}\nfloor:\n#######\n#.....#\n#.l@l.#\n#..^..#\n#######\nl = leech, asleep`);
  const game = setUp(puzzle);
  const { x, y } = game.view().player.position;
  const commands = deeds.map(({ target, ...deed }) => ({
    ...deed,
    ...(target && { target: { x: x + target[0], y: y + target[1] } }),
  })) as Command[];
  const desk = sitAt(puzzle);
  for (const key of turnsOf(puzzle, commands).flatMap(({ keys }) => keys)) desk.send(key === "\r" ? 800 : 200, key);
  for (const command of commands) expect(game.step(command).ok).toBe(true);
  const { turn, player, monsters } = game.view();
  expect(desk.session.view).toMatchObject({ turn, player, monsters });
  expect(desk.lastMessage).not.toContain("nothing here");
});

test("every command with a load or a wedge has keys that give it, in a fight or out of one", () => {
  const types = new Set();
  for (const manner of ["", ", asleep"]) {
    const floors = "floor:\n#######\n#C.0..#\n#.@O..#\n#>...l#\n#######\n";
    const puzzle = readPuzzle(
      "keys",
      `wedges: 2\n${floors}l = leech${manner}\nfloor:\n#######\n#<...r#\n#.....#\n#######`,
    );
    for (const first of [[], [{ type: "lift", direction: "northwest" }], [{ type: "lift", direction: "northeast" }]]) {
      const game = setUp(puzzle);
      for (const command of first) game.step(command);
      const traps = commandsIn(game).filter(({ type }) => ["lift", "put", "hang", "wedge", "throw"].includes(type));
      // Typing is slow, so it takes the first and last of each type.
      const sample = [
        ...Map.groupBy(
          traps.filter((each) => new Game(game).step(each).ok),
          ({ type }) => type,
        ).values(),
      ];
      for (const command of sample.flatMap((each) => [each[0], each.at(-1)])) {
        const [desk, after] = [sitAt(puzzle), new Game(game)];
        for (const key of turnsOf(puzzle, [...first, command]).flatMap(({ keys }) => keys))
          desk.send(key === "\r" ? 800 : 200, key).letGo();
        after.step(command);
        const { turn, player, queue, map } = after.view();
        expect(desk.session.view).toMatchObject({ turn, player, queue });
        expect(desk.session.view.map.tiles).toEqual(map.tiles);
        types.add(command.type);
      }
    }
  }
  expect(types.size).toBe(5);
});

test("the last lesson, typed as its words say, leads on to the run and not to a puzzle", () => {
  const desk = sitAt(findPuzzle("jump-and-climb"));
  desk.press("l", "l", "enter", "l", "l", "enter", "enter", "l", "l", "l");
  expect(desk.screen).toContain("Enter to your run   M all puzzles");
  expect(desk.press("enter").requests).toEqual(["noteSolved jump-and-climb 8", "backToRun"]);
});

test("the way out of a puzzle can be clicked however full the bottom row is", () => {
  const desk = sitAt(findPuzzle("friendly-fire")).press("f");
  expect(desk.grid.line(23)).toMatch(/Backspace undo.*M menu {3}\? help/);
  expect(clickHint(desk, "M menu").requests).toEqual(["openMenu"]);
});

test("starting again, or coming back to a puzzle, can be undone, however often the key came", () => {
  const [puzzle, attempts] = [findPuzzle("first-drop"), new Attempts()];
  const open = () => new Desk(undefined, { aside: puzzleAside(puzzle, attempts) });
  const { position } = open().press("right").session.view.player;
  open();
  const desk = open();
  expect(desk.session.view.turn).toBe(0);
  expect(desk.screen).toContain("[Backspace] brings back your last attempt.");
  expect(desk.press("backspace").session.view).toMatchObject({ turn: 1, player: { position } });
  expect(desk.press("backspace").session.view.turn).toBe(0);
  expect(desk.press("backspace").lastMessage).toBe("There is no turn to take back.");
});
