import { expect, test } from "bun:test";
import { SAFE } from "../../src/content/terrain";
import { rulesFor } from "../../src/game/rules";
import { toward } from "../../src/map/geometry";
import { launch } from "../support/pty";
import { mapRows, playTurns, resume } from "../support/resume";
import { stage } from "../support/stage";
import { zoneOf } from "../support/world";

const BELOW = `
  #########################
  #################.......#
  #################...<...#
  #################.......#
  #########################`;

const twoRooms = () =>
  stage(
    `
    ###########
    #....#..>.#
    #.@..+....#
    #....#....#
    ###########`,
    { below: BELOW },
  ).game;

test("walking onto stairs does nothing, and Enter then changes floor", async () => {
  const [top, below] = zoneOf("stairs", "barrow", rulesFor({ seed: "stairs" })).floors;
  await using game = launch(["--seed", "stairs", "--wizard", "--start", "barrow:1", "--no-monsters"]);
  await game.waitFor("? help");
  expect(game.line(0)).toContain("Floor 2/2");
  await playTurns(game, "l");
  expect(game.cell(below.stairsUp.x, below.stairsUp.y + 1)).toMatchObject({ char: "▲", fg: 226 });
  await playTurns(game, "h");
  expect(game.line(0)).toContain("Floor 2/2");
  expect(game.line(23)).toContain("Enter take the stairs up");

  await playTurns(game, "\r");
  expect(game.line(0)).toContain("Floor 1/2");
  expect(game.cell(top.stairsDown.x, top.stairsDown.y + 1).char).toBe("@");
  expect(game.cursor()).toEqual({ x: top.stairsDown.x, y: top.stairsDown.y + 1 });
  const sides = { h: "west", j: "south", k: "north", l: "east" } as const;
  await playTurns(game, Object.keys(sides).filter((key) => top.map.is(toward(top.stairsDown, sides[key]), SAFE))[0]);
  expect(game.cell(top.stairsDown.x, top.stairsDown.y + 1)).toMatchObject({ char: "▼", fg: 226 });
});

test("a monster on the floor above does not follow, and is found where it was left", async () => {
  const chase = stage(
    `
    ##########
    #@......r#
    ##########`,
    { under: { "@": ">" }, below: BELOW },
  );
  await using game = await resume(chase.game);
  await playTurns(game, ".");
  expect(mapRows(game)[1]).toBe("#@.....r.#");
  await playTurns(game, "\r.5.5.5.5.5");
  expect(game.line(0)).toContain("Floor 2/2");
  expect(mapRows(game).join()).not.toContain("r");
  expect(game.screen()).toContain("HP 20/20");
  await playTurns(game, "\r");
  expect(mapRows(game)[1]).toBe("#@....r..#");
});

test("each floor has its own fog", async () => {
  await using game = await resume(twoRooms());
  expect(mapRows(game)[2]).toBe("#.@..+");
  await playTurns(game, "l6l6lu\r");
  expect(mapRows(game).filter(Boolean)).toEqual(
    ["#########", "#.......#", "#...@...#", "#.......#", "#########"].map((row) => " ".repeat(16) + row),
  );
});

test("a floor returned to shows what was explored, dim, and what is in sight, lit", async () => {
  await using game = await resume(twoRooms());
  await playTurns(game, "l6l6lu");
  const before = mapRows(game);
  await playTurns(game, "\r.\r");
  expect(mapRows(game)).toEqual(before);
  const [remembered, lit] = [game.cell(4, 2), game.cell(7, 2)];
  expect([remembered.char, lit.char]).toEqual([".", "."]);
  expect(remembered.fg).not.toBe(lit.fg);
});

test.each([
  ["CR", "\r"],
  ["LF", "\n"],
  ["CR LF", "\r\n"],
  ["the keypad's", "\x1bOM"],
  ["held", "\r".repeat(8)],
])("%s Enter goes down one floor and no more", async (_, enter) => {
  await using game = await resume(stage("#####\n#.@.#\n#####", { under: { "@": ">" } }).game);
  game.send(`${enter}S`);
  await game.waitFor("Floor 2 of the Barrow, turn 1,");
  expect(game.line(0)).toContain("Floor 2/2");
});

test("Enter with nothing underfoot says so and costs no turn", async () => {
  await using game = await resume(twoRooms());
  game.send("\r");
  await game.waitFor("There is nothing here to use.");
  expect(game.line(0)).toEndWith("Turn 0");
});

test("a newcomer who follows the hints is in a dungeon after two keys", async () => {
  await using game = launch(["--seed", "newcomer"]);
  await game.waitFor("Press [>] to walk to a dungeon");
  game.send(">");
  await game.waitFor(/Enter go into the \w+ \(shuts the \w+\)/);
  game.send("\r");
  await game.waitFor(/Floor 1\/.*Turn 6\b/);
});

test("a step at a hole and an Enter typed ahead leave the question up", async () => {
  await using game = await resume(stage("#####\n#@O.#\n#####").game);
  game.send("l\r");
  await game.waitFor("Jump down to the next floor?");
  expect(game.line(0)).toContain("Floor 1/2");
  game.send("\x1b");
  await game.waitFor(() => game.line(23).endsWith("help"));
  game.send("l");
  await game.waitFor("Jump down to the next floor?");
  game.send("\r");
  await game.waitFor("Floor 2/2");
});
