import { expect, test } from "bun:test";
import { truncateSync, writeFileSync } from "node:fs";
import * as fc from "fast-check";
import { adapt } from "../../../src/cli/commands/replay/adapt";
import { FrameList } from "../../../src/cli/commands/replay/frame-list";
import { LIMITS } from "../../../src/save/files/blocks";
import { decodeReplay, readReplay } from "../../../src/save/replay/decode";
import type { Entry, Shown } from "../../../src/save/replay/format";
import { FrameDiffer, linesOf } from "../../../src/save/replay/frame-diff";
import { recordRun } from "../../../src/save/replay/record-run";
import { verifyReplay } from "../../../src/save/replay/verify";
import { backgroundOf, flagsOf, foregroundOf, Grid, INVERSE, style } from "../../../src/terminal/grid";
import { draw, entriesOf, forgedReplay, Rig, WAIT } from "./rig";

function recorded(): Entry[] {
  using rig = new Rig();
  recordRun(rig.path("new/folder/a"), { seed: "short" }, [WAIT, { type: "drop", slot: 99 }, WAIT, WAIT, WAIT], draw);
  return entriesOf(rig.path("new/folder/a"));
}

const ENTRIES = recorded();
const verdictOn = (entries: readonly unknown[]) => verifyReplay(decodeReplay(forgedReplay(entries)));
const changed = (type: string, turn: number, change: object) =>
  ENTRIES.map((entry) => (entry.type === type && entry.turn >= turn ? { ...entry, ...change } : entry));

test("one replay covers every launch, with a hash for every turn of a burst", () => {
  using rig = new Rig();
  rig.start().wait(2).resume();
  rig.save().play(...Array(10).fill(WAIT));
  rig.finish();
  expect(rig.list("replays")).toHaveLength(1);
  const replay = readReplay(rig.replay);
  expect(replay.frames.map((frame) => frame.turn)).toEqual([0, 1, 2, 2, 12]);
  expect(verifyReplay(replay)).toEqual({ ok: true, text: expect.stringMatching(/13 hashes.*turn 12 \(abandoned/) });
});

test.each([
  ["a wrong hash", changed("hash", 3, { hash: "0" }), "differs at turn 3"],
  ["a refused command", changed("commands", 1, { commands: [{ type: "drop", slot: 99 }] }), "differs at turn 2"],
  ["another seed", changed("sitting", 0, { options: { seed: "else" } }), "differs at turn 0"],
  ["other rules", changed("sitting", 0, { rules: 9999 }), "made under other rules (rules 9999"],
  ["lost commands", ENTRIES.filter((entry) => entry.type !== "commands" || entry.turn < 2), "up to turn 2"],
  ["no hashes", ENTRIES.filter((entry) => entry.type !== "hash"), "no hash"],
])("verifying names %s", (_, entries, text) => {
  expect(verdictOn(entries)).toEqual({ ok: false, text: expect.stringContaining(text) });
});

test("a replay with entries, commands and options from the future can be watched", () => {
  const future = changed("commands", 0, { commands: [{ type: "fly" }] }).map((entry) =>
    entry.type === "sitting" ? { ...entry, rules: 9999, options: { seed: "s", start: "moon" } } : entry,
  );
  const frameList = new FrameList(decodeReplay(forgedReplay([...future, { type: "sound" }])).frames);
  frameList.seek(frameList.last);
  expect(linesOf(frameList.frame)[0]).toContain("Turn 4");
});

test("a run resumed under other rules has no commands to offer", () => {
  using rig = new Rig();
  rig.start().wait(2).store.close();
  writeFileSync(rig.replay, forgedReplay(entriesOf(rig.replay).map((entry) => ({ ...entry, rules: 0 }))));
  rig.resume();
  expect(rig.store.commands()).toBeUndefined();
});

test("files that are too large, of another kind or absent are refused by name", () => {
  using rig = new Rig();
  rig.start();
  expect(() => readReplay(rig.path("save/run.save"))).toThrow("is a Hollowdeep save, not a replay");
  expect(() => readReplay(rig.dir)).toThrow("is a folder");
  expect(() => readReplay("/dev/zero")).toThrow("not an ordinary file");
  expect(() => readReplay(rig.path("no\x1b"))).toThrow("no\\u{1b} does not exist");
  truncateSync(rig.replay, LIMITS.replay.stored + 1);
  expect(() => readReplay(rig.replay)).toThrow("larger than the limit of 32 MB");
  const vast = { type: "frame", turn: 0, ms: 0, size: [1024, 512], strokes: [] };
  expect(() => decodeReplay(forgedReplay([...ENTRIES, ...Array(4000).fill(vast)]))).toThrow("two billion");
});

test("any frames come back exactly, whichever way they are stepped through", () => {
  const stroke = fc.tuple(fc.nat(11), fc.nat(4), fc.constantFrom("ab", "▼", '𝔸"\\', " "), fc.nat(300));
  const picture = fc.tuple(fc.constantFrom(12, 12, 12, 9), fc.array(stroke, { maxLength: 6 }), fc.boolean());
  const property = fc.property(fc.array(picture, { minLength: 1 }), fc.array(fc.nat()), (pictures, stops) => {
    const differ = new FrameDiffer();
    const grids: Grid[] = [];
    const frames: Shown[] = [];
    for (const [width, strokes, hasCursor] of pictures) {
      const grid = new Grid(width, 5);
      for (const [x, y, text, look] of strokes) grid.write(x, y, text, look);
      grid.cursor = hasCursor ? { x: 1, y: 2 } : undefined;
      const change = differ.changeTo(grid, false);
      if (change) grids[frames.push({ type: "frame", turn: 0, ms: 0, ...change }) - 1] = grid;
    }
    const frameList = new FrameList(decodeReplay(forgedReplay([ENTRIES[0], ...frames])).frames);
    for (const stop of [...grids.keys(), ...stops.map((each) => each % grids.length)]) {
      frameList.seek(stop);
      const { trueColoursOf: _, ...cells } = grids[stop] as Grid;
      expect(frameList.frame).toMatchObject(cells);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("with fewer colours no ink vanishes, and with none a warning still stands out", () => {
  const frame = new Grid(256, 1);
  for (let ink = 0; ink < 256; ink++) frame.put(ink, 0, "x", style(ink, 16));
  for (const colours of [8, 16] as const) {
    const looks = [...adapt(frame, 256, 1, { colours, unicode: true }).styles].slice(17);
    expect(looks.filter((look) => foregroundOf(look) > 15 || foregroundOf(look) % colours === 0)).toEqual([]);
    expect(new Set(looks.map(backgroundOf))).toEqual(new Set([0]));
  }
  frame.put(0, 0, "x", style(255, 124));
  const [marked = 0, plain = 0] = adapt(frame, 2, 1, { colours: 0, unicode: true }).styles;
  expect([flagsOf(marked), flagsOf(plain)]).toEqual([INVERSE, 0]);
});

test("control characters in a frame never reach the terminal", () => {
  const frame = { type: "frame", turn: 0, ms: 0, size: [6, 1], strokes: [[0, 2 ** 31, "\x1b[2J\x9b\ud800 overflow"]] };
  const frameList = new FrameList(decodeReplay(forgedReplay([ENTRIES[0], frame])).frames);
  expect(adapt(frameList.frame, 6, 1, { colours: 256, unicode: true }).line(0)).toBe("?[2J??");
});
