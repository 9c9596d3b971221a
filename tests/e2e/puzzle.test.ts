import { afterAll, expect, test } from "bun:test";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "../support/pty";

const folder = mkdtempSync(join(tmpdir(), "hollowdeep-puzzle-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function puzzle(...args: string[]) {
  const main = join(import.meta.dir, "../../src/main.ts");
  const { stdout, stderr, exitCode } = Bun.spawnSync([process.execPath, main, "puzzle", ...args], { cwd: folder });
  return { out: stdout.toString(), error: stderr.toString(), status: exitCode };
}

function written(name: string, text: string | Buffer): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test("the list has a line of JSON for each puzzle", () => {
  const lines = puzzle("--json")
    .out.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual({ id: "first-drop", name: "Your first trap", floors: 2, par: 6, lesson: true });
});

test("the keys of --solve --json solve a lesson, Enter plays the next, and R starts that again", async () => {
  const solution = JSON.parse(puzzle("shove", "--solve", "--json").out);
  expect(solution).toEqual({ id: "shove", turns: 2, keys: ["l", "s", "l"], words: expect.any(Array) });
  await using game = launch(["puzzle", "shove"]);
  const screens = ["Lesson 6/8", "Turn 1", "Shove which way?", "Solved", "Lesson 7/8", "Turn 1"];
  for (const [index, key] of [...solution.keys, "\r", ".", "R"].entries()) {
    await game.waitFor(screens[index] ?? "");
    game.send(key);
  }
  await game.waitFor("Turn 0");
});

test("--solve says each move in keys and in words", () => {
  expect(puzzle("shove", "--solve").out).toMatch(/\n {3}1 {2}l {4}step east\n {3}2 {2}s l {2}shove the \w+/);
});

test("a file's text stays text, on the screen and in errors", async () => {
  const map = "floor:\r\n#####\r\n#@.r#\r\n#####\r\n";
  const file = written("loud.txt", `\ufeffname: A\x1b[2Jb\r\nabout: Red\x1b[31m\x07\r\n${map}`);
  await using game = launch(["puzzle", file]);
  await game.waitFor("Red?[31m?");
  expect(game.line(0)).toContain("A?[2Jb");
  expect(puzzle(written("bad.txt", `hero: \x1b[2J\n${map}`))).toMatchObject({
    status: 1,
    error: expect.stringContaining('bad.txt: line 1: there is no hero "?[2J".'),
  });
});

test("a file in UTF-16 is read by its mark", () => {
  const file = written("wide.txt", Buffer.from("\ufeffname: Café\r\nfloor:\r\n####\r\n#@r#\r\n####", "utf16le"));
  expect(JSON.parse(puzzle(file, "--json").out).name).toBe("Café");
});

test("a wrong id, a file that is too large and a puzzle with no solution each get their cause", () => {
  expect(puzzle("frist-drop")).toMatchObject({
    status: 2,
    error: expect.stringContaining("The nearest is first-drop"),
  });
  expect(puzzle(written("big.txt", " ".repeat(17_000))).error).toContain("larger than the limit of 16 KB");
  expect(puzzle(written("shut.txt", "floor:\n#####\n#@#r#\n#####"), "--solve")).toMatchObject({
    status: 1,
    error: expect.stringContaining("shut has no solution"),
  });
});
