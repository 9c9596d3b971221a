import { afterAll, beforeAll, expect, test } from "bun:test";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dependencies } from "../../package.json";
import { buildExecutable } from "../support/binaries";
import { CHECKOUT, installTarball } from "../support/install";
import { launch } from "../support/pty";
import { playTurns } from "../support/resume";

const folder = mkdtempSync(join(tmpdir(), "hollowdeep-install-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const DIGITS = { h: "4", j: "2", k: "8", l: "6", y: "7", u: "9", b: "1", n: "3" };
const modules = join(folder, "prefix/node_modules");
let command: string;

/** The installed blessed notes each `draw` that `render` calls. Both packages are made with it. */
beforeAll(() => {
  command = installTarball(folder);
  const screen = join(modules, "blessed/lib/widgets/screen.js");
  const source = readFileSync(screen, "utf8");
  // It may be a link into Bun's cache.
  rmSync(screen);
  const spy = `const { draw } = Screen.prototype;
    Screen.prototype.draw = function (start, end) {
      draw.call(this, start, end);
      const parts = this.children.map((child) => child.name).join(" ");
      const top = this.olines[0].map((cell) => cell[1]).join("");
      if (this._borderStops) fs.appendFileSync("drawn", parts + top + "\\n");
    };`;
  writeFileSync(screen, source + spy);
}, 120_000);

/** Plays, resumes, solves a puzzle and verifies, from a folder whose bunfig.toml and .env would show if they were read. */
async function playsFromAnywhere(program: string, path: string) {
  const cwd = mkdtempSync(join(folder, "cwd-"));
  writeFileSync(join(cwd, "bunfig.toml"), 'preload = ["./preload.js"]\n');
  writeFileSync(join(cwd, "preload.js"), 'require("fs").writeFileSync("preloaded", "");\n');
  writeFileSync(join(cwd, ".env"), "NO_COLOR=1\n");
  for (const turn of [0, 3]) {
    await using game = launch(["--data-dir", "data"], { command: [program], cwd, env: { PATH: path } });
    await game.waitFor("? help");
    expect(game.line(0)).toEndWith(`Turn ${turn}`);
    expect(game.cell(1, 0).fg).not.toBe(-1);
    await playTurns(game, "l6h");
    game.send("Q");
    expect(await game.exited).toBe(0);
  }
  expect(readFileSync(join(cwd, "drawn"), "utf8")).toMatch(/header.* map .*sidebar.* hints .*log.*Turn 6/);
  expect(existsSync(join(cwd, "preloaded"))).toBe(false);

  await using puzzle = launch(["puzzle", "strike", "--data-dir", "data"], {
    command: [program],
    cwd,
    env: { PATH: path },
  });
  const solution = Bun.spawnSync([program, "puzzle", "strike", "--solve", "--json"], { cwd, env: { PATH: path } });
  await puzzle.waitFor("Turn 0");
  // Two keys for each direction, by turns, so that they are not taken for a held key.
  const keys = JSON.parse(solution.stdout.toString()).keys.map((key, turn) => (turn % 2 ? (DIGITS[key] ?? key) : key));
  for (const [turn, key] of keys.entries()) {
    await puzzle.waitFor(`Turn ${turn}`);
    puzzle.send(key);
  }
  await puzzle.waitFor("Solved");

  const old = join(CHECKOUT, "tests/compat/v1.1/won.replay");
  const { stdout } = Bun.spawnSync([program, "replay", old, "--verify"], { cwd, env: { PATH: path } });
  expect(stdout.toString()).toStartWith("Verified");
  const solved = Bun.spawnSync([program, "puzzle", "first-drop", "--solve"], { cwd, env: { PATH: path } });
  expect(solved.stdout.toString()).toStartWith("Your first trap: the shortest solution takes 6 turns.");
}

test("the tarball installs a command that plays, and writes nothing into its package", async () => {
  const bin = join(folder, "bin");
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, "bun"));
  await playsFromAnywhere(command, bin);
  expect(existsSync(join(modules, "hollowdeep/dist"))).toBe(false);
}, 120_000);

test("the single executable needs neither Bun nor node_modules, and carries their notices", async () => {
  const program = join(folder, "alone/hollowdeep");
  await buildExecutable(join(modules, "hollowdeep"), { outfile: program });
  await playsFromAnywhere(program, "/nonexistent");

  const notices = Bun.spawnSync([program, "--notices"]).stdout.toString();
  expect(notices).toContain("JavaScriptCore");
  expect(notices).toContain(readFileSync(join(modules, "rot-js/license.txt"), "utf8").trim());
  for (const name of ["blessed", "valibot", "smol-toml", "@noble/hashes"])
    expect(notices).toContain(`\n${name} ${dependencies[name]}\n`);
}, 120_000);
