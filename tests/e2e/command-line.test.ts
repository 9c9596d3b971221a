import { expect, test } from "bun:test";
import { join } from "node:path";
import { version } from "../../package.json";
import { STYLES } from "../../src/auto/bots/bot";
import { HERO_IDS } from "../../src/content/heroes";

const MAIN = join(import.meta.dir, "../../src/main.ts");

function call(...args: string[]) {
  const { exitCode, stdout, stderr } = Bun.spawnSync([process.execPath, MAIN, ...args], {
    env: { LANG: "C.UTF-8", HOME: "/nonexistent" },
  });
  return { status: exitCode, out: stdout.toString(), error: stderr.toString() };
}

test("--help and --version need no terminal", () => {
  expect(call("--help")).toMatchObject({ status: 0, out: expect.stringContaining("--seed TEXT"), error: "" });
  expect(call("--version")).toEqual({ status: 0, out: `hollowdeep ${version}\n`, error: "" });
});

test("--help names every hero and every style of bot, within 80 columns", () => {
  const { out } = call("--help");
  expect([...HERO_IDS, ...STYLES].filter((word) => !out.split(/\W+/).includes(word))).toEqual([]);
  expect(out.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test("playing without a terminal is refused with status 1", () => {
  expect(call()).toMatchObject({ status: 1, out: "", error: expect.stringContaining("not a terminal") });
});

test.each([
  [["--sede", "x"], "The nearest is --seed"],
  [["-x"], 'There is no flag "-x"'],
  [["scroes"], "The nearest is scores"],
  [["--seed"], "--seed needs a value"],
  [["--seed", "--new"], "--seed needs a value"],
  [["--seed", "  "], "The seed is empty"],
  [["--seed", "x".repeat(5000)], "at most 200"],
  [["--seed", "a", "b"], "one word too many"],
  [["--seed", "a", "--daily"], "Give one of them"],
  [["--new=yes"], "takes no value"],
  [["--start", "barrow:0"], "Add --wizard"],
  [["--no-monsters"], "Add --wizard"],
  [["--wizard", "--start", "moon:0"], "The zones are heath,"],
  [["--wizard", "--start", "barrow"], "such as --start barrow:1"],
  [["--wizard", "--start", "barrow:-1"], "a depth from 0"],
  [["--wizard", "--start", "barrow:2"], "Its depths are: 0, 1."],
  [["--hero", "wizard"], "The heroes are warden,"],
  [["bot", "--difficulty", "11"], "from 0 to 10"],
  [["--json"], "does not go with playing"],
  [["map"], "Add --seed"],
  [["map", "--seed", "a", "--count", "0"], "from 1 to 100000"],
  [["bot", "--style", "brave"], "The styles are careful,"],
  [["replay"], "replay needs a file"],
  [["--\x1b[2J"], '"--?[2J"'],
])("%j is a wrong call, told in one line", (args, says) => {
  const { status, out, error } = call(...args);
  expect(error).toContain(says);
  expect([status, out, error.trimEnd().split("\n").length]).toEqual([2, "", 1]);
});

test("codex prints each entry of its JSON, and each master's own powers", () => {
  const lists = JSON.parse(call("codex", "--json").out);
  const text = call("codex").out.replace(/\s+/g, " ");
  for (const key of [
    "heroes",
    "difficulties",
    "bosses",
    "keepers",
    "monsters",
    "items",
    "relics",
    "setPieces",
    "omens",
  ]) {
    expect(lists[key].length).toBeGreaterThan(1);
    for (const { id, about } of lists[key]) for (const part of [`(${id})`, about]) expect(text).toContain(part);
  }
  expect(lists.bosses.map(({ facts }) => facts.includes("Kiln, fumes"))).toEqual([false, true]);
});

test("map --json prints a line for each world, with every glyph in its legend", () => {
  const worlds = call("map", "--seed", " Abc ", "--count", "2", "--json")
    .out.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(worlds.map((world) => world.seed)).toEqual(["abc-1", "abc-2"]);
  expect(JSON.parse(call("map", "--seed", "ABC-2", "--json").out)).toEqual(worlds[1]);
  const [{ zones, legend }] = worlds;
  expect(zones.map((zone) => zone.kind).join()).toBe("overworld,minor,minor,minor,minor,minor,boss");
  expect(legend["#"]).toEqual({ name: "wall", walkable: false, hazard: false });
  expect([zones.map(({ beneath }) => beneath.length).join(), Array.isArray(worlds[0].omens)]).toEqual([
    "2,1,1,2,1,1,0",
    true,
  ]);
  for (const { rows } of zones.flatMap((zone) => zone.floors)) {
    expect([rows.length, ...new Set(rows.map((row) => row.length))]).toEqual([18, 56]);
    expect([...rows.join("")].filter((glyph) => !legend[glyph])).toEqual([]);
  }
  const [top, below] = zones.find((zone) => zone.id === "barrow").floors;
  expect(top.rows[top.stairsDown.y][top.stairsDown.x]).toBe("▼");
  expect([top.stairsUp, below.stairsUp]).toEqual([undefined, below.entry]);
  expect(Object.keys(top.monsters[0])).toEqual(["kind", "tier", "x", "y"]);
  expect(below.monsters.filter(({ keeper }) => keeper).map(({ kind }) => kind)).toEqual(["sexton"]);
  expect(below.setPieces).toContain("graves");
  const floors = worlds.flatMap((world) => world.zones.flatMap((zone) => zone.floors));
  expect(Object.keys(floors.find((floor) => floor.vaults).vaults[0])).toEqual(["x", "y", "width", "height"]);
});

test("map shows the master that the seed chooses", () => {
  expect(call("map", "--seed", "clay", "--json").out).toContain('"kind":"moulder"');
});

test("map prints every floor as text, and a seed may begin with a dash", () => {
  const { status, out } = call("map", "--seed", "-5", "--ascii");
  expect([status, out.split("\n")[0]]).toEqual([0, "Seed: -5"]);
  expect(out).toContain("The Barrow (barrow:1), floor 2/2");
  expect(out).toMatch(/^[ -~\n]*$/);
});
