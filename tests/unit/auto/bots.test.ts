import { describe, expect, test } from "bun:test";
import type { Style } from "../../../src/auto/bots";
import { createBot, dungeonsFor } from "../../../src/auto/bots/play";
import { Tally } from "../../../src/auto/bots/tally";
import { replayName } from "../../../src/cli/commands/bot";
import type { StepResult } from "../../../src/game/game";
import { Stream } from "../../../src/random/stream";
import { stage } from "../../support/stage";
import type { Staged } from "../../support/staged";

/** Lets a bot give some commands on a little map of the Barrow. */
function watch(style: Style, { game }: Staged, commands: number): Tally {
  const bot = createBot(style, ["barrow", "kiln", "quarry"], new Stream("test"));
  const tally = new Tally();
  let last: StepResult = { ok: true, events: [] };
  for (let given = 0; given < commands; given++) {
    const view = game.view();
    last = game.step(bot.next(view, last));
    if (last.ok) tally.record(view, last.events);
  }
  return tally;
}

const BRINK = `
  #######
  #.....#
  #.@VO.#
  #.....#
  #######`;

const GALLERY = `
  ##########
  #........#
  #.@....a.#
  #........#
  ##########`;

const PURSUIT = `
  ##########
  #k.......#
  #N..@..>.#
  #k.......#
  ##########`;

describe("careful", () => {
  test("shoves a monster down a hole, and that is counted", () => {
    const game = stage(BRINK);
    expect([watch("careful", game, 1).sentDown, game.wounds]).toEqual([1, 0]);
  });

  test("kills an archer without being shot", () => {
    const game = stage(GALLERY);
    watch("careful", game, 16);
    expect([game.all("archer"), game.wounds]).toEqual([[], 0]);
  });

  test("drinks when it is nearly dead", () => {
    const game = stage("####\n#@>#\n####", { health: 2, pack: ["draught"] });
    watch("careful", game, 1);
    expect(game.player.health.current).toBeGreaterThan(2);
  });

  test("hunts down a sleeping guard, and takes the seal", () => {
    const game = stage("############\n#@_.......r#\n############", { asleep: true, below: false });
    watch("careful", game, 20);
    expect(game.player.hero.seals).toEqual(["barrow"]);
  });
});

test("bump strikes what it could have shoved down a hole", () => {
  const game = stage(BRINK);
  expect(watch("bump", game, 1).sentDown).toBe(0);
  expect(game.monster("wight").health.current).toBeLessThan(game.monster("wight").health.max);
});

describe("casual", () => {
  test("trades bites to strike, where a shove would have done", () => {
    const game = stage(BRINK);
    expect(watch("casual", game, 1).sentDown).toBe(0);
    expect(game.view.monsters.map(({ health }) => health.max - health.current)).toEqual([3]);
  });

  test("steps off an archer's line, which bump walks down", () => {
    const [casual, bump] = [stage(GALLERY), stage(GALLERY)];
    watch("casual", casual, 4);
    watch("bump", bump, 4);
    expect([casual.wounds, bump.wounds > 0]).toEqual([0, true]);
  });

  test("drinks when low, and not before", () => {
    const left = [7, 12].map((health) => {
      const game = stage("#####\n#@.>#\n#####", { health, pack: ["draught"] });
      watch("casual", game, 1);
      return game.player.hero.pack.length;
    });
    expect(left).toEqual([0, 1]);
  });
});

test.each(["dancer", "runner"] as const)("%s leaves a bad fight by the stairs, and that is counted", (style) => {
  const game = stage(PURSUIT);
  const { fled, slipped } = watch(style, game, 4);
  expect([game.view.depth, fled, slipped]).toEqual([1, 1, 3]);
});

test("seeds choose three different dungeons, in many orders", () => {
  const choices = Array.from({ length: 50 }, (_, index) => dungeonsFor(`seed-${index}`));
  expect(choices.filter((choice) => new Set(choice).size !== 3)).toEqual([]);
  expect(new Set(choices.map(String)).size).toBeGreaterThan(20);
});

test("a replay's name is harmless whatever the seed, and tells seeds apart", () => {
  const names = ["abc-1", "../a-1", "..\\a-1", "\u001b[2J-1", `${"é".repeat(200)}-1`].map((seed) =>
    replayName({ seed, style: "bump" }),
  );
  expect(names[0]).toBe("bump-abc-1.replay");
  for (const name of names) expect(name).toMatch(/^bump-[a-z0-9_-]{1,70}\.replay$/);
  expect(new Set(names).size).toBe(names.length);
});
