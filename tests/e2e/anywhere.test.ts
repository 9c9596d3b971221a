import { expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "../support/pty";
import { mapRows, playTurns, resume } from "../support/resume";
import { stage } from "../support/stage";

const twoRooms = () => stage("###########\n#....#....#\n#.@..+..>.#\n#....#....#\n###########").game;

test.each([
  ["xterm-256color", {}, 256],
  ["xterm", {}, 16],
  ["linux", {}, 16],
  ["screen", {}, 8],
  ["no-such-terminal", {}, 8],
  ["xterm-256color", { NO_COLOR: "1" }, 0],
])("under %s %j remembered tiles are legible and unlike lit ones", async (term, env, colours) => {
  await using game = await resume(twoRooms(), [], { env: { TERM: term, ...env } });
  await playTurns(game, ["\x1b[C", "\x1bOC", "6", "l", "\x1b[5~"]);
  const [remembered, lit, stairs] = [game.cell(4, 2), game.cell(8, 2), game.cell(8, 3)];
  expect([remembered.char, lit.char, stairs.char]).toEqual([".", ".", "▼"]);
  expect(remembered).not.toEqual(lit);
  expect(stairs).toMatchObject({ fg: { 0: -1, 8: 3, 256: 226 }[colours] ?? 11, bold: true });
  if (colours > 0) expect(remembered.fg).not.toBe(remembered.bg);
  for (let y = 0; y < 24; y++) {
    for (let x = 0; x < 80; x++) expect(Math.max(game.cell(x, y).fg, game.cell(x, y).bg)).toBeLessThan(colours);
  }
});

test.each([
  [[], { LANG: "C" }],
  [[], { LC_ALL: "POSIX" }],
  [["--ascii"], {}],
])("%j %j draws in ASCII alone", async (args, env) => {
  await using game = await resume(twoRooms(), args, { env });
  await playTurns(game, "l6l6");
  expect(mapRows(game)[2]).toBe("#....'@.>.#");
  game.send("?ll");
  await game.waitFor("[Map]");
  expect([...game.output()].filter((character) => character > "~")).toEqual([]);
});

test.each([
  ["Q", "Q"],
  ["Ctrl-C", "\x03"],
  ["SIGTERM", undefined],
])("%s leaves the terminal as it was found", async (_, key) => {
  await using game = launch(["--seed", "leaving"]);
  await game.waitFor("HP 20/20");
  expect(game.restored()).toBe(false);
  if (key) game.send(key);
  else game.kill("SIGTERM");
  expect(await game.exited).toBe(0);
  expect(game.restored()).toBe(true);
});

test.each([
  ["mouse = false", {}, "\x1b[?1007s\x1b[?1007l"],
  ["", { TERM: "screen", STY: "1.pts" }, "\x1bP\x1b[?1007s\x1b[?1007l\x1b\\"],
])("with %j under %j the wheel is kept from sending arrows, until the game ends", async (settings, env, codes) => {
  await using first = launch(["--version"]);
  const file = join(first.home, "config.toml");
  writeFileSync(file, settings);
  await using game = launch(["--config", file], { env });
  await game.waitFor("HP 20/20");
  expect(game.output()).toContain(codes);
  expect(game.output()).not.toContain("?1007r");
  game.send("Q");
  await game.exited;
  expect(game.output()).toContain("?1007r");
});

test("a blow is animated through to the picture at rest", async () => {
  await using game = await resume(stage("######\n#....#\n#.@H.#\n######", { asleep: true }).game);
  game.send("l");
  await game.waitFor(/^#.*-\d/m);
  await game.waitFor(() => !/^#.*-\d.*│/m.test(game.screen()));
  await playTurns(game, "h");
  expect(game.screen()).not.toMatch(/^#.*-\d.*│/m);
});

test("a closed terminal ends the process", async () => {
  await using game = launch([]);
  await game.waitFor("HP 20/20");
  game.hangUp();
  expect(await game.exited).toBe(0);
});

test("a dumb terminal is refused in a sentence", async () => {
  await using game = launch([], { env: { TERM: "dumb" } });
  expect(await game.exited).toBe(1);
  expect(game.screen()).toContain("TERM=dumb");
});

test("a seed's control codes never reach the terminal", async () => {
  await using game = launch(["--seed", "a\x1b]0;x\x07\x1b[2Jb"]);
  await game.waitFor("HP 20/20");
  game.send("S");
  await game.waitFor("seed a?]0;x??[2jb");
  expect(game.output()).not.toContain("\x07");
});
