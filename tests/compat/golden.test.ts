import { describe, expect, test } from "bun:test";
import { RULES_VERSION } from "../../src/game/command";
import { engineFor } from "../../src/save/replay/engines";
import { markOf, readGoldens } from "../support/golden";

const goldens = readGoldens();

test("the live rules have golden runs (`bun run golden` records them)", () => {
  expect(goldens.map(({ rules }) => rules)).toContain(RULES_VERSION);
});

describe.each(goldens)("rules $rules", ({ rules, release, runs }) => {
  const remedy = release ? "released rules must not change" : "if that is meant, run `bun run golden`";
  test.each(runs)(
    "$options.seed plays as it did",
    ({ options, commands, marks, hash }) => {
      const game = new (engineFor(rules).Game)(options, rules);
      for (const [turn, mark] of marks.entries()) {
        const isRefused = turn > 0 && !game.step(commands[turn - 1]).ok;
        if (isRefused || markOf(game.hash()) !== mark) throw new Error(`It differs at turn ${turn}: ${remedy}.`);
      }
      expect(game.hash()).toBe(hash);
    },
    30_000,
  );
});
