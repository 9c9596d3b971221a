import { describe, expect, test } from "bun:test";
import { puzzleAside } from "../../src/app/puzzle";
import { turnsOf } from "../../src/cli/puzzle/keys";
import { HERO_IDS } from "../../src/content/heroes";
import { counted } from "../../src/data/english";
import { builtInPuzzles, lessons } from "../../src/puzzles/library";
import { setUp } from "../../src/puzzles/set-up";
import { solve } from "../../src/puzzles/solve";
import { solveApart } from "../support/apart";
import { Desk } from "../support/desk";

const PUZZLES = builtInPuzzles();
const SLOW_MACHINE_MS = 60_000;

/** The first can be won by a longer fight below. The second has too many positions to try in a test. */
const UNPROVED = ["bounce", "special-delivery"];
const NEED_BOTH = PUZZLES.filter(
  ({ id, isLesson, floors }) => !isLesson && floors.length > 1 && !UNPROVED.includes(id),
);

test("six lessons come first, and the rest use every hero and up to three floors", () => {
  expect(PUZZLES.slice(0, 6)).toEqual([...lessons()]);
  expect(PUZZLES.length - lessons().length).toBeGreaterThanOrEqual(24);
  expect(NEED_BOTH.length).toBeGreaterThanOrEqual(18);
  expect(new Set(PUZZLES.map(({ hero }) => hero))).toEqual(new Set(HERO_IDS));
  expect(new Set(PUZZLES.map(({ floors }) => floors.length))).toEqual(new Set([1, 2, 3]));
  expect(
    new Bun.Glob("*.txt")
      .scanSync(`${import.meta.dir}/../../src/puzzles/files`)
      .toArray()
      .sort(),
  ).toEqual(PUZZLES.map(({ id }) => `${id}.txt`).sort());
});

describe.each(PUZZLES.map((puzzle) => [puzzle.id, puzzle] as const))("%s", (id, puzzle) => {
  const sitDown = () => new Desk(setUp(puzzle), { aside: puzzleAside(puzzle) });

  test(
    "the search finds its par, and the keys for that solve it on the screen",
    () => {
      const search = solve(setUp(puzzle));
      if (search.found !== "solution") throw new Error(`The search found ${search.found}.`);
      expect(search.commands.length).toBe(puzzle.par);
      const desk = sitDown();
      for (const key of turnsOf(puzzle, search.commands).flatMap(({ keys }) => keys)) {
        expect(desk.screen).not.toContain("Solved");
        desk.send(key === "\r" ? 800 : 200, key).letGo();
      }
      expect(desk.screen).toContain(`Solved in ${counted(puzzle.par, "turn")}: that is par.`);
      expect(desk.requests).toEqual([`noteSolved ${id} ${puzzle.par}`]);
    },
    SLOW_MACHINE_MS,
  );

  test("its words fit the screen whole, and name real keys", () => {
    const desk = sitDown();
    for (let hint = 0; hint <= puzzle.hints.length; hint++) {
      const log = desk.screen.split("\n").slice(19, 23);
      for (const word of desk.lastMessage.split(" ")) expect(log.join(" ")).toContain(word);
      expect(desk.lastMessage).not.toMatch(/\[[a-z]\w+\]/);
      desk.press("c");
    }
    expect(puzzle.hints.length).toBeGreaterThan(0);
    expect(puzzle.moral).not.toBe("");
  });
});

test.each(NEED_BOTH.map((puzzle) => [puzzle.id, puzzle] as const))(
  "%s has no solution of any length once its floors cannot act on each other",
  (_, puzzle) => expect(solveApart(puzzle).found).toBe("none"),
  SLOW_MACHINE_MS,
);

test("that search does find a way where the floors are only walked, jumped and fought through", () => {
  const found = ["jump-and-climb", "bounce"].flatMap((id) =>
    PUZZLES.filter((each) => each.id === id).map((each) => solveApart(each).found),
  );
  expect(found).toEqual(["solution", "solution"]);
});
