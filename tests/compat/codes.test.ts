// Each codes.json here was written by a release, and is never regenerated: if a test fails, mend the code.

import { describe, expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readReplayFile } from "../../src/cli/disk";
import { makeCode, openCode } from "../../src/save/code";
import { retellingOf } from "../../src/save/code/retelling";
import { launched } from "../support/launched";
import { type SampleCode, sampleCodes } from "../support/sample-codes";

const stored = (folder: string): Record<string, SampleCode> =>
  JSON.parse(readFileSync(join(import.meta.dir, folder, "codes.json"), "utf8"));

/** Codes came with release 3. */
const RELEASES = readdirSync(import.meta.dir).filter((name) => Number.parseInt(name.slice(1), 10) >= 3);

async function expectToOpen({ text, ...facts }: SampleCode): Promise<void> {
  const { game, ...opened } = openCode(text);
  expect(opened).toEqual(facts);
  const { press } = launched(undefined, { code: text });
  if ((await press()).includes("spoil")) await press("j\r");
  expect(await press()).toMatch(/Turn \d+/);
  // A turn back there is always a game to take over, which can be sent on.
  const taken = await press("h\r");
  expect([taken.includes("Shared:"), /HP \d+/.test(taken)]).toEqual([false, true]);
  if (game.step({ type: "wait" }).ok) expect(openCode(makeCode(game)).hash).toBe(game.hash());
}

describe.each(["replay-codes", ...RELEASES])("the codes in %s", (folder) => {
  test.each(Object.entries(stored(folder)))(
    "%s opens, and can be taken over",
    (_, code) => expectToOpen(code),
    120_000,
  );
});

test.each(["v1", "v1.1", "v2.0"])(
  "the won replay of %s has the hash that it recorded, and a code that fits a message",
  (release) => {
    const replay = readReplayFile(join(import.meta.dir, release, "won.replay"));
    const { hash, text } = stored("replay-codes")[release];
    expect(replay.stretches.at(-1).hashes.get(replay.lastTurn)).toBe(hash);
    expect(retellingOf(replay).codeAt(replay.lastTurn).length).toBeLessThan(Math.min(2000, 1.1 * text.length));
  },
  120_000,
);

test("so do the codes that this release would store", async () => {
  const codes = sampleCodes();
  expect(Object.keys(codes)).toHaveLength(11);
  for (const code of Object.values(codes)) await expectToOpen(code);
}, 120_000);
