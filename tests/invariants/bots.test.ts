import { describe, expect, test } from "bun:test";
import { STYLES } from "../../src/auto/bots/bot";
import { type PlayedGame, playGame } from "../../src/auto/bots/play";
import { HERO_IDS } from "../../src/content/heroes";
import { MASTER_IDS } from "../../src/content/masters";
import { Game } from "../../src/game/game";
import { rulesFor } from "../../src/game/rules";
import { planRun } from "../../src/world/plan";

/** Most seeds are won, so only a game that has become far harder runs out of them. */
const MOST_SEEDS = 16;
const NO_HURRY = 300_000;

/** A run has two choices. Each side of each is taken once, and each master is met once. */
const ROUTES = MASTER_IDS.map((master, index) => [index % 2, (index + 1) % 2, master] as const);

function firstWin(first: number, last: number, master: string): PlayedGame | undefined {
  for (let index = 1, tried = 0; tried < MOST_SEEDS; index++) {
    const seed = `win-${index}`;
    if (rulesFor({ seed }).boss !== master) continue;
    tried++;
    const [top, middle, bottom] = planRun(seed).layers;
    const game = playGame({ seed, style: "careful", dungeons: [top[first].id, middle[0].id, bottom[last].id] });
    expect(game.result.outcome).not.toBe("stuck");
    if (game.result.outcome === "won") return game;
  }
  return undefined;
}

test.each(ROUTES)(
  "an ordinary run can be won from its first turn, by way %d and then way %d, against the master %s",
  (first, last, master) => {
    const won = firstWin(first, last, master);
    if (!won) throw new Error(`None of ${MOST_SEEDS} seeds was won.`);
    const game = new Game({ seed: won.result.seed });
    expect(won.commands.filter((command) => !game.step(command).ok)).toEqual([]);
    expect(game.view()).toMatchObject({ outcome: { result: "won" }, wizard: false, zone: "boss" });
    expect([won.result.route, game.view().player.hero.seals]).toEqual([won.dungeons, won.dungeons]);
    expect(game.view().player.hero.relics.length).toBeGreaterThanOrEqual(won.dungeons.length);
    expect(game.hash()).toBe(won.result.hash);
  },
  NO_HURRY,
);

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
