import { describe, expect, test } from "bun:test";
import { CONDITIONS } from "../../src/content/effects";
import { GEAR, WEAPONS } from "../../src/content/items";
import { TRAITS } from "../../src/content/monster-row";
import { MONSTERS } from "../../src/content/monsters";
import { RULES } from "../../src/content/rules";
import { biteOf, SWORD, sizeOf, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

describe("rat", () => {
  test("walks up, and bites from the turn after", () => {
    const game = stage(`
      ######
      #@..r#
      ######`).wait(2);
    expect(game.row(1)).toBe("#@r..#");
    expect(game.wounds).toBe(0);
    expect(game.wait(1).wounds).toBe(biteOf("rat"));
  });

  test("waits behind its fellow", () => {
    const game = stage(`
      ######
      #@.kr#
      #.#.##
      #...##
      ######`).wait(4);
    expect(game.row(1)).toBe("#@kr.#");
  });
});

describe("hound", () => {
  test("moves and bites in one turn", () => {
    expect(stage("#####\n#@.h#\n#####").wait(1).wounds).toBe(biteOf("hound"));
  });

  test("outlives one blow, but not a boulder from above", () => {
    expect(stage("####\n#@h#\n####").play("east").all("hound")).toHaveLength(1);
    const below = "########\n#..h...#\n#.....<#\n########";
    const game = stage("########\n#@0OO..#\n#......#\n########", { below, under: { "@": ">" } });
    expect(game.floorOf("hound")).toBe(1);
    expect(game.play("shove east", "enter").floorOf("hound")).toBeUndefined();
  });
});

describe("jackal", () => {
  test("moves and bites in one turn", () => {
    expect(
      stage(`
        #####
        #@.j#
        #####`).wait(1).wounds,
    ).toBe(biteOf("jackal"));
  });

  test("from three tiles off, arrives without a bite", () => {
    const game = stage(`
      ######
      #@..j#
      ######`).wait(1);
    expect([game.row(1), game.wounds]).toEqual(["#@j..#", 0]);
  });

  test("bites harder with another monster beside the player", () => {
    expect(
      stage(`
        #####
        #j@j#
        #####`).wait(1).wounds,
    ).toBe(2 * (biteOf("jackal") + 1));
  });

  test("goes round its fellow", () => {
    const game = stage(
      `
      ######
      #@rj.#
      #.##.#
      #.##.#
      #....#
      ######`,
      { health: TOUGH },
    ).wait(6);
    expect(game.at("jackal")).toEqual({ x: 1, y: 2 });
  });
});

describe("bat", () => {
  test("flies over holes, bites, darts away and rests", () => {
    const game = stage(`
      ######
      #@OOv#
      ######`).wait(2);
    expect([game.row(1), game.wounds]).toEqual(["#@Ov.#", biteOf("bat")]);
    expect(game.wait(2).wounds).toBe(biteOf("bat"));
    expect(game.wait(1).wounds).toBe(2 * biteOf("bat"));
  });

  test("can be caught while it rests", () => {
    const game = stage(
      `
      ######
      #@v..#
      ######`,
      { healthOf: { bat: 1 } },
    ).play("wait", "east", "east");
    expect([game.floorOf("bat"), game.wounds]).toEqual([undefined, biteOf("bat")]);
  });
});

describe("leech", () => {
  test("heals by biting", () => {
    const game = stage(
      `
      ####
      #@l#
      ####`,
      { healthOf: { leech: 1 } },
    ).wait(1);
    expect(game.monster("leech").health.current).toBe(1 + sizeOf(MONSTERS.leech.bite?.effects, "feed"));
  });

  test("bites at full strength from water", () => {
    expect(
      stage(
        `
        ####
        #@l#
        ####`,
        { under: { l: "~" } },
      ).wait(1).wounds,
    ).toBe(biteOf("leech"));
  });
});

describe("adder", () => {
  test("leaves the grass standing", () => {
    const game = stage(
      `
      ######
      #@..d#
      ######`,
      { under: { d: '"' } },
    ).wait(1);
    expect(game.row(1)).toBe('#@d."#');
    const hidden = stage(`
      ######
      #@""d#
      #....#
      ######`).play("south", "wait", "wait");
    expect([hidden.terrain(2, 1), hidden.terrain(3, 1), hidden.wounds > 0]).toEqual(['"', '"', true]);
  });

  test("has a bite that goes on hurting", () => {
    const game = stage(
      `
      ####
      #@d#
      ####`,
      { healthOf: { adder: 1 } },
    )
      .play("wait", "east")
      .wait(9);
    const turns = sizeOf(MONSTERS.adder.bite?.effects, "afflict");
    expect(game.wounds).toBe(biteOf("adder") + turns * CONDITIONS.poisoned.damage);
  });
});

describe("thief", () => {
  test("steals, runs for a hole at half speed, and gives it back by dying", () => {
    const game = stage(
      `
      ########
      #>@t..O#
      ########`,
      { pack: ["hook", "draught"], healthOf: { thief: RULES.fallDamage } },
    ).wait(1);
    expect([game.carried("draught"), game.carried("hook")]).toEqual([0, GEAR.hook.charges ?? 0]);
    expect(game.wait(2).row(1)).toBe("#>@.t.O#");
    expect(game.wait(3).floorOf("thief")).toBe(1);
    game.play("west", "enter");
    expect([game.floorOf("thief"), game.floorOf("draught")]).toEqual([undefined, 1]);
  });

  test("passes over a nearer hole that it cannot get to", () => {
    const game = stage(
      `
      #########
      #@t....O#
      #########
      #.O.....#
      #########`,
      { pack: ["draught"] },
    ).wait(12);
    expect(game.floorOf("thief")).toBe(1);
  });
});

describe("borer", () => {
  test("digs straight through a wall", () => {
    const game = stage(
      `
      #######
      #@#...#
      #.Y...#
      #.#..w#
      #######`,
      { pack: [] },
    );
    game.play("south").wait(6);
    expect(game.wounds).toBeGreaterThan(0);
    expect([game.terrain(2, 1), game.terrain(2, 3)]).toContain(";");
  });
});

describe("salamander", () => {
  test("lights what it walks on, and does not burn", () => {
    const game = stage(`
      #######
      #@.==z#
      #######`).wait(3);
    expect(game.row(1)).toBe("#@z&&&#");
    expect(game.monster("salamander").health.current).toBe(MONSTERS.salamander.health);
  });

  test("is hurt by water", () => {
    const game = stage(
      `
      #####
      #@z~#
      #####`,
      { healthOf: { salamander: TOUGH } },
    ).play("shove east");
    expect(TRAITS.fireproof).toContain(`by ${game.damageTo("salamander")}.`);
  });
});

describe("slug", () => {
  test("moves every other turn, and leaves oil", () => {
    expect(
      stage(`
        ########
        #@....u#
        ########`)
        .wait(4)
        .row(1),
    ).toBe("#@..u==#");
  });

  test("leaves a pool where it dies", () => {
    const game = stage(
      `
      ######
      #....#
      #@u..#
      #....#
      ######`,
      { healthOf: { slug: 1 } },
    ).play("east");
    expect([1, 2, 3].map((y) => game.row(y))).toEqual(["#===.#", "#@==.#", "#===.#"]);
  });
});

describe("ooze", () => {
  test("is cut in two by a weapon, sharing what health is left", () => {
    const game = stage(
      `
      #####
      #@J.#
      #####`,
      { healthOf: { ooze: SWORD + 7 } },
    ).play("east");
    expect(game.all("ooze").map((ooze) => ooze.health?.current)).toEqual([4, 3]);
  });

  test("is not split by a slam", () => {
    const game = stage(
      `
      #####
      #.@J#
      #####`,
      { healthOf: { ooze: TOUGH } },
    ).play("shove east");
    expect([game.damageTo("ooze"), game.all("ooze").length]).toEqual([RULES.slamDamage, 1]);
  });
});

describe("urchin", () => {
  test("costs whoever strikes it from beside it", () => {
    const game = stage(
      `
      ####
      #@q#
      ####`,
      { asleep: true },
    ).play("east");
    expect(TRAITS.spiny).toContain(`costs you ${game.wounds}.`);
  });

  test("costs nothing at the end of a spear", () => {
    const game = stage(
      `
      #####
      #@.q#
      #####`,
      { weapon: "spear" },
    ).play("east");
    expect([game.damageTo("urchin"), game.wounds]).toEqual([WEAPONS.spear.damage, 0]);
  });
});
