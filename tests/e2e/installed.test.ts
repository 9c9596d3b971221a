import { afterAll, expect, test } from "bun:test";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { bundleOf, CHECKOUT, installTarball, runIn } from "../support/install";
import { launch } from "../support/pty";
import { playTurns } from "../support/resume";

const folder = mkdtempSync(join(tmpdir(), "hollowdeep-install-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** Plays, quits and resumes from a folder whose bunfig.toml and .env would both show if they were read. */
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
  expect(existsSync(join(cwd, "preloaded"))).toBe(false);
  const old = join(CHECKOUT, "tests/compat/v1/won.replay");
  const { stdout } = Bun.spawnSync([program, "replay", old, "--verify"], { cwd, env: { PATH: path } });
  expect(stdout.toString()).toStartWith("Verified");
}

test("the tarball installs a command that plays from its sources, and from then on from a bundle", async () => {
  const program = installTarball(folder);
  const bin = join(folder, "bin");
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, "bun"));
  await playsFromAnywhere(program, bin);
  await bundleOf(program);
  rmSync(join(folder, "prefix/node_modules/hollowdeep/src/cli"), { recursive: true });
  await playsFromAnywhere(program, bin);
}, 120_000);

test("the single executable needs neither Bun nor node_modules", async () => {
  runIn(CHECKOUT, process.execPath, "run", "binary");
  const program = join(folder, "alone/hollowdeep");
  mkdirSync(dirname(program));
  copyFileSync(join(CHECKOUT, "dist/hollowdeep"), program);
  await playsFromAnywhere(program, "/nonexistent");
}, 120_000);
