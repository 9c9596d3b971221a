import { afterAll, expect, test } from "bun:test";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { originAt } from "../../src/game/game";
import { Timeline } from "../../src/game/timeline";
import { EMPTY_PROFILE, encodeProfile } from "../../src/save/profile/profile";
import { encodeReplay } from "../../src/save/replay/encode";
import { Emulator } from "../support/emulator";
import { launch } from "../support/pty";
import { forgedReplay, Rig, WAIT } from "../unit/save/rig";

const MAIN = join(import.meta.dir, "../../src/main.ts");

const rig = new Rig();
afterAll(() => rig[Symbol.dispose]());

// Long enough on its first floor that the viewer cannot play through it before a test has pressed a key.
const FILE = rig.path("stairs.replay");
const waits = Array(100).fill(WAIT);
const start = { zone: "boss", depth: 1 } as const;
const commands = [...waits, { type: "interact" }, ...waits];
mkdirSync(rig.dir);
writeFileSync(FILE, encodeReplay(Timeline.of(originAt({ seed: "film", noMonsters: true, start }), commands)));

function call(...args: string[]) {
  const { exitCode, stdout, stderr } = Bun.spawnSync([process.execPath, MAIN, "replay", ...args]);
  return { status: exitCode, out: stdout.toString(), error: stderr.toString() };
}

test("the viewer plays, pauses, steps, changes speed and jumps", async () => {
  await using viewer = launch(["replay", FILE]);
  await viewer.waitFor(/Playing [1-9]/);
  const script = [
    [" g", /Turn 0\b.*Paused 0\/201/s],
    ["..", /Turn 2\b.*Paused/s],
    [",", /Turn 1\b.*Paused/s],
    ["n", /Floor 1\/.*Turn 101\b/],
    ["p", /Floor 2\/.*Turn 0\b/],
    ["t15", "Go to turn: 15_"],
    ["0\r", /Turn 150\b.*Paused 150/s],
    ["++", "x4"],
    ["e", /Turn 201\b.*End/s],
    [",, ", /Turn 201\b.*End/s],
  ] as const;
  for (const [keys, expected] of script) {
    viewer.send(keys);
    await viewer.waitFor(expected);
  }
  viewer.send("q");
  expect(await viewer.exited).toBe(0);
  expect(viewer.restored()).toBe(true);
});

test("a small terminal without colour or Unicode still shows the player", async () => {
  await using viewer = launch(["replay", FILE], { cols: 30, rows: 8, env: { TERM: "vt100", LANG: "C" } });
  await viewer.waitFor("@");
  viewer.resize(80, 24);
  await viewer.waitFor(/Turn \d+/);
  expect(viewer.output()).not.toMatch(/[^\0-~]|[[;][34]8;5;/);
});

test("a run played in 24-bit colour is watched as it was seen, or with the player's settings", async () => {
  using played = new Rig();
  const wide = { cols: 160, rows: 48, env: { COLORTERM: "truecolor" } };
  const args = ["--data-dir", played.dir, "--seed", "lit", "--wizard", "--start", "cistern:0", "--no-monsters"];
  await using game = launch(args, wide);
  await game.waitFor(() => game.screen().includes("? help") && game.cursorVisible());
  const { x, y } = game.cursor();
  const [lit, title] = [game.cell(x, y), game.cell(1, 0)];
  game.send("Q");
  await game.exited;
  expect(lit.bg).toBeGreaterThan(255);

  const settings = played.path("settings.toml");
  const watched = async (text: string, env = wide.env) => {
    writeFileSync(settings, text);
    await using viewer = launch(["replay", played.replay, "--config", settings], { ...wide, env });
    await viewer.waitFor(() => viewer.screen().includes("q quit") && viewer.cursorVisible());
    return {
      cell: viewer.cell(viewer.cursor().x, viewer.cursor().y),
      title: viewer.cell(1, 0),
      isAscii: !/[^\0-~]/.test(viewer.screen()),
    };
  };
  expect(await watched("")).toEqual({ cell: lit, title, isAscii: false });
  const lettered = await watched('glyphs = "ascii"');
  expect([lettered.cell.char, lettered.cell.bg > 255, lettered.isAscii]).toEqual(["@", true, true]);
  expect((await watched('palette = "monochrome"')).cell).toMatchObject({ char: "@", fg: -1, bg: -1 });
  // Pictures keep their own colours on a light ground, and words do not.
  expect((await watched('palette = "light"')).title).not.toEqual(title);
  expect((await watched("colours = 256")).cell.fg).toBeWithin(16, 256);
  expect(call(played.replay, "--config", played.path("absent.toml"))).toMatchObject({
    status: 1,
    error: expect.stringContaining("no such file"),
  });
}, 120_000);

test("a played run verifies, and its cast ends on the screen that the player saw", async () => {
  using played = new Rig();
  // Tips, and the sidebar's key to the map, are for the player alone.
  const settings = join(played.root, "settings.toml");
  writeFileSync(settings, "hints = false");
  await using game = launch(["--data-dir", played.dir, "--seed", "cast", "--config", settings], {
    env: { COLORTERM: "truecolor" },
  });
  await game.waitFor("Turn 0");
  game.send("...");
  await game.waitFor((each) => each.line(0).includes("Turn 3"));
  game.send("Q");
  await game.exited;
  const cast = played.path("run.cast");
  expect(call(played.replay, "--verify")).toMatchObject({ status: 0, out: expect.stringContaining("to turn 3") });
  expect(call(played.replay, "--cast", cast).status).toBe(0);

  const [header, ...events] = readFileSync(cast, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(header).toMatchObject({ version: 2, width: 80, height: 24 });
  const [seen, recast] = [new Emulator(), new Emulator()];
  await seen.feed(game.output().slice(0, game.output().lastIndexOf("\x1b[m\x1b[H\x1b[J")));
  for (const [, , output] of events) await recast.feed(output);
  expect(recast.screen()).toContain("Turn 3");
  // The log and the keys on offer were the player's own.
  const rows = (emulator) => emulator.screen().split("\n").slice(0, 19);
  expect(rows(recast)).toEqual(rows(seen));
  const { x, y } = seen.cursor();
  expect([recast.cursor(), recast.cell(x, y)]).toEqual([{ x: 0, y: 23 }, seen.cell(x, y)]);
});

test("a cast takes a range of turns and a size, replaces only a cast, and never goes under another kind's name", () => {
  const [cast, gif] = [rig.path("part.cast"), rig.path("a.GIF")];
  expect(call(FILE, "--cast", cast, "--turns", "7").out).toContain("from turn 7 to turn 7.");
  expect(call(FILE, "--cast", cast, "--turns", "99-102", "--size", "160x48").out).toContain(
    "from turn 99 to turn 102.",
  );
  expect(readFileSync(cast, "utf8")).toStartWith('{"version":2,"width":160,"height":48');
  expect(call(FILE, "--cast", gif)).toMatchObject({ status: 2, error: expect.stringContaining("only an asciicast") });
  expect([existsSync(gif), call(FILE, "--cast", FILE).status]).toEqual([false, 2]);
}, 120_000);

test("what cannot be done is said in a sentence, with status 1", () => {
  const other = rig.path("other.replay");
  writeFileSync(other, forgedReplay([{ type: "sitting", turn: 0, release: "9", rules: 99, options: { seed: "s" } }]));
  const profile = rig.path("profile");
  writeFileSync(profile, encodeProfile(EMPTY_PROFILE));
  const scores = rig.path("scores.txt");
  writeFileSync(scores, "version=2.0.0\tid=1\n");
  const before = [FILE, profile, scores].map((path) => readFileSync(path));
  for (const [args, text] of [
    [[other, "--verify"], "other rules"],
    [[MAIN], "is not a Hollowdeep replay"],
    [[FILE], "not a terminal"],
    [[other], "newer release"],
    [[FILE, "--cast", scores], "would overwrite a file that is not a cast"],
    [[FILE, "--cast", profile], "would overwrite"],
    [[FILE, "--cast", rig.path("late.cast"), "--turns", "300-"], "ends at turn 201"],
  ] as const) {
    expect(call(...args)).toEqual({ status: 1, out: "", error: expect.stringContaining(text) });
  }
  expect([FILE, profile, scores].map((path) => readFileSync(path))).toEqual(before);
});
