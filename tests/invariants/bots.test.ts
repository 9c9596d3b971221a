import { describe, expect, test } from "bun:test";
import { STYLES } from "../../src/auto/bots/bot";
import { type PlayedGame, playGame } from "../../src/auto/bots/play";
import { HERO_IDS } from "../../src/content/heroes";
import { RULES } from "../../src/content/rules";
import type { ZoneId } from "../../src/content/zones";
import { Game } from "../../src/game/game";
import { SEAL_CHOICES } from "../support/seals";

/** Most seeds are won, so only a game that has become far harder runs out of them. */
const MOST_SEEDS = 16;
const NO_HURRY = 300_000;

/** Where each search begins. Tuning only makes it longer: then put here the seeds that it now ends on. */
const FIRST_SEEDS: readonly number[] = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1];

function firstWin(dungeons: readonly ZoneId[], from: number): PlayedGame | undefined {
  for (let index = from; index < from + MOST_SEEDS; index++) {
    const game = playGame({ seed: `win-${index}`, style: "careful", dungeons });
    if (game.result.outcome === "won") return game;
  }
  return undefined;
}

describe("an ordinary run can be won, from its first turn, with the seals of", () => {
  test.each(SEAL_CHOICES.map((choice, index) => [choice.join(", "), choice, FIRST_SEEDS[index] ?? 1] as const))(
    "%s",
    (_name, dungeons, from) => {
      const won = firstWin(dungeons, from);
      if (!won) throw new Error(`None of ${MOST_SEEDS} seeds was won.`);
      const game = new Game({ seed: won.result.seed });
      expect(won.commands.filter((command) => !game.step(command).ok)).toEqual([]);
      expect(game.view()).toMatchObject({ outcome: { result: "won" }, wizard: false, zone: "boss" });
      expect(game.view().player.hero.seals).toEqual(dungeons);
      expect(game.view().player.hero.relics.length).toBeGreaterThan(RULES.sealsNeeded);
      expect(game.hash()).toBe(won.result.hash);
    },
    NO_HURRY,
  );
});

describe("whole games", () => {
  test.each(["bump", "casual", "dancer", "runner", "flat", "looper"] as const)(
    "%s wins or dies",
    (style) => {
      const hero = HERO_IDS[STYLES.indexOf(style) % HERO_IDS.length];
      expect(playGame({ seed: "whole-1", style, hero, difficulty: 7 }).result.outcome).not.toBe("stuck");
    },
    NO_HURRY,
  );

  test.each([
    ["a winch that sleepers guard", { seed: "fresh-8", style: "careful", relic: "slippers" }],
    ["a loop that gains nothing", { seed: "fresh-17", style: "looper" }],
  ])(
    "%s is given up",
    (_name, match) => expect(playGame({ ...match, difficulty: 5 }).result.outcome).not.toBe("stuck"),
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
