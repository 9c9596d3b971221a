import { describe, expect, test } from "bun:test";
import { RULES_VERSION } from "../../src/game/command";
import { Game } from "../../src/game/game";
import { engineFor } from "../../src/save/replay/engines";
import { markOf, readGoldens } from "../support/golden";

const goldens = readGoldens();

test("the live rules have golden runs (`bun run golden` records them)", () => {
  expect(goldens.map(({ rules }) => rules)).toContain(RULES_VERSION);
});

const engines = goldens.flatMap((golden) => [
  { ...golden, name: "their engine", engine: engineFor(golden.rules) },
  ...(golden.rules === RULES_VERSION ? [{ ...golden, name: "the live engine", engine: { Game } }] : []),
]);

describe.each(engines)("rules $rules, on $name", ({ rules, release, runs, engine }) => {
  const remedy = release ? "released rules must not change" : "if that is meant, run `bun run golden`";
  test.each(runs)(
    "$options.seed plays as it did",
    ({ options, commands, marks, hash }) => {
      const game = new engine.Game(options, rules);
      for (const [turn, mark] of marks.entries()) {
        const isRefused = turn > 0 && !game.step(commands[turn - 1]).ok;
        if (isRefused || markOf(game.hash()) !== mark) throw new Error(`It differs at turn ${turn}: ${remedy}.`);
      }
      expect(game.hash()).toBe(hash);
    },
    30_000,
  );
});
