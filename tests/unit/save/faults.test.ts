import { expect, test } from "bun:test";
import { chmodSync, chownSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { Recording } from "../../../src/app/replay/recording";
import { archiveIn, readReplayFile } from "../../../src/cli/disk";
import { verifyReplay } from "../../../src/save/replay/verify";
import { decodeSave } from "../../../src/save/run/decode";
import { RunStore } from "../../../src/save/store";
import { Rig } from "./rig";

const NOBODY = 65534;

/** Root may write anywhere, so for the length of a test it becomes somebody who may not. */
function ordinaryUser(rig: Rig): Disposable {
  if (process.geteuid?.() !== 0) return { [Symbol.dispose]: () => {} };
  chownSync(rig.root, NOBODY, NOBODY);
  process.seteuid?.(NOBODY);
  return { [Symbol.dispose]: () => process.seteuid?.(0) };
}

function problemChanges(rig: Rig): Promise<void> {
  return new Promise((resolve) => {
    rig.store.onProblemChange = resolve;
  });
}

test.if(existsSync("/dev/full"))(
  "on a full disk the last good save is kept, and saving resumes by itself",
  async () => {
    using rig = new Rig(1);
    rig.start().wait(2);
    symlinkSync("/dev/full", rig.path("save/run.next"));
    expect(rig.wait(3).store.problem).toBe("the disk is full");
    expect(decodeSave(readFileSync(rig.path("save/run.save"))).run.turn).toBe(2);
    rmSync(rig.path("save/run.next"));
    await problemChanges(rig);
    expect(rig.store.problem).toBeUndefined();
    expect(decodeSave(readFileSync(rig.path("save/run.save"))).run.turn).toBe(5);
  },
);

test.if(existsSync("/dev/full"))("quitting on a full disk goes back to the last good save, replay and all", () => {
  using rig = new Rig();
  rig.start().wait(2);
  symlinkSync("/dev/full", rig.path("save/run.next"));
  rig.wait(3).store.close();
  expect(rig.store.problem).toBe("the disk is full");
  rmSync(rig.path("save/run.next"));
  expect(rig.resume()?.game.run.turn).toBe(2);
  rig.wait(1).store.close();
  expect(verifyReplay(readReplayFile(rig.replay)).text).toMatch(/Verified.*turn 3/);
});

test("a read-only folder opens, loads and plays, and catches up when it can", () => {
  using rig = new Rig();
  using _ = ordinaryUser(rig);
  rig.start().wait(2).store.close();
  chmodSync(rig.path("save"), 0o555);
  expect(rig.resume()?.game.run.turn).toBe(2);
  const { problem } = rig.wait(2).store;
  chmodSync(rig.path("save"), 0o755);
  expect(problem).toBe("permission is denied");
  expect(rig.save().store.problem).toBeUndefined();
  expect(rig.resume()?.game.run.turn).toBe(4);
});

test("a save that may not be read is refused, not passed over", () => {
  using rig = new Rig();
  using _ = ordinaryUser(rig);
  rig.start().wait(2).store.close();
  chmodSync(rig.path("save/run.save"), 0);
  expect(() => rig.resume()).toThrow(/run.save cannot be read \(permission is denied\)/);
});

test("a folder that cannot be made still opens, and is made when it can be", () => {
  using rig = new Rig();
  writeFileSync(rig.dir, "in the way");
  expect(rig.open().problem).toBe("a file is where a folder should be");
  expect(rig.start().wait(2).store.problem).toBeDefined();
  rmSync(rig.dir);
  expect(rig.wait(1).store.problem).toBeUndefined();
  expect(rig.resume()?.game.run.turn).toBe(3);
});

test("a folder removed during play is made and locked again, with the whole replay", () => {
  using rig = new Rig();
  rig.start().wait(3);
  rmSync(rig.dir, { recursive: true });
  expect(rig.wait(1).store.problem).toBeUndefined();
  expect(() => new RunStore(archiveIn(rig.dir))).toThrow("already running");
  rmSync(rig.dir, { recursive: true });
  expect(rig.resume()?.game.run.turn).toBe(4);
  expect(verifyReplay(readReplayFile(rig.replay)).text).toMatch(/Verified.*turn 4/);
});

test("a folder that another copy has taken over is left to it, and its run is kept afterwards", () => {
  using rig = new Rig();
  using other = new Rig();
  Object.assign(other, { dir: rig.dir });
  rig.start().wait(3);
  rmSync(rig.dir, { recursive: true });
  other.start({ seed: "other" }).wait(1);
  expect(rig.wait(1).store.problem).toBe("another copy is using the folder");
  other.store.close();
  expect(rig.resume()?.game.run.turn).toBe(4);
  const kept = rig.list("save").find((name) => name.startsWith("run.save.kept")) ?? "";
  expect(decodeSave(readFileSync(rig.path("save", kept))).run.options.seed).toBe("other");
});

test("a replay that cannot be written does not stop the save", () => {
  using rig = new Rig();
  mkdirSync(rig.dir);
  writeFileSync(rig.path("replays"), "in the way");
  expect(rig.start().wait(2).store.problem).toStartWith("replay: ");
  expect(rig.resume()?.game.run.turn).toBe(2);
});

test("a damaged replay is kept, and the run goes on in a new one that says what is missing", () => {
  using rig = new Rig();
  rig.start().wait(6).store.close();
  const bytes = readFileSync(rig.replay);
  bytes.fill(7, bytes.length >> 1, (bytes.length >> 1) + 4);
  writeFileSync(rig.replay, bytes);
  rig.resume();
  rig.wait(1).store.close();
  expect(readFileSync(rig.path("replays", rig.list("replays")[1] ?? ""))).toEqual(bytes);
  const replay = readReplayFile(rig.replay);
  const recording = new Recording(replay);
  expect(recording.show(recording.stopAt(recording.indexOf(99))).view.turn).toBe(7);
  expect(replay.stretches.at(-1).launches[0].checkpoint).toMatchObject({ turn: 6 });
  expect(verifyReplay(replay)).toMatchObject({ ok: false, text: expect.stringContaining("missing") });
});
