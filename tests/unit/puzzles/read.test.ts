import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { Game } from "../../../src/game/game";
import { TileType } from "../../../src/map/tile";
import { Attempt } from "../../../src/puzzles/attempt";
import { PuzzleMistake } from "../../../src/puzzles/lines";
import { commandsIn } from "../../../src/puzzles/position";
import { readPuzzle } from "../../../src/puzzles/read";
import { setUp } from "../../../src/puzzles/set-up";
import { solve } from "../../../src/puzzles/solve";

const ROOM = "floor:\n#####\n#@.r#\n#####";
const FULL = `// Mine
Name: All of it
goal: kill the Sexton
hero: Delver
health: 7
weapon: spear
pack: fire pot, bomb, bomb
relics: Sexton's Tally, anvil
zone: foundry
hint: One.
hint: Two.

floor:
  ######
  #@*O1#
  ######
@ = you, on ~
* = oil flask
1 = bull, asleep, health 3, facing north-east, guard

floor:
######
#..K.#
######`;

test("every field and legend reaches the game", () => {
  const puzzle = readPuzzle("mine", FULL);
  const view = setUp(puzzle).view();
  expect(puzzle).toMatchObject({ name: "All of it", hints: ["One.", "Two."], par: undefined });
  expect(view).toMatchObject({
    zone: "boss",
    hero: "delver",
    floorCount: 2,
    rules: { goal: { do: "kill", kind: "sexton" } },
  });
  expect(view.player).toMatchObject({
    health: { current: 7, max: 7 },
    hero: {
      weapon: "spear",
      relics: ["tally", "anvil"],
      pack: [
        { kind: "firepot", count: 1 },
        { kind: "bomb", count: 2 },
      ],
    },
  });
  expect(view.map.typeAt(view.player.position)).toBe(TileType.Water);
  expect(view.items).toMatchObject([{ item: { kind: "oil" } }]);
  const [bull] = view.monsters;
  expect(bull).toMatchObject({
    monster: "bull",
    health: { current: 3 },
    mind: { awake: false, facing: "northeast" },
    post: bull?.position,
  });
});

test.each([
  ["CRLF", FULL.replaceAll("\n", "\r\n")],
  ["CR", FULL.replaceAll("\n", "\r")],
  ["a byte-order mark", `\ufeff${FULL}`],
  ["trailing spaces", FULL.replaceAll("\n", " \t \n")],
  ["blank lines", `\n${FULL.replaceAll("\n", "\n\n")}\n\n`],
])("%s changes nothing", (_, text) => expect(readPuzzle("mine", text)).toEqual({ ...readPuzzle("mine", FULL), text }));

test.each([
  ["", "line 1: there is no floor"],
  [`nmae: Mine\n${ROOM}`, 'line 1: there is no field "nmae"'],
  [`par: 3\npar: 4\n${ROOM}`, "line 2: par was given on line 1"],
  [`par: three\n${ROOM}`, 'line 1: par is "three"'],
  [`health: 0\n${ROOM}`, "from 1 to 99"],
  [`name: ${"n".repeat(23)}\n${ROOM}`, "line 1: this has 23 characters, and the limit is 22"],
  [`${"hint: x\n".repeat(6)}${ROOM}`, "line 6: a puzzle has at most 5 hints"],
  [`\nhero: wizard\n${ROOM}`, 'line 2: there is no hero "wizard"'],
  [`pack: hook, hook\n${ROOM}`, "line 1: a pack holds one hook"],
  [`pack: hook, pick, rope, sling, bomb, oil, gas\n${ROOM}`, "line 1: a pack holds 6"],
  [`zone: heath\n${ROOM}`, "line 1: the zone is one of"],
  [`goal: win\n${ROOM}`, 'line 1: there is no goal "win"'],
  [`goal: kill bull\n${ROOM}`, "line 1: the goal is to kill, and no floor has any bull"],
  [`wedges: 10\n${ROOM}`, 'line 1: wedges is "10". Give a whole number from 0 to 9'],
  [`when: sad, Cheer up.\n${ROOM}`, "line 1: say when and then what"],
  [`${"when: below, x\n".repeat(9)}${ROOM}`, 'line 9: a puzzle has at most 8 lines of "when"'],
  [`goal: take the prize\n${ROOM}`, "line 1: no floor has a prize"],
  [`goal: take bomb\n${ROOM}`, "line 1: the goal is to take the bomb, and no floor has one"],
  [`goal: take sword\n${ROOM}\nr = sword`, "line 1: the goal is to take the sword, and you start with one"],
  [ROOM.replace("#@.r#", "#@(r#"), 'holds no prize. Say under the map, as in "( = bomb, in strongbox"'],
  [`${ROOM}\nr = rat, in strongbox`, 'line 5: nothing can stand on "strongbox"'],
  [`goal: escape\n${ROOM}`, "line 1: the goal is to escape, and no floor has a way out"],
  ["#####\n#@.r#\n#####", 'line 1: "#####" is not a field'],
  [`floor:\n${ROOM}`, "line 1: this floor has no map"],
  [ROOM.replace("#@.r#", "#@r#"), "line 3: this row has 4 tiles, and the first has 5"],
  [ROOM.replace("#@.r#", "#@.r."), "line 3: the floor is open at its edge"],
  [ROOM.replace("#@.r#", "#@ r#"), 'line 3: " ", tile 3 of this row, stands for nothing'],
  [ROOM.replace("#@.r#", "#@*r#"), 'as in "* = bomb"'],
  [ROOM.replace("#@.r#", "#@_r#"), "is the altar, which only a whole run can have"],
  [ROOM.replace("#@.r#", "#@Fr#"), "is the Bellfounder"],
  [ROOM.replace("#@.r#", "#@@r#"), "line 3: a puzzle needs one @ for you to start on, and this has 2"],
  [ROOM.replace("#@.r#", "#@Or#"), "line 3: this hole has no floor under it"],
  [ROOM.replace("#@.r#", "#@>r#"), "line 3: > (stairs down) needs < (stairs up) on the floor below"],
  [ROOM.replace("#@.r#", "#@6r#"), "line 3: 6 (foot of a chain) needs 9 (chain) on the floor above"],
  [ROOM.replace("#@.r#", "#@{r#"), 'line 3: a way out, {, needs "goal: escape"'],
  [`${ROOM}\nr = rta`, 'line 5: there is no monster, item or terrain "rta". The nearest is rat'],
  [`${ROOM}\nr = rat, sleepy`, 'line 5: "sleepy" means nothing here'],
  [`${ROOM}\nr = rat, on #`, 'line 5: nothing can stand on "#"'],
  [`${ROOM}\nj = jackal`, `line 5: this floor's map has no "j"`],
  [`${ROOM}\n`.repeat(4), "line 13: a puzzle has at most 3 floors"],
  [`floor:\n${"#".repeat(57)}`, "line 2: a floor is at most 56 tiles wide and 18 high"],
  [`floor:\n${"#".repeat(24)}\n#@${"r".repeat(21)}#\n${"#".repeat(24)}`, "line 3: a puzzle has at most 20 monsters"],
])("a mistake gets its line and cause (%#)", (text, message) => {
  expect(() => readPuzzle("mine", text)).toThrow(message);
});

test("whatever is drawn is refused with a mistake, or plays without a fault", () => {
  const glyphs = [...'......##><96O:~=&8"^%|Y0XUIEL47Cc3n+$WTrBbtGwekKDP'];
  const floor = fc.array(fc.constantFrom(...glyphs), { minLength: 8, maxLength: 8 });
  const drawn = (tiles: string[]) =>
    `floor:\n######\n#${tiles.slice(0, 4).join("")}#\n#${tiles.slice(4).join("")}#\n######\n`;
  let played = 0;
  const plays = fc.property(
    floor,
    floor,
    fc.array(fc.nat(), { minLength: 20, maxLength: 20 }),
    (top, bottom, picks) => {
      try {
        const game = setUp(
          readPuzzle("any", `pack: pick, rope, bomb\n${drawn(["@", ...top.slice(1)])}${drawn(bottom)}`),
        );
        for (const pick of picks) {
          const commands = commandsIn(game);
          game.step(commands[pick % commands.length] ?? { type: "wait" });
          game.view();
        }
        played++;
      } catch (error) {
        if (!(error instanceof PuzzleMistake)) throw error;
      }
    },
  );
  fc.assert(plays, { seed: 1, numRuns: 400 });
  expect(played).toBeGreaterThan(50);
});

test("the solver tells a puzzle with no solution from one that is too large", () => {
  const walledOff = setUp(readPuzzle("mine", "floor:\n########\n#@...#r#\n########"));
  expect(solve(walledOff).found).toBe("none");
  const reports = [];
  expect(solve(walledOff, 100, (progress) => reports.push(progress))).toMatchObject({
    found: "tooMuch",
    ruledOut: 3,
    spent: 1,
  });
  expect(reports.map(({ spent }) => Math.floor(spent * 5))).toEqual([1, 2, 3, 4]);
});

test.each([
  ["monsters", "r".repeat(19)],
  ["items", "*".repeat(50)],
  ["fire", "&".repeat(50)],
])("the solver's limit allows fewer turns among many %s", (_, row) => {
  const tried = (middle: string) => {
    const rows = ["#".repeat(52), ...["@", "#".repeat(50), middle, "r*"].map((each) => `#${each.padEnd(50, ".")}#`)];
    return solve(setUp(readPuzzle("mine", `floor:\n${[...rows, rows[0]].join("\n")}\n* = bomb`)), 150).tried;
  };
  expect(tried(row)).toBeLessThan(0.85 * tried(""));
});

test("there are no wedges unless they are given, and a winch's sign is a counterweight", () => {
  const wedges = (field: string) => setUp(readPuzzle("mine", `${field}\n${ROOM}`)).view().player.hero.wedges;
  expect(["", "wedges: 0", "Wedges: 2"].map(wedges)).toEqual([0, 0, 2]);
  const { map } = setUp(readPuzzle("mine", ROOM.replace(".", "\\"))).view();
  expect(map.find(TileType.Counterweight)).toHaveLength(1);
});

describe("a prize", () => {
  const vault = (load: string, legend: string) =>
    readPuzzle(
      "mine",
      `goal: Take the prize\nhealth: 3\nfloor:\n#####\n#${load}@O#\n#####\n@ = you, on >\nfloor:\n######\n#<..*#\n######\n${legend}`,
    );

  test.each([
    ["c", "* = heartroot, in crucible", "solution"],
    ["c", "* = spear, on !", "solution"],
    ["c", "* = heartroot, in ice block", "none"],
  ])("with %s over %s, the search finds %s", (load, legend, found) =>
    expect(solve(setUp(vault(load, legend))).found).toBe(found),
  );

  test("that is ruined ends all hope, until that is undone", () => {
    const attempt = new Attempt(vault("0", "* = heartroot, in ice block"));
    for (const command of [
      { type: "lift", direction: "west" },
      { type: "put", direction: "east" },
      { type: "interact" },
    ]) {
      expect(attempt.isHopeless).toBe(false);
      attempt.step(command);
    }
    expect(attempt.isHopeless).toBe(true);
    attempt.step({ type: "undo" });
    expect(attempt.isHopeless).toBe(false);
  });
});

test("the solver's par is that of a search that tries everything in order, and forgets nothing", () => {
  const winsWithin = (game: Game, turns: number): boolean =>
    turns > 0 &&
    commandsIn(game).some((command) => {
      const branch = new Game(game);
      return branch.step(command).ok && (branch.run.outcome?.result === "won" || winsWithin(branch, turns - 1));
    });
  const tile = fc.constantFrom(..."...O0Ccr");
  const pars = new Set<number>();
  const agrees = fc.property(tile, tile, fc.constantFrom("r.", ".r", "rr", "#N"), (west, east, below) => {
    const text = `health: 3\nfloor:\n#####\n#${west}@${east}#\n#####\n@ = you, on >\nfloor:\n#####\n#<${below}#\n#####`;
    const game = setUp(readPuzzle("any", text));
    const search = solve(game);
    if (search.found !== "solution") return !winsWithin(game, 4);
    pars.add(search.commands.length);
    return winsWithin(game, search.commands.length) && !winsWithin(game, search.commands.length - 1);
  });
  fc.assert(agrees, { seed: 1, numRuns: 30, examples: [["r", "r", "r."]] });
  expect(pars.size).toBeGreaterThan(2);
});

test("a monster that is still between floors is not yet killed", () => {
  const attempt = new Attempt(readPuzzle("mine", "floor:\n#####\n#@rO#\n#..##\n#####\nfloor:\n#####\n#...#\n#####"));
  attempt.step({ type: "shove", direction: "east" });
  attempt.step({ type: "move", direction: "east" });
  expect(attempt.view().outcome).toBeUndefined();
  attempt.step({ type: "jump", direction: "east" });
  expect(attempt.view().outcome).toEqual({ result: "won" });
});

test("the example in the manual has the par that it says", () => {
  const page = readFileSync(`${import.meta.dir}/../../../docs/puzzles.md`, "utf8");
  const puzzle = readPuzzle("example", /```text\n(.*?)```/s.exec(page)?.[1] ?? "");
  expect(solve(setUp(puzzle))).toHaveProperty("commands.length", puzzle.par);
});
