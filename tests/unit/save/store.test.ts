import { expect, spyOn, test } from "bun:test";
import {
  closeSync,
  cpSync,
  existsSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import * as os from "node:os";
import { join } from "node:path";
import { SaveSlot } from "../../../src/app/save-slot";
import { archiveIn } from "../../../src/cli/disk";
import { defaultDataDir, neededDataDir } from "../../../src/cli/folders";
import * as libc from "../../../src/cli/libc";
import { loadSettings } from "../../../src/cli/settings-file";
import { Game } from "../../../src/game/game";
import { SaveError } from "../../../src/save/files/errors";
import { decodeSave } from "../../../src/save/run/decode";
import { RunStore } from "../../../src/save/store";
import { DEFAULT_PREFERENCES } from "../../../src/ui/preferences";
import { forgedSave, Rig, WAIT } from "./rig";

const turnOf = (path: string) => decodeSave(readFileSync(path)).run.turn;

test("the data folder follows XDG, which ignores a relative path", () => {
  expect(defaultDataDir({ XDG_DATA_HOME: "/data", HOME: "/me" })).toBe("/data/hollowdeep");
  expect(defaultDataDir({ XDG_DATA_HOME: "data", HOME: "/me" })).toBe("/me/.local/share/hollowdeep");
});

test("with no home at all, only what needs a data folder is refused, and told the way out", () => {
  using _ = spyOn(os, "homedir").mockImplementation(() => {
    throw new Error("ENOENT");
  });
  expect(loadSettings(undefined, {})).toBe(DEFAULT_PREFERENCES);
  expect(() => neededDataDir(defaultDataDir({}))).toThrow("Give --data-dir DIR");
  expect(defaultDataDir({ XDG_DATA_HOME: "/data" })).toBe("/data/hollowdeep");
});

test("a run comes back as it was left, with its journal and its commands", () => {
  using rig = new Rig();
  expect(rig.open().load()).toBeUndefined();
  rig.journal = { messages: [{ text: "Hello.", tone: "good", turn: 0, count: 2 }], met: ["bull"], taught: ["shove"] };
  const hash = rig.start().wait(3).game.hash();
  expect(rig.resume()).toMatchObject({ journal: rig.journal, notice: undefined });
  expect(rig.game.hash()).toBe(hash);
  expect(rig.wait(2).commands()).toEqual(Array(5).fill(WAIT));
});

test("keys that arrive together share one write, and the copy before it is kept", () => {
  using rig = new Rig();
  rig.start().wait(1).play(WAIT, WAIT, WAIT);
  expect([turnOf(rig.path("save/run.previous")), turnOf(rig.path("save/run.save"))]).toEqual([1, 4]);
});

test("nothing is written when nothing has changed, or for a run that is only looked at", () => {
  using rig = new Rig();
  const before = rig.start().wait(2).contents();
  expect(rig.save().contents()).toEqual(before);
  rig.store.close();
  const closed = rig.contents();
  rig.resume();
  rig.store.close();
  expect(rig.contents()).toEqual(closed);
});

test("a frozen floor is not packed again", () => {
  using rig = new Rig();
  rig.start({ seed: "frozen", start: { zone: "boss", depth: 0 } });
  const stringify = spyOn(JSON, "stringify");
  rig.wait(1);
  const packed = stringify.mock.results.map(({ value }) => String(value));
  stringify.mockRestore();
  expect(rig.game.snapshot().floors.length).toBeGreaterThan(1);
  expect(packed.filter((text) => text.includes('"tiles"'))).toHaveLength(1);
});

test("closing saves commands that had no frame yet", () => {
  using rig = new Rig();
  rig.start().game.step(WAIT);
  rig.store.record(WAIT);
  expect(rig.resume()?.game.run.turn).toBe(1);
});

test("a new run cannot be begun over one in progress", () => {
  using rig = new Rig();
  rig.start().wait(2);
  expect(() => rig.open().begin(new Game({ seed: "other" }))).toThrow("in progress");
  expect(rig.resume()?.game.run.turn).toBe(2);
});

test("a second copy is refused until the first has closed", () => {
  using rig = new Rig();
  rig.start();
  expect(() => new RunStore(archiveIn(rig.dir))).toThrow(/already running.*--data-dir/);
  expect(rig.resume()).toBeDefined();
});

test("a damaged save falls back, says so, and is kept", () => {
  using rig = new Rig();
  rig.start().wait(3).store.close();
  writeFileSync(rig.path("save/run.save"), "ruined");
  const { notice = "" } = rig.resume() ?? {};
  expect(notice).toMatch(/damaged.*previous copy, of turn 2/);
  rig.wait(3).finish();
  expect(readFileSync(rig.path(/save\/\S+\d/.exec(notice)?.[0] ?? ""), "utf8")).toBe("ruined");
});

test("a kill between the two renames loses nothing, and one during the write is ignored", () => {
  using rig = new Rig();
  rig.start().wait(3).store.close();
  renameSync(rig.path("save/run.save"), rig.path("save/run.next"));
  expect(rig.resume()).toMatchObject({ notice: undefined });
  expect(rig.game.run.turn).toBe(3);
  rig.wait(1).store.close();
  writeFileSync(rig.path("save/run.next"), "hollowdeep sa");
  expect(rig.resume()).toMatchObject({ notice: undefined });
  expect(rig.game.run.turn).toBe(4);
});

test("a power cut that empties every unsynced file leaves the synced copy", async () => {
  using rig = new Rig(1);
  using after = new Rig();
  rig.start().wait(3);
  expect(existsSync(rig.path("save/run.synced"))).toBe(false);
  while (!existsSync(rig.path("save/run.synced"))) await new Promise(setImmediate);
  const syncedReplay = statSync(rig.replay).size;
  rig.wait(2);
  cpSync(rig.dir, after.dir, { recursive: true });
  for (const name of ["run.save", "run.previous"]) writeFileSync(after.path("save", name), "");
  writeFileSync(after.replay, readFileSync(after.replay).fill(0, syncedReplay));
  expect(after.resume()?.notice).toContain("turn 3");
  expect(after.commands()).toHaveLength(3);
});

const game = new Game({ seed: "refused" });
test.each([
  ["of a newer format", Buffer.from("hollowdeep save 999\nwho knows"), /newer release.*Upgrade/, true],
  ["under newer rules", forgedSave(game, (save) => save.rules++), /newer release/, true],
  ["of another kind", Buffer.from("#!/bin/sh\n"), /not a Hollowdeep save/, false],
  ["that is empty", Buffer.alloc(0), /is empty/, false],
  ["that is huge", Buffer.alloc(2 ** 21), /larger than the limit/, false],
  ["with no player", forgedSave(game, (save) => (save.run.floors[0].entities = [])), /no player/, false],
])("a save %s is refused and never touched", (_, bytes, message, withSpares) => {
  using rig = new Rig();
  rig.start().wait(1).store.close();
  if (!withSpares) for (const name of ["run.previous", "run.synced"]) rmSync(rig.path("save", name));
  writeFileSync(rig.path("save/run.save"), bytes);
  const before = rig.contents();
  for (const expected of [SaveError, message, join(rig.dir, "save/run.save"), "To start afresh"]) {
    expect(() => rig.resume()).toThrow(expected);
  }
  expect(() => rig.store.begin(game)).toThrow(SaveError);
  rig.save().finish();
  rig.store.close();
  expect(rig.contents()).toEqual(before);
});

function crashed(rig: Rig) {
  rig.store.close();
  const slot = new SaveSlot(archiveIn(rig.dir));
  slot.open();
  slot.step(slot.run, WAIT);
  const good = slot.run.game.hash();
  using _ = spyOn(slot.run.game, "step").mockImplementation(() => {
    throw new Error("boom");
  });
  expect(() => slot.step(slot.run, WAIT)).toThrow("boom");
  const report = readFileSync(slot.reportCrash(new Error("boom"), "a test") ?? "", "utf8");
  slot.store.close();
  const { start, commands } = JSON.parse(report.trimEnd().split("\n").at(-1) ?? "");
  const again = new Game(start);
  for (const command of commands.slice(0, -1)) again.step(command);
  expect([again.hash(), rig.resume()?.game.hash()]).toEqual([good, good]);
  return { report, commands };
}

test("a step that throws leaves the last good save, and a report that reproduces it", () => {
  using rig = new Rig();
  const { report, commands } = crashed(rig.start({ seed: "crash\x9b" }).wait(2));
  expect(report).toMatch(/boom.*Seed: crash\\u\{9b\}/s);
  expect(commands).toEqual(Array(4).fill(WAIT));
});

test("without the replay, the report starts from the save", () => {
  using rig = new Rig();
  rig.start().wait(2).store.close();
  rmSync(rig.replay);
  expect(crashed(rig).commands).toEqual([WAIT, WAIT]);
});

test("where there is no flock, a second copy is still refused, and a kill frees the folder", async () => {
  using rig = new Rig();
  const disk = JSON.stringify(join(import.meta.dir, "../../../src/cli/disk.ts"));
  const hold = `const lock = new (await import(${disk})).Disk(process.argv[1]).lock(""); lock.take(); console.log("held"); setInterval(() => lock, 1e6);`;
  await using first = Bun.spawn([process.execPath, "-e", hold, rig.dir]);
  await first.stdout.getReader().read();
  using _ = spyOn(libc, "findFlock").mockReturnValue(undefined);
  expect(() => rig.open()).toThrow("already running");
  first.kill("SIGKILL");
  await first.exited;
  expect(rig.start().wait(1).store.problem).toBeUndefined();
});

test.if(libc.findFlock() !== undefined)(
  "a copy that takes only flock, as release 2.0.0 does, is seen and kept out",
  () => {
    using rig = new Rig();
    rig.start();
    const folder = openSync(rig.dir, "r");
    const take = () => libc.findFlock()(folder, 2 | 4);
    expect(take()).toBe(-1);
    rig.store.close();
    expect(take()).toBe(0);
    expect(() => rig.open()).toThrow("already running");
    closeSync(folder);
  },
);
