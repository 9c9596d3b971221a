import { expect, test } from "bun:test";
import { SaveSlot } from "../../../src/app/save-slot";
import { turnsOf } from "../../../src/cli/puzzle/keys";
import { lessons, recordsOf } from "../../../src/puzzles/library";
import { setUp } from "../../../src/puzzles/set-up";
import { solve } from "../../../src/puzzles/solve";
import { ProfileStore } from "../../../src/save/profile/store";
import { readReplay } from "../../../src/save/replay/decode";
import { verifyReplay } from "../../../src/save/replay/verify";
import { launched } from "../../support/launched";
import { MemoryStorage } from "../../support/memory-storage";

const [LESSON] = lessons();
const SOLUTION = turnsOf(LESSON, solve(setUp(LESSON)).commands).flatMap(({ keys }) => keys);

function launch(storage: MemoryStorage, startup = {}) {
  const game = launched(storage, startup);
  return { ...game, profile: () => new ProfileStore(game.archive).profile };
}

test("on a device and a storage alone, a run is played, resumed, ended, scored and verified", async () => {
  const storage = new MemoryStorage();
  const first = launch(storage);
  await first.press("...");
  expect(() => launch(storage)).toThrow("Another copy has it.");
  await first.press("Q");
  expect([first.exits, first.device.isOpen, first.device.timers.size]).toEqual([
    [[true, "Saved at turn 3."]],
    false,
    0,
  ]);
  const second = launch(storage, { replaces: () => true });
  second.device.pass(100);
  expect(await second.press("")).toContain("turn 3");
  const [name] = storage.list("replays");
  await second.press("y");
  const replay = readReplay(storage, `replays/${name}`);
  expect([verifyReplay(replay).ok, replay.end.ending, replay.times.get(2)]).toEqual([true, "abandoned", 1000]);
  expect(new TextDecoder().decode(storage.read("xlogfile"))).toContain("\tname=p\t");
});

test("files that vanish while a lesson has the screen are all there again after quitting", async () => {
  const storage = new MemoryStorage();
  const game = launch(storage);
  expect(await game.press(["P", ...SOLUTION])).toContain("Solved");
  storage.files.clear();
  await game.press("Q");
  expect(game.exits).toEqual([[true, "Saved at turn 0."]]);
  expect(Object.keys(game.profile().puzzles)).toEqual([recordsOf(LESSON)[0]]);
  expect([storage.size("save/run.save") > 0, storage.list("replays").length]).toEqual([true, 1]);
});

test("where nothing can be written, a run and a puzzle both say so, on the screen and on the way out", async () => {
  const storage = Object.assign(new MemoryStorage(), { failure: "ENOSPC" });
  const run = launch(storage);
  expect(await run.press(".")).toContain("NOT SAVED");
  expect(await run.press("Q")).toContain("Quit anyway");
  await run.press("y");
  expect(run.exits[0].slice(0, 2)).toEqual([false, "Not everything was saved: the disk is full."]);
  const puzzle = launch(storage, { puzzle: LESSON });
  await puzzle.press([...SOLUTION, "Q"]);
  expect(puzzle.exits).toEqual([[true, "The profile cannot be saved: the disk is full."]]);
});

test("a save that is refused leaves the storage unlocked, so that it opens once it is mended", async () => {
  const storage = new MemoryStorage();
  const first = launch(storage);
  await first.press("..Q");
  const sound = new Map(storage.files);
  for (const name of storage.list("save")) storage.write(`save/${name}`, new TextEncoder().encode("ruined"));
  const slot = new SaveSlot(first.archive);
  expect(() => slot.open()).toThrow("no sound copy");
  for (const [path, file] of sound) storage.files.set(path, file);
  slot.open();
  expect(slot.run.game.run.turn).toBe(2);
});
