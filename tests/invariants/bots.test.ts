import { describe, expect, test } from "bun:test";
import { STYLES } from "../../src/auto/bots/bot";
import { playGame } from "../../src/auto/bots/play";
import { HERO_IDS } from "../../src/content/heroes";

const NO_HURRY = 300_000;

describe("whole games", () => {
  test.each(["bump", "casual", "dancer", "runner", "flat", "looper"] as const)(
    "%s wins or dies",
    (style) => {
      const hero = HERO_IDS[STYLES.indexOf(style) % HERO_IDS.length];
      expect(playGame({ seed: "whole-1", style, hero, difficulty: 7 }).result.outcome).not.toBe("stuck");
    },
    NO_HURRY,
  );

  test.each(["bump", "casual"] as const)("%s fights on where the top rung refuses it a drink", (style) => {
    for (const seed of ["out-2", "out-4"])
      expect(playGame({ seed, style, difficulty: 10 }).result.outcome).toBe("died");
  });

  test(
    "diver takes no seal on its way down",
    () => {
      const { result } = playGame({ seed: "whole-1", style: "diver", difficulty: 0 });
      expect([result.seals, result.route.length, result.outcome === "stuck"]).toEqual([0, 3, false]);
    },
    NO_HURRY,
  );

  test(
    "random crashes nothing",
    () => {
      for (const seed of ["whole-1", "whole-2", "whole-3"]) {
        const { result, commands } = playGame({ seed, style: "random" });
        expect(commands).toHaveLength(result.turns);
      }
    },
    NO_HURRY,
  );

  test(
    "a seed is always played the same way, however it is spelt",
    () => {
      const [one, other] = ["again", " AGAIN "].map((seed) => playGame({ seed, style: "bump" }));
      expect(other).toEqual(one);
    },
    NO_HURRY,
  );
});
