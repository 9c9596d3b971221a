import { expect, test } from "bun:test";
import { Application } from "../../../src/app/application";
import { lessons } from "../../../src/puzzles/library";
import { DEFAULT_PREFERENCES } from "../../../src/ui/preferences";
import { FakeDevice } from "../../support/fake-device";
import { MemoryStorage } from "../../support/memory-storage";

const BACKSPACE = "\x7f";
const SHOVE = lessons().find(({ id }) => id === "shove");

/** Plays the keys and quits. Gives the turn that they reached, and the last words. */
function sitting(storage: MemoryStorage, keys: string, puzzle = SHOVE) {
  const [device, lines] = [new FakeDevice(), []];
  const startup = { configured: DEFAULT_PREFERENCES, options: { seed: "a" }, puzzle };
  const application = new Application(
    device,
    { storage, clock: device, player: "p" },
    { ...startup, onExit: (_, words) => lines.push(...words) },
  );
  application.show();
  for (const key of `${keys}Q`) {
    device.pass(1000);
    device.send(key);
    device.pass(200);
  }
  return { turn: application.view().turn, lines };
}

test("an attempt outlasts quitting, however often, and one undo brings it back", () => {
  const storage = new MemoryStorage();
  expect(sitting(storage, "...").turn).toBe(3);
  expect(sitting(storage, "").turn).toBe(0);
  expect(sitting(storage, BACKSPACE, { ...SHOVE, health: 9 }).turn).toBe(0);
  expect(sitting(storage, BACKSPACE).turn).toBe(3);
});

test("an attempt is dropped once the puzzle is solved", () => {
  const storage = new MemoryStorage();
  sitting(storage, ".");
  expect(storage.list("attempts")).toHaveLength(1);
  sitting(storage, "lsl");
  expect(storage.list("attempts")).toEqual([]);
});

test("a damaged attempt is played as far as it is sound, and one that cannot be kept is said to be lost", () => {
  const storage = new MemoryStorage();
  sitting(storage, ".");
  const path = `attempts/${storage.list("attempts")[0]}`;
  for (const [text, turn] of [
    ['[{"type":"wait"},null,{"type":"wait"}]', 1],
    ["[{", 0],
  ]) {
    storage.write(path, new TextEncoder().encode(text));
    expect(sitting(storage, BACKSPACE).turn).toBe(turn);
  }
  storage.failure = "ENOSPC";
  expect(sitting(storage, ".").lines).toContain("The puzzle attempt was not kept: the disk is full.");
});
