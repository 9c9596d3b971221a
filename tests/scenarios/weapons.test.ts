import { describe, expect, test } from "bun:test";
import { LUNGE_BONUS, WEAPONS } from "../../src/content/items";
import { RELICS } from "../../src/content/relics";
import { biteOf, SWORD, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

describe("sword", () => {
  test("strikes what the player walks into, for the same each time", () => {
    const game = stage(
      `
      ####
      #@r#
      ####`,
      { healthOf: { rat: TOUGH } },
    ).play("east", "east");
    expect([game.row(1), game.damageTo("rat")]).toEqual(["#@r#", 2 * SWORD]);
  });
});

describe("spear", () => {
  test("strikes both tiles ahead", () => {
    const game = stage(
      `
      #####
      #@rl#
      #####`,
      { weapon: "spear" },
    ).play("east");
    expect([game.damageTo("rat"), game.damageTo("leech")]).toEqual([WEAPONS.spear.damage, WEAPONS.spear.damage]);
  });

  test("reaches over a hole, but not through a boulder", () => {
    expect(
      stage(
        `
        #####
        #@Or#
        #####`,
        { weapon: "spear" },
      )
        .play("east")
        .damageTo("rat"),
    ).toBe(WEAPONS.spear.damage);
    expect(
      stage(
        `
        #####
        #@0r#
        #####`,
        { weapon: "spear" },
      ).refusal("east"),
    ).toBe("blocked");
  });

  test("gets one free blow: backing away does not open the gap again", () => {
    const game = stage(
      `
      ########
      #...@.r#
      ########`,
      { weapon: "spear", healthOf: { rat: TOUGH } },
    ).play("east", "west", "west", "east");
    expect([game.damageTo("rat"), game.wounds]).toEqual([2 * WEAPONS.spear.damage, biteOf("rat")]);
  });
});

describe("axe", () => {
  test("also strikes either side of its mark", () => {
    const game = stage(
      `
      #####
      #.lr#
      #.@r#
      #.lr#
      #####`,
      { weapon: "axe" },
    ).play("east");
    expect([game.damageTo("rat"), game.damageTo("leech")]).toEqual([3 * WEAPONS.axe.damage, 0]);
  });
});

describe("maul", () => {
  test("strikes, then shoves", () => {
    const game = stage(
      `
      #####
      #@rO#
      #####`,
      { weapon: "maul", healthOf: { rat: TOUGH } },
    ).play("east");
    expect([game.damageTo("rat"), game.floorOf("rat")]).toEqual([WEAPONS.maul.damage, 1]);
  });

  test("cannot shove again without a reply, however far it throws", () => {
    const game = stage(
      `
      ##########
      #@r......#
      ##########`,
      { weapon: "maul", relics: ["gauntlet"], healthOf: { rat: TOUGH } },
    )
      .play("east")
      .wait(RELICS.gauntlet.amount);
    game.play("east");
    expect([game.saw("shoved"), game.wounds]).toEqual([false, biteOf("rat")]);
  });
});

describe("rapier", () => {
  test("does less than a sword at close quarters", () => {
    expect(stage("####\n#@H#\n####", { weapon: "rapier" }).play("east").damageTo("heaver")).toBe(SWORD - 1);
  });

  test("lunges at what is two tiles off", () => {
    const game = stage(
      `
      #####
      #@.r#
      #####`,
      { weapon: "rapier", healthOf: { rat: TOUGH } },
    ).play("east");
    expect([game.row(1), game.damageTo("rat")]).toEqual(["#.@r#", WEAPONS.rapier.damage + LUNGE_BONUS]);
  });
});

describe("sickle", () => {
  test("strikes in passing, and is struck back", () => {
    const game = stage(
      `
      ####
      #@r#
      #..#
      ####`,
      { weapon: "sickle", healthOf: { rat: TOUGH } },
    ).play("south");
    expect([game.damageTo("rat"), game.wounds]).toEqual([WEAPONS.sickle.damage, biteOf("rat")]);
  });

  test("does not strike what the player walks up to or away from", () => {
    expect(
      stage(
        `
        #####
        #.@r#
        #####`,
        { weapon: "sickle" },
      )
        .play("west")
        .damageTo("rat"),
    ).toBe(0);
    expect(
      stage(
        `
        #####
        #@.r#
        #####`,
        { weapon: "sickle" },
      )
        .play("east")
        .damageTo("rat"),
    ).toBe(0);
  });
});

describe("crook", () => {
  test("trades places and is struck back, and cannot trade again at once", () => {
    const game = stage(
      `
      ####
      #@r#
      ####`,
      { weapon: "crook", healthOf: { rat: TOUGH } },
    ).play("east");
    expect([game.row(1), game.wounds]).toEqual(["#r@#", biteOf("rat")]);
    expect(game.play("west").row(1)).toBe("#r@#");
  });

  test("puts a monster on the trapdoor that bore the player", () => {
    const game = stage("#####\n#...#\n#.@H#\n#...#\n#####", { weapon: "crook", under: { "@": "]" } });
    expect([game.play("east").floorOf("heaver"), game.wounds]).toEqual([1, 0]);
  });
});

test("a weapon is taken only with Enter, and the old one is left in its place", () => {
  const game = stage(
    `
    ####
    #@*#
    ####`,
    { items: ["axe"] },
  ).play("east");
  expect(game.player.hero.weapon).toBe("sword");
  expect([game.play("enter").player.hero.weapon, game.at("sword")]).toEqual(["axe", { x: 2, y: 1 }]);
});
