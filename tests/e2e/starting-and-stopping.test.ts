import { expect, test } from "bun:test";
import { cpSync, existsSync, mkdirSync, openSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { optionsAfter } from "../../src/app/new-run";
import { parseCall } from "../../src/cli/args/parse";
import { asksForAnother, optionsFor } from "../../src/cli/args/run-options";
import { readReplayFile } from "../../src/cli/disk";
import { startingText } from "../../src/cli/exit";
import { Game } from "../../src/game/game";
import { verifyReplay } from "../../src/save/replay/verify";
import { CHECKOUT } from "../support/install";
import { launch } from "../support/pty";
import { playTurns, resume } from "../support/resume";
import { doomed, Rig } from "../unit/save/rig";

const MAIN = join(CHECKOUT, "src/main.ts");
const REPLAY = join(CHECKOUT, "tests/compat/v1.1/won.replay");

/** Resolves once nothing holds the folder. */
async function unlocked(rig: Rig): Promise<void> {
  for (let looks = 0; ; looks++) {
    try {
      return void rig.open();
    } catch (error) {
      if (looks > 1000) throw error;
      await Bun.sleep(20);
    }
  }
}

/** A shell in which the game was started by `bun start`, played for two turns and stopped with Ctrl-Z. */
async function shellWithStoppedGame(rig: Rig) {
  const env = { PS1: "ready>" };
  const shell = launch([], { command: ["bash", "--norc", "-i"], cwd: CHECKOUT, env });
  await shell.waitFor("ready>");
  shell.send(`${process.execPath} start --data-dir ${rig.dir}\r`);
  await shell.waitFor("Turn 0");
  await playTurns(shell, "..");
  shell.send("\x1a");
  await shell.waitFor(/Stopped.*ready>/s);
  return shell;
}

test.each([
  ["kill %1", "kill %1\r"],
  ["bg, then kill %1", "set -b; bg; wait %1; kill %1\r"],
  ["leaving the shell", "exit\rexit\r"],
  ["closing the window", undefined],
])(
  "after Ctrl-Z, %s ends the game with its run saved and synced",
  async (_, typed) => {
    using rig = new Rig();
    await using shell = await shellWithStoppedGame(rig);
    expect(rig.contents()["save/run.synced"]).toBe(rig.contents()["save/run.save"]);
    if (typed) shell.send(typed);
    else shell.hangUp();
    await unlocked(rig);
    expect(rig.store.load().game.run.turn).toBe(2);
    expect(verifyReplay(readReplayFile(rig.replay)).ok).toBe(true);
  },
  120_000,
);

test("a game started in the background can be killed too", async () => {
  using rig = new Rig();
  await using shell = launch([], { command: ["bash", "--norc", "-i"], env: { PS1: "ready>" } });
  await shell.waitFor("ready>");
  shell.send(`${process.execPath} ${MAIN} --data-dir ${rig.dir} & wait %1\r`);
  await shell.waitFor(/stopped.*ready>/is);
  expect(() => rig.open()).toThrow("already running");
  shell.send("kill %1\r");
  await unlocked(rig);
}, 120_000);

test("a second copy is told how to end a stopped one, and that works", async () => {
  using rig = new Rig();
  await using shell = await shellWithStoppedGame(rig);
  await using second = launch(["--data-dir", rig.dir], { cols: 250 });
  expect(await second.exited).toBe(1);
  expect(second.screen()).toContain("type fg in its shell");
  const [, advice = "kill %1"] = /"(kill .*)"/.exec(second.screen()) ?? [];
  expect(advice !== "kill %1").toBe(process.platform === "linux");
  shell.send(`${advice}\r`);
  await unlocked(rig);
}, 120_000);

test.each(["valibot", "blessed", "rot-js"])("without %s, even --version says to install it", (missing) => {
  using rig = new Rig();
  for (const name of ["src", "package.json"]) cpSync(join(CHECKOUT, name), rig.path(name), { recursive: true });
  mkdirSync(rig.path("node_modules"));
  for (const name of readdirSync(join(CHECKOUT, "node_modules")).filter((each) => each !== missing))
    symlinkSync(join(CHECKOUT, "node_modules", name), rig.path("node_modules", name));
  const { exitCode, stderr } = Bun.spawnSync([process.execPath, "--no-install", rig.path("src/main.ts"), "--version"]);
  expect(stderr.toString()).toStartWith(
    `Hollowdeep needs the package ${missing}, which is missing. Run "bun install" in`,
  );
  expect(exitCode).toBe(1);
});

test("a package that Bun 1.3 fails to fetch is no fault of the game's", () => {
  const error =
    "ResolveMessage: ENOENT while resolving package 'rot-js/lib/fov/recursive-shadowcasting.js' from 'a.ts'";
  expect(startingText(error)).toStartWith('Hollowdeep needs the package rot-js, which is missing. Run "bun install"');
});

test("the run after a wizard's is an ordinary one", async () => {
  const run = doomed().snapshot();
  await using game = await resume(new Game({ ...run, options: { ...run.options, wizard: true, noMonsters: true } }));
  game.send(".");
  await game.waitFor("Do it anyway?");
  game.send("\r");
  await game.waitFor("new run");
  // Another key shows that this Enter is not the last one, still held.
  game.send("~\r");
  await game.waitFor("Turn 0");
  expect(game.line(0)).not.toContain("wizard");
  const start = { zone: "kiln", depth: 0 };
  expect(optionsAfter({ seed: "a", wizard: true, noMonsters: true, start })).toEqual({ seed: expect.any(String) });
});

test.each([
  [["--daily"], {}, false],
  [["--daily", "--new"], {}, true],
  [["--daily", "--wizard"], {}, true],
  [["--daily"], { wizard: true }, true],
  [["--daily"], { seed: "daily-2020-01-01" }, true],
])("%j, with today's run in progress but for %j, asks: %p", (args, change, asks) => {
  const call = parseCall(args);
  expect(asksForAnother(call, { seed: call.seed, ...change })).toBe(asks);
});

test("--daily carries on with today's run", async () => {
  await using game = await resume(new Game(optionsFor(parseCall(["--daily"]))), ["--daily"]);
  await playTurns(game, ".");
  expect(game.screen()).not.toContain("in progress");
});

test("~ is the home folder in every path, unless a folder of that name is already in use", async () => {
  using rig = new Rig();
  const [home, cwd] = [rig.path("home"), rig.path("cwd")];
  for (const folder of [home, cwd]) mkdirSync(folder, { recursive: true });
  cpSync(REPLAY, join(home, "a.replay"));
  await Bun.write(join(home, "a.toml"), "hints = false");
  const call = (...args: string[]) => Bun.spawnSync([process.execPath, MAIN, ...args], { cwd, env: { HOME: home } });
  await using game = launch(["--data-dir=~/saves", "--config=~/a.toml"], { cwd, env: { HOME: home } });
  await game.waitFor("Turn 0");
  call("replay", "~/a.replay", "--cast=~/a.cast", "--turns=0-1");
  call("bot", "--games=1", "--style=bump", "--record=~/bots");
  expect(["saves/save", "a.cast", "bots"].filter((name) => !existsSync(join(home, name)))).toEqual([]);
  expect(call("scores", "--data-dir=~someone/saves").exitCode).toBe(2);
  expect(readdirSync(cwd)).toEqual([]);
  cpSync(join(CHECKOUT, "tests/compat/v1.1/scores"), join(cwd, "~/saves"), { recursive: true });
  expect(call("scores", "--data-dir=~/saves").stdout.toString()).toContain("arena-1");
}, 120_000);

test.each([
  ["config"],
  ["scores"],
  ["--help"],
  ["--version"],
  ["map --seed a"],
  ["bot --games 1 --style bump"],
  ["replay won.replay --verify"],
  ["replay won.replay --cast /dev/null --turns 0-1"],
])(
  "%s fails if its output cannot be written",
  (args) => {
    const { exitCode, stderr } = Bun.spawnSync([process.execPath, MAIN, ...args.split(" ")], {
      cwd: join(REPLAY, ".."),
      env: { HOME: "/nonexistent" },
      stdout: openSync("/dev/full", "w"),
    });
    expect([exitCode, stderr.toString()]).toEqual([1, expect.stringContaining("Standard output could not be written")]);
  },
  120_000,
);

test("the XDG folders that the game makes are private, and a named folder follows the umask", async () => {
  const modeOf = (path: string) => statSync(path).mode & 0o777;
  await using game = launch();
  await game.waitFor("Turn 0");
  await playTurns(game, ".");
  const made = ["data", "data/hollowdeep", "data/hollowdeep/save", "data/hollowdeep/replays"];
  expect(made.map((name) => modeOf(join(game.home, name)))).toEqual(made.map(() => 0o700));
  using rig = new Rig();
  expect(modeOf(rig.start().dir)).toBe(0o777 & ~process.umask());
});
