import { expect, test } from "bun:test";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import * as fc from "fast-check";
import { castLines } from "../../src/app/replay/cast";
import { Recording } from "../../src/app/replay/recording";
import { Game } from "../../src/game/game";
import { heading, soundBlocks, unpackBlocks } from "../../src/save/files/blocks";
import { Flaw, SaveError } from "../../src/save/files/errors";
import { decodeReplay } from "../../src/save/replay/decode";
import { verifyReplay } from "../../src/save/replay/verify";
import { decodeSave } from "../../src/save/run/decode";
import { SAVE_FORMAT } from "../../src/save/run/migrations";
import { brawl } from "../support/random-play";
import { forgedReplay, forgedSave, Rig, saveOf, WAIT } from "../unit/save/rig";

function sample() {
  using rig = new Rig();
  const previousHash = rig.start().wait(3).game.hash();
  rig.wait(1);
  const [save, previous] = ["run.save", "run.previous"].map((name) => readFileSync(rig.path("save", name)));
  return { save: save as Buffer, previous: previous as Buffer, previousHash, replay: readFileSync(rig.replay) };
}
const { save, previous, previousHash, replay } = sample();

function damaged(bytes: Buffer): fc.Arbitrary<Buffer> {
  const place = fc.oneof(fc.nat(40), fc.nat(bytes.length - 1));
  const flipped = (at: number, bit: number) => Buffer.from(bytes.with(at, (bytes[at] ?? 0) ^ (1 << bit)));
  return fc.oneof(
    place.map((at) => bytes.subarray(0, at)),
    fc.tuple(place, fc.nat(7)).map(([at, bit]) => flipped(at, bit)),
  );
}

/** Replaces or removes one value, anywhere in a document. */
function misshapen(document: unknown): fc.Arbitrary<(copy: unknown) => void> {
  const pathsIn = (value: unknown): string[][] =>
    typeof value === "object" && value !== null
      ? Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])])
      : [];
  const stranger = fc.oneof(
    fc.constantFrom(undefined, null, -1, 0, 1, 2, 55, 1.5, 1e9, 1e300, "", "boss", "__proto__", true, [], {}),
    fc.jsonValue({ maxDepth: 2 }),
  );
  return fc.tuple(fc.constantFrom(...pathsIn(document)), stranger).map(([path, value]) => (copy) => {
    const parent = path.slice(0, -1).reduce((outer, key) => Reflect.get(outer as object, key), copy);
    Reflect.set(parent as object, path.at(-1) ?? "", value);
  });
}

/** The result, or undefined after a clear error. */
function orRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    expect(error instanceof Flaw || error instanceof SaveError ? "a clear error" : error).toBe("a clear error");
    return undefined;
  }
}

test("a truncated or bit-flipped save gives the previous copy or a clear error, and is never lost", () => {
  using rig = new Rig();
  const property = fc.property(damaged(save), fc.boolean(), (bytes, hasSpare) => {
    rmSync(rig.dir, { recursive: true, force: true });
    mkdirSync(rig.path("save"), { recursive: true });
    writeFileSync(rig.path("save/run.save"), bytes);
    if (hasSpare) writeFileSync(rig.path("save/run.previous"), previous);
    const loaded = orRefused(() => rig.resume() ?? "no run");
    if (loaded) {
      expect([rig.game.hash(), loaded]).toMatchObject([previousHash, { notice: expect.stringContaining("damaged") }]);
      rig.wait(2);
    }
    rig.store.close();
    expect(Object.values(rig.contents())).toContain(bytes.toString("base64"));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
}, 120_000);

test("a wrongly shaped save is a clear error, or a game that can be played and shown", () => {
  const game = brawl("shapes");
  const { journal, ...rest } = JSON.parse(JSON.stringify(saveOf(game)));
  const property = fc.property(misshapen({ journal, ...rest }), (change) => {
    let bytes: Buffer;
    try {
      bytes = forgedSave(game, change);
    } catch {
      return fc.pre(false);
    }
    const run = orRefused(() => decodeSave(bytes))?.run;
    if (!run) return;
    const loaded = new Game(run);
    for (const command of [WAIT, { type: "move", direction: "east" }, { type: "interact" }] as const)
      loaded.step(command);
    expect(loaded.view().atlas().size).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
}, 120_000);

test("garbage under a sound checksum is a clear error", () => {
  const property = fc.property(
    fc.oneof(fc.uint8Array({ minLength: 1 }), damaged(Buffer.from(Bun.deflateSync(save)))),
    (payload) => {
      const prefix = Buffer.alloc(8);
      prefix.writeUInt32BE(payload.length);
      prefix.writeUInt32BE(Bun.hash.crc32(payload), 4);
      expect(() => decodeSave(Buffer.concat([heading("save", SAVE_FORMAT), prefix, payload]))).toThrow(Flaw);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test("a truncated or bit-flipped replay gives a true beginning of the run, or a clear error", () => {
  const whole = decodeReplay(replay);
  const property = fc.property(damaged(replay), (bytes) => {
    const part = orRefused(() => decodeReplay(bytes));
    if (!part) return;
    const [{ commands }] = part.stretches;
    expect(commands).toEqual(whole.stretches[0].commands.slice(0, commands.length));
    if (bytes.length === replay.length) expect(verifyReplay(part).text).toContain("damaged");
  });
  fc.assert(property, { seed: 4, numRuns: 150 });
});

test("a wrongly shaped replay is a clear error, or can be verified and exported", () => {
  const entries = [...unpackBlocks(soundBlocks(replay, heading("replay", 1).length).payloads, "replay")];
  const property = fc.property(misshapen(entries), (change) => {
    const copy = structuredClone(entries);
    change(copy);
    const read = orRefused(() => decodeReplay(forgedReplay(copy.map((entry) => entry ?? null))));
    if (!read) return;
    expect(verifyReplay(read).text).toEndWith(".");
    const recording = orRefused(() => new Recording(read));
    const cast = {
      look: { colours: 256, unicode: true, palette: "default" },
      columns: 80,
      rows: 24,
      first: 0,
      last: 1,
    };
    if (recording) expect([...castLines(recording, cast)].length).toBeGreaterThan(2);
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
}, 120_000);
