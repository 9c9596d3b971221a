import { expect, test } from "bun:test";
import { Bindings, DEFAULT_KEYS, keyLabel } from "../../../src/ui/input/bindings";

test("no default key has two jobs", () => {
  const keys = Object.values(DEFAULT_KEYS).flat();
  expect(new Set(keys).size).toBe(keys.length);
});

test("lookups and labels follow the keys actually bound", () => {
  const bindings = new Bindings({ ...DEFAULT_KEYS, shove: ["f1", "z"], drop: [] });
  expect(["z", "s", "constructor"].map((key) => bindings.actionOf(key))).toEqual(["shove", undefined, undefined]);
  expect([bindings.label("shove"), bindings.label("drop")]).toEqual(["F1", "(no key)"]);
});

test("Ctrl-C quits even when quit has no key", () => {
  const bindings = new Bindings({ ...DEFAULT_KEYS, quit: [] });
  expect([bindings.actionOf("ctrl-c"), bindings.label("quit")]).toEqual(["quit", "Ctrl-C"]);
});

test("keys are labelled as on a keyboard", () => {
  const labels = ["enter", "escape", "shift-pageup", "-", "s"].map(keyLabel);
  expect(labels).toEqual(["Enter", "Esc", "Shift-PgUp", "-", "s"]);
});
