import { describe, expect, test } from "bun:test";
import { CONDITIONS, damageOf, FURY, WARD } from "../../src/content/effects";
import { GEAR } from "../../src/content/items";
import { BLAST } from "../../src/content/rules";
import { whyNotAim } from "../../src/game/predict";
import { biteOf, SWORD, sizeOf, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

const YARD = `
  ########
  #......#
  #......#
  #@.....#
  #......#
  #......#
  ########`;

describe("draught", () => {
  test("heals, is used up, and is not wasted on the unhurt", () => {
    const game = stage(YARD, { pack: ["draught"], health: 1, maxHealth: TOUGH }).play("use draught");
    expect([game.player.health.current, game.player.hero.pack]).toEqual([1 + sizeOf(GEAR.draught.effects, "heal"), []]);
    expect(stage(YARD, { pack: ["draught"] }).refusal("use draught")).toBe("unhurt");
  });
});

describe("heartroot", () => {
  test("adds to health, now and at most", () => {
    const gain = sizeOf(GEAR.heartroot.effects, "toughen");
    const game = stage(YARD, { pack: ["heartroot"], health: 5, maxHealth: 10 }).play("use heartroot");
    expect(game.player.health).toEqual({ current: 5 + gain, max: 10 + gain });
  });
});

describe("stoneskin", () => {
  test("softens every blow, for as many turns as it says", () => {
    const turns = sizeOf(GEAR.stoneskin.effects, "afflict");
    const game = stage(
      `
      ####
      #@r#
      ####`,
      { pack: ["stoneskin"] },
    )
      .play("use stoneskin")
      .wait(turns - 1);
    expect(game.wounds).toBe(turns * Math.max(0, biteOf("rat") - WARD));
    expect(game.wait(1).damageTo("player")).toBe(biteOf("rat"));
  });
});

describe("fury", () => {
  test("adds to as many strikes as it says", () => {
    const game = stage(
      `
      ####
      #@r#
      ####`,
      { pack: ["fury"], health: TOUGH, healthOf: { rat: 999 } },
    ).play("use fury");
    const blows = Array.from({ length: 20 }, () => game.play("east").damageTo("rat"));
    expect(GEAR.fury.about).toContain(`next ${blows.filter((blow) => blow === SWORD + FURY).length} turns`);
    expect(blows.at(-1)).toBe(SWORD);
  });
});

describe("thunderclap", () => {
  test("hurts and throws back all beside the player", () => {
    const game = stage(
      `
      ###########
      #...r@r...#
      ###########`,
      { pack: ["thunderclap"], healthOf: { rat: TOUGH } },
    ).play("use thunderclap");
    expect([game.row(1), game.damageTo("rat")]).toEqual(["#.r..@..r.#", 2 * damageOf(GEAR.thunderclap.effects)]);
  });
});

describe("bomb", () => {
  test("goes off after the player's next turn, over a 3x3 square", () => {
    const game = stage(
      `
      #######
      #@O..x#
      #.O...#
      #.O.|.#
      #######`,
      { pack: ["bomb"], asleep: true, relics: ["slippers"] },
    ).play("use bomb east 3");
    expect([game.floorOf("bones"), game.view.marks.length]).toEqual([0, 6]);
    expect([game.wait(1).damageTo("bones"), game.terrain(4, 3)]).toEqual([damageOf(BLAST.effects), "|"]);
  });
});

describe("javelin", () => {
  test("hurts all in a line", () => {
    const game = stage(
      `
      ######
      #@r.l#
      ######`,
      { pack: ["javelin"] },
    ).play("use javelin east");
    expect([game.damageTo("rat"), game.damageTo("leech")]).toEqual(Array(2).fill(damageOf(GEAR.javelin.effects)));
  });
});

describe("oil", () => {
  test("spreads over a 3x3 square", () => {
    const game = stage(YARD, { pack: ["oil"] }).play("use oil east 3");
    expect([1, 2, 3, 4].map((y) => game.row(y))).toEqual(["#......#", "#..===.#", "#@.===.#", "#..===.#"]);
  });
});

describe("flood", () => {
  test("floods a 3x3 square, fire and all", () => {
    expect(
      stage(
        `
        ########
        #@.&.=.#
        ########`,
        { pack: ["flood"] },
      )
        .play("use flood east 3")
        .row(1),
    ).toBe("#@.~~~.#");
  });
});

describe("gas", () => {
  test("poisons whoever is in the square, and hangs there", () => {
    const game = stage(
      `
      #######
      #@O.r.#
      #######`,
      { pack: ["gas"] },
    ).play("use gas rat");
    expect([game.damageTo("rat"), game.terrain(3, 1), game.terrain(5, 1)]).toEqual([
      CONDITIONS.poisoned.damage,
      "8",
      "8",
    ]);
  });
});

describe("caltrops", () => {
  test("strew a cross of spikes, but never across a corridor", () => {
    const game = stage(YARD, { pack: ["caltrops"] }).play("use caltrops east 3");
    expect([2, 3, 4].map((y) => game.row(y))).toEqual(["#...^..#", "#@.^^^.#", "#...^..#"]);
    expect(
      stage(
        `
        ########
        #@.....#
        ########`,
        { pack: ["caltrops"] },
      )
        .play("use caltrops east 3")
        .row(1),
    ).toBe("#@.....#");
  });
});

describe("poppy", () => {
  test("puts monsters to sleep beside the player, until it wears off", () => {
    const game = stage(
      `
      ####
      #@r#
      ####`,
      { pack: ["poppy"] },
    )
      .play("use poppy rat")
      .wait(sizeOf(GEAR.poppy.effects, "afflict") - 1);
    expect(game.monster("rat").mind.awake).toBe(false);
    expect(game.wait(2).wounds).toBe(biteOf("rat"));
  });

  test("does not hold what is hurt", () => {
    const game = stage(
      `
      ####
      #@r#
      ####`,
      { pack: ["poppy"], healthOf: { rat: TOUGH } },
    ).play("use poppy rat", "east", "east");
    expect(game.wounds).toBe(biteOf("rat"));
  });
});

test("what spreads can be used at one's own feet, and each bad aim has its own reason", () => {
  const game = stage("##########\n#@.0..#..#\n##########", { pack: ["flood"] });
  const why = (item, x) => whyNotAim(game.view, item, { x, y: 1 });
  expect([why("poppy", 1), why("bomb", 1), why("poppy", 7), why("sling", 7), why("rope", 4)]).toEqual([
    undefined,
    "ownTile",
    "outOfRange",
    "outOfSight",
    "noClearLine",
  ]);
  expect(game.play("use flood east 0").terrain(1, 1)).toBe("~");
});
