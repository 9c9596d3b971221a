import { describe, expect, test } from "bun:test";
import { RULES_VERSION } from "../../src/game/command";
import { Game } from "../../src/game/game";
import { engineFor, FROZEN_ENGINES } from "../../src/save/replay/engines";
import { markOf, readGoldens } from "../support/golden";

const goldens = readGoldens();

test("the last rules of each frozen engine have golden runs", () => {
  expect(goldens.map(({ rules }) => rules)).toEqual(
    expect.arrayContaining(FROZEN_ENGINES.map(({ rules }) => rules.at(-1))),
  );
});

// Rules that are not yet released have none, so they are free to change.
const engines = goldens.flatMap((golden) => [
  { ...golden, name: "their engine", engine: engineFor(golden.rules) },
  ...(golden.rules === RULES_VERSION ? [{ ...golden, name: "the live engine", engine: { Game } }] : []),
]);

describe.each(engines)("rules $rules, on $name", ({ rules, release, runs, engine }) => {
  test.each(runs)(
    "$options.seed plays as it did",
    ({ options, commands, marks, hash }) => {
      const game = new engine.Game(options, rules);
      for (const [turn, mark] of marks.entries()) {
        const isRefused = turn > 0 && !game.step(commands[turn - 1]).ok;
        if (isRefused || markOf(game.hash()) !== mark)
          throw new Error(
            `It differs at turn ${turn}: rules ${rules} are those of ${release}, so a change needs a higher RULES_VERSION.`,
          );
      }
      expect(game.hash()).toBe(hash);
    },
    120_000,
  );
});
