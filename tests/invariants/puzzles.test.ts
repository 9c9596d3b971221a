import { describe, expect, test } from "bun:test";
import { puzzleAside } from "../../src/app/puzzle";
import { turnsOf } from "../../src/cli/puzzle/keys";
import { HERO_IDS } from "../../src/content/heroes";
import { counted } from "../../src/data/english";
import { builtInPuzzles, lessons, recordsOf } from "../../src/puzzles/library";
import { setUp } from "../../src/puzzles/set-up";
import { solve } from "../../src/puzzles/solve";
import { Bindings, withKeys } from "../../src/ui/input/bindings";
import { solveApart } from "../support/apart";
import { Desk } from "../support/desk";

const PUZZLES = builtInPuzzles();
const SLOW_MACHINE_MS = 120_000;

/** The first two can be won by a longer fight below. The others have too many positions to try in a test. */
const UNPROVED = ["bounce", "umbrella", "butterfingers", "special-delivery"];
const NEED_BOTH = PUZZLES.filter(
  ({ id, isLesson, floors }) => !isLesson && floors.length > 1 && !UNPROVED.includes(id),
);

test("eight lessons come first, and the rest use every hero and up to three floors", () => {
  expect(PUZZLES.slice(0, 8)).toEqual([...lessons()]);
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

/** The pars of 2.0.0, of which a profile keeps results by the id alone. */
const RELEASED_PARS = `acrobat 10, anvil 4, bad-air 12, bait 9, bounce 4, bull-run 4, chisel 7, crook 6, damp-squib 4,
  drainpipe 7, first-drop 5, flint 7, friendly-fire 5, harvest 6, inside-job 11, jump-and-climb 8, keystone 8,
  knock-on 8, look-below 7, marks 6, matchmaker 10, millrace 9, naiad 6, oil-then-fire 7, one-mouth 7, pied 4,
  pit-prop 10, powder 5, quarryman 14, quench 4, rewind 7, rug 4, sexton 7, shove 2, soft-landing 8,
  special-delivery 6, strike 6, thin-ice 10, twice-over 7, undermine 5, weighbridge 9, clockwork 7, hot-and-cold 11,
  near-miss 8, plug 6`;

test("a puzzle whose par has moved since its release is of a new edition", () => {
  const released = new Map(RELEASED_PARS.split(",").map((each) => each.trim().split(" ")));
  const moved = PUZZLES.filter((puzzle) => Number(released.get(recordsOf(puzzle)[0]) ?? puzzle.par) !== puzzle.par);
  expect(moved.map(({ id }) => id)).toEqual([]);
});

describe.each(PUZZLES.map((puzzle) => [puzzle.id, puzzle] as const))("%s", (_, puzzle) => {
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
      expect(desk.screen).toContain(
        `Solved in ${counted(puzzle.par, "turn")}${puzzle.isLesson ? "" : ": there is no shorter way"}.`,
      );
      expect(desk.requests).toEqual([`noteSolved ${recordsOf(puzzle)[0]} ${puzzle.par}`]);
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
    for (const { text } of puzzle.cues) expect(withKeys(text, new Bindings())).not.toMatch(/\[[a-z]\w+\]/);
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
