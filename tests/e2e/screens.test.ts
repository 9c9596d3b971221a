import { expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch, type Program } from "../support/pty";
import { click, hover, mapRows, playTurns, resume } from "../support/resume";
import { stage } from "../support/stage";

const HALL = `
  ############
  #..........#
  #.@........#
  #..........#
  ############`;

async function closes(game: Program, title: string) {
  game.send("\x1b");
  await game.waitFor(() => !game.screen().includes(title));
}

const SCREENS = [
  ["?", "[Keys]"],
  ["?l", "[Rules]"],
  ["?ll", "[Map]"],
  ["?hh", "[Monsters]"],
  ["?h", "[Items]"],
  ["i", "Pack 1/6"],
  ["d", "Put down what?"],
  ["m", "Atlas: seals 0/3"],
  ["p", "Messages"],
  ["s", "Shove which way?"],
  ["x", "move the cursor"],
  ["ih", "Choose a monster in sight"],
];

test("each screen opens, survives a resize and closes with Esc", async () => {
  await using game = await resume(stage(HALL, { pack: ["hook"] }).game);
  for (const [keys, title] of SCREENS) {
    game.send(keys);
    await game.waitFor(title);
    game.resize(120, 40);
    // A frame may arrive in pieces, so this waits for its last row too.
    await game.waitFor(
      () => /The Barrow.*Turn 0 +Z floor$/.test(game.line(0)) && game.screen().includes(title) && game.line(39) !== "",
    );
    await closes(game, title);
    game.resize(80, 24);
    await game.waitFor(() => game.line(0).endsWith("Turn 0") && game.line(23).endsWith("help"));
  }
});

test("the pointer describes a tile and shows the way, and a click walks there", async () => {
  await using game = await resume(stage(HALL).game);
  game.send(hover(7, 3));
  await game.waitFor("Ground, 5 east.");
  expect(mapRows(game)[2]).toBe("#.@•••••...#");
  game.send(click(7, 3));
  await game.waitFor("You arrive.");
  expect(game.cursor()).toEqual({ x: 7, y: 3 });
});

test("the mouse chooses from a menu and aims", async () => {
  await using game = await resume(stage("#########\n#@..O.r.#\n#########", { pack: ["draught", "hook"] }).game);
  game.send("i");
  await game.waitFor("Pack 2/6");
  game.send(
    click(
      30,
      game
        .screen()
        .split("\n")
        .findIndex((line) => line.includes("h  hook")),
    ),
  );
  await game.waitFor("The rat falls. Below: the rat dies of the fall.");
  game.send(click(6, 2));
  await game.waitFor("The rat falls out of sight.");
  await game.waitFor("rat waiting");
});

test("a terminal that is too small says what it needs, ignores moves, and carries on", async () => {
  await using game = await resume(stage(HALL).game);
  game.resize(60, 20);
  await game.waitFor("needs 80x24; this terminal is 60x20");
  // Keys and a resize reach the game by different roads. Ctrl-Z follows the keys, and its redraw shows that they were read.
  const clears = () => game.output().split("\x1b[?1049h").length;
  const before = clears();
  game.send("lll\x1a");
  await game.waitFor(() => clears() > before && game.screen().includes("60x20"));
  game.resize(80, 24);
  await game.waitFor("HP 20/20");
  await playTurns(game, "j");
  expect(game.cursor()).toEqual({ x: 2, y: 4 });
});

test("pasted text is not played", async () => {
  await using game = await resume(stage(HALL).game);
  game.send("\x1b[200~lllQ\r\x1b[201~");
  await game.waitFor("Pasted text is ignored.");
  expect(game.line(0)).toEndWith("Turn 0");
});

test("after a death: the cause, the last turns, the card and a new run", async () => {
  await using game = await resume(stage("#####\n#@.B#\n#####", { health: 1 }).game);
  await playTurns(game, ".");
  game.send("5");
  await game.waitFor("That would kill you.");
  game.send("\r");
  await game.waitFor("You died");
  expect(game.screen()).toContain("Killed by a bull on floor 1 of the Barrow.");
  expect(game.screen()).toMatch(/Turns +2\b.*Seed +stage/s);

  game.send("v");
  await game.waitFor("step (2 of 3)");
  expect(mapRows(game)[1]).toBe("#@!B#");
  await closes(game, "step (");
  game.send("c");
  await game.waitFor("Try it: hollowdeep --seed stage");
  await closes(game, "Your card");
  game.send("\r");
  await game.waitFor("The Heath");
  expect(game.line(0)).toEndWith("Turn 0");
});

test("practice starts the floor again and is never scored; the card is printed on the way out", async () => {
  const run = stage("#####\n#.@.#\n#####", { health: 1, under: { "@": ">" }, below: "####\n#<r#\n####" });
  await using game = await resume(run.game);
  const die = async () => {
    game.send(".");
    await game.waitFor("That would kill you.");
    game.send("\r");
    await game.waitFor("You died");
  };
  await playTurns(game, "\r");
  await die();
  game.send("p");
  await game.waitFor("Practice: not scored");
  expect(game.line(0)).toMatch(/Floor 2\/2.*Turn 1$/);
  await die();
  expect(readFileSync(join(game.dataDir, "xlogfile"), "utf8").trim().split("\n")).toHaveLength(1);
  game.send("Q");
  expect(await game.exited).toBe(0);
  expect(game.screen()).toContain("Hollowdeep: Killed by a rat on floor 2 of the Barrow.");
});

test("a death's way out is found, read aloud and played, and that is not scored", async () => {
  await using game = await resume(stage("######\n#@VO.#\n######", { health: 1 }).game, ["--screen-reader"]);
  for (const [key, words] of [
    [".", "That would kill you."],
    ["\r", "One turn earlier: shove the wight down the hole. That wins the fight."],
    ["w", "Way out: shove the wight down the hole [s] [Right]."],
    ["sl", "That was the way out"],
  ]) {
    game.send(key);
    await game.waitFor(words);
  }
  expect(readFileSync(join(game.dataDir, "xlogfile"), "utf8").trim().split("\n")).toHaveLength(1);
});

test("rebound keys are the ones that play and the ones that are shown", async () => {
  await using first = launch(["config"]);
  expect(await first.exited).toBe(0);
  const file = join(first.home, "keys.toml");
  writeFileSync(file, '[keys]\nhelp = "f1"\nwait = "z"\n');
  await using game = await resume(stage(HALL).game, ["--config", file]);
  expect(game.line(23)).toEndWith("F1 help");
  await playTurns(game, "z");
  game.send("\x1bOP");
  await game.waitFor(/z +wait a turn/);
  expect(readFileSync(file, "utf8")).toBe('[keys]\nhelp = "f1"\nwait = "z"\n');
});

test("the screen reader gets plain lines, and lists by direction and distance", async () => {
  const fight = stage("##########\n#@.*..>.r#\n##########", { items: ["bomb"], asleep: true });
  await using game = await resume(fight.game, ["--screen-reader"]);
  for (const [key, line] of [
    ["E", "Stairs down, 5 east."],
    ["I", "Bomb, 2 east."],
    ["A", "Ground: east."],
    ["l", "Rat 3/3, 6 east, asleep."],
  ]) {
    game.send(key);
    await game.waitFor(line);
  }
  expect(game.output().split("HP 20/20.")).toHaveLength(2);
  expect(game.output().replace("\x1b[?2004h", "")).not.toContain("\x1b");
});
