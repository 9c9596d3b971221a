import { describe, expect, test } from "bun:test";
import { RULES } from "../../src/content/rules";
import { biteOf, blowOf, SWORD, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

describe("bull", () => {
  test("cannot stop at a hole", () => {
    const game = stage(`
      #######
      #O@..B#
      #.....#
      #######`).play("wait", "south");
    expect([game.floorOf("bull"), game.wounds]).toEqual([1, 0]);
  });

  test.each(["O", "U", ":", "]", "%"])("does not reach whoever is beyond the %s that it runs into", (gap) => {
    const game = stage(`#######\n#@.${gap}.B#\n#.....#\n#######`).wait(1);
    expect(game.view.monsters[0]?.windUp?.attack).toBe("charge");
    expect(game.wait(1).wounds).toBe(0);
  });

  test("tramples all in its lane, monsters too", () => {
    const game = stage(
      `
      ########
      #.@.r.B#
      ########`,
      { asleep: ["rat"], relics: ["slippers"], healthOf: { rat: TOUGH } },
    ).wait(2);
    expect([game.damageTo("rat"), game.wounds]).toEqual([blowOf("bull"), blowOf("bull")]);
  });

  test("breaks the pillar that stops it, and is dazed", () => {
    const game = stage(`
      #######
      #|@..B#
      #.....#
      #######`).play("wait", "south");
    expect(game.row(1)).toBe("#;B...#");
    expect(game.wait(1).wounds).toBe(0);
    expect(game.wait(1).wounds).toBe(biteOf("bull"));
  });
});

describe("shieldbearer", () => {
  test("stops a weapon from the front", () => {
    const game = stage(`
      ####
      #@S#
      ####`).play("east");
    expect([game.saw("blocked"), game.damageTo("shieldbearer")]).toEqual([true, 0]);
  });

  test("can be struck by stepping round its bash", () => {
    const game = stage(`
      #####
      #...#
      #@S.#
      #...#
      #####`).play("wait", "northeast", "south");
    expect([game.damageTo("shieldbearer"), game.wounds]).toEqual([SWORD, 0]);
  });

  test("is spun round by a shove against a wall", () => {
    const game = stage(
      `
      ####
      #@S#
      ####`,
      { healthOf: { shieldbearer: TOUGH } },
    ).play("shove east", "east");
    expect(game.damageTo("shieldbearer")).toBe(RULES.slamDamage + SWORD);
  });

  test("turns a quarter at a time", () => {
    expect(
      stage(
        `
        ####
        #@S#
        ####`,
        { facing: "east" },
      )
        .wait(1)
        .monster("shieldbearer").mind.facing,
    ).toMatch(/^(north|south)$/);
  });

  test("bashes the player back", () => {
    const game = stage(`
      ######
      #..@S#
      ######`).wait(2);
    expect([game.row(1), game.wounds]).toEqual(["#.@.S#", blowOf("shieldbearer")]);
  });
});

describe("golem", () => {
  test("slams its whole ring, which can be stepped out of", () => {
    const ring = `
      #####
      #.@G#
      #####`;
    expect(stage(ring).play("east", "east").wounds).toBe(blowOf("golem"));
    expect(stage(ring).play("east", "west").wounds).toBe(0);
  });

  test("is too heavy to shove", () => {
    expect(
      stage(`
        #####
        #@G.#
        #####`).refusal("shove east"),
    ).toBe("tooHeavy");
  });

  test("goes through cracked floor", () => {
    expect(
      stage(`
        #######
        #.....#
        #@..:G#
        #.....#
        #######`)
        .wait(1)
        .floorOf("golem"),
    ).toBe(1);
  });
});

describe("brute", () => {
  test("throws the player back, into whatever is behind", () => {
    const game = stage(`
      #####
      #.@N#
      #####`).wait(2);
    expect([game.row(1), game.wounds]).toEqual(["#@.N#", blowOf("brute") + RULES.slamDamage]);
  });
});

describe("toad", () => {
  test("comes down where the player stood", () => {
    const game = stage(`
      #######
      #.....#
      #.@..f#
      #.....#
      #######`).play("wait", "northwest");
    expect([game.at("toad"), game.wounds]).toEqual([{ x: 2, y: 2 }, 0]);
  });

  test("comes down hard enough to break cracked floor", () => {
    expect(
      stage(
        `
        #######
        #.....#
        #.@..f#
        #.....#
        #######`,
        { under: { "@": ":" } },
      )
        .play("wait", "northwest")
        .floorOf("toad"),
    ).toBe(1);
  });
});

describe("bloat", () => {
  test("swells beside the player and bursts into gas", () => {
    const game = stage(`
      ######
      #@o..#
      ######`).wait(2);
    expect([game.row(1), game.terrain(1, 1), game.wounds]).toEqual(["#@88.#", "8", blowOf("bloat")]);
  });

  test("bursts among its friends when it is killed from afar", () => {
    const game = stage(
      `
      #######
      #@..or#
      #######`,
      { pack: ["sling"], asleep: true, healthOf: { bloat: 1 } },
    ).play("use sling bloat");
    expect([game.terrain(3, 1), game.terrain(4, 1), game.terrain(5, 1)]).toEqual(["8", "8", "8"]);
    expect(game.wait(1).monster("rat").conditions.poisoned).toBeGreaterThan(0);
  });
});
