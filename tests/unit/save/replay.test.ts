import { expect, test } from "bun:test";
import { readFileSync, statSync, truncateSync } from "node:fs";
import { readReplayFile } from "../../../src/cli/disk";
import { heading, LIMITS, packBlock } from "../../../src/save/files/blocks";
import { decodeReplay } from "../../../src/save/replay/decode";
import { MOST_TURNS } from "../../../src/save/replay/format";
import { verifyReplay } from "../../../src/save/replay/verify";
import { entriesOf, forgedReplay, Rig, WAIT } from "./rig";

function recorded() {
  using rig = new Rig();
  rig.start({ seed: "short" }).wait(4).store.close();
  return entriesOf(rig.replay);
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
  const replay = readReplayFile(rig.replay);
  expect([replay.stretches.length, replay.times.size, replay.frames]).toEqual([1, 12, []]);
  expect(verifyReplay(replay)).toEqual({ ok: true, text: expect.stringMatching(/13 hashes.*turn 12 \(abandoned/) });
});

test.each([
  ["a wrong hash", changed("hash", 3, { hash: "0" }), "differs at turn 3"],
  ["a refused command", changed("commands", 1, { commands: [{ type: "drop", slot: 99 }] }), "differs at turn 2"],
  ["another seed", changed("sitting", 0, { options: { seed: "else" } }), "differs at turn 0"],
  ["an unknown command", changed("commands", 1, { commands: [{ type: "fly" }] }), "differs at turn 2"],
  [
    "a floor that is not there",
    changed("sitting", 0, { options: { seed: "x", start: { zone: "barrow", depth: 99 } } }),
    "This replay is damaged",
  ],
  ["other rules", changed("sitting", 0, { rules: 9999 }), "made under other rules (rules 9999"],
  ["lost commands", ENTRIES.filter((entry) => entry.type !== "commands" || entry.turn < 2), "up to turn 2"],
  ["no hashes", ENTRIES.filter((entry) => entry.type !== "hash"), "no hash"],
])("verifying names %s", (_, entries, text) => {
  expect(verdictOn(entries)).toEqual({ ok: false, text: expect.stringContaining(text) });
});

test("entries of a kind that this release does not know are passed over", () => {
  expect(verdictOn([...ENTRIES, { type: "sound" }]).ok).toBe(true);
});

test("a finished run's replay is packed to a fraction of what a block a key takes, and loses nothing", () => {
  using rig = new Rig();
  const [loose, before] = [statSync(rig.start().wait(200).replay).size, readReplayFile(rig.replay)];
  rig.finish();
  expect({ ...readReplayFile(rig.replay), end: undefined }).toEqual(before);
  expect(readFileSync(rig.replay).length).toBeLessThan(Math.min(loose / 4, 200 * 18));
});

test.each([
  ["100,000 turns", { type: "commands", turn: 0, commands: Array(1000).fill(WAIT) }, MOST_TURNS / 1000 + 1],
  ["characters of commands", { type: "commands", turn: 0, commands: [{ ...WAIT, pad: "x".repeat(1e6) }] }, 17],
  ["cells in its frames", { type: "frame", turn: 0, ms: 0, size: [1024, 512], strokes: [] }, 1000],
])("a small file that asks for too many %s is refused", (what, entry, times) => {
  const blocks = Array(times).fill(packBlock(JSON.stringify(entry)));
  const bytes = Buffer.concat([heading("replay", 1), packBlock(JSON.stringify(ENTRIES[0])), ...blocks]);
  expect(() => decodeReplay(bytes)).toThrow(new RegExp(`more than the limit of .*${what}`));
});

test("files that are too large, of another kind or absent are refused by name", () => {
  using rig = new Rig();
  rig.start();
  expect(() => readReplayFile(rig.path("save/run.save"))).toThrow("is a Hollowdeep save, not a replay");
  expect(() => readReplayFile(rig.dir)).toThrow("is a folder");
  expect(() => readReplayFile("/dev/zero")).toThrow("not an ordinary file");
  expect(() => readReplayFile(rig.path("no\x1b"))).toThrow("no\\u{1b} does not exist");
  truncateSync(rig.replay, LIMITS.replay.stored + 1);
  expect(() => readReplayFile(rig.replay)).toThrow("larger than the limit of 32 MB");
});
