import { expect, test } from "bun:test";
import rotRandom from "rot-js/lib/rng.js";
import { MAX_SEED_LENGTH, normaliseSeed, seedProblem } from "../../../src/random/seed";
import { Stream } from "../../../src/random/stream";

const draws = (stream: Stream) => Array.from({ length: 4 }, () => stream.between(0, 999_999));

test("a stream depends on its whole name, and on nothing else", () => {
  expect(draws(new Stream("a", "dig", 1))).toEqual(draws(new Stream("a", "dig", 1)));
  const others = [new Stream("a", "dig", 1), new Stream("a", "dig", 2), new Stream("a", "dig1"), new Stream("adig", 1)];
  expect(new Set(others.flatMap(draws)).size).toBe(16);
});

test("between includes both ends, and shuffling leaves its input alone", () => {
  const stream = new Stream("ends");
  expect(new Set(Array.from({ length: 100 }, () => stream.between(2, 4)))).toEqual(new Set([2, 3, 4]));
  const cards = Object.freeze([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(stream.shuffled(cards)).not.toEqual([...cards]);
  expect(stream.shuffled(cards).sort()).toEqual([...cards]);
  expect(() => stream.pick([])).toThrow();
});

test("driving rot-js draws from the stream, and leaves the global generator as it was even after a failure", () => {
  const outside = rotRandom.getState();
  const [driven, plain] = [new Stream("drive"), new Stream("drive")];
  expect(driven.drive(() => rotRandom.getUniformInt(0, 999_999))).toBe(plain.between(0, 999_999));
  expect(draws(driven)).toEqual(draws(plain));
  expect(() => driven.drive(() => JSON.parse(`${rotRandom.getUniform()}!`))).toThrow();
  expect(rotRandom.getState()).toEqual(outside);
});

test("case, outer spaces and composed accents do not count in a seed", () => {
  expect(normaliseSeed("  CAFE\u0301 Noir ")).toBe("caf\u00e9 noir");
});

test("a seed may not be empty or absurdly long", () => {
  expect(seedProblem("  ")).toContain("empty");
  expect(seedProblem("x".repeat(MAX_SEED_LENGTH + 1))).toContain(`at most ${MAX_SEED_LENGTH}`);
  expect(seedProblem("🔔".repeat(MAX_SEED_LENGTH))).toBeUndefined();
});
