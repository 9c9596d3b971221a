import { describe, expect, test } from "bun:test";
import { CONDITIONS } from "../../src/content/effects";
import { GEAR } from "../../src/content/items";
import { RELICS } from "../../src/content/relics";
import { RULES } from "../../src/content/rules";
import { blowOf, SWORD, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

describe("horn", () => {
  test("passes a shove on down a line", () => {
    expect(
      stage(
        `
        ######
        #@lrO#
        ######`,
        { relics: ["horn"], healthOf: { rat: TOUGH } },
      )
        .play("shove east")
        .floorOf("rat"),
    ).toBe(1);
  });

  test("moves the heavy", () => {
    expect(
      stage(
        `
        #####
        #@GO#
        #####`,
        { relics: ["horn"] },
      )
        .play("shove east")
        .floorOf("golem"),
    ).toBe(1);
  });
});

describe("gauntlet", () => {
  test("carries a shove further", () => {
    const game = stage(
      `
      ###########
      #@x.......#
      ###########`,
      { relics: ["gauntlet"] },
    ).play("shove east");
    expect(game.at("bones")?.x).toBe(3 + RELICS.gauntlet.amount);
  });
});

describe("knuckle", () => {
  test("adds to monsters' slams, and not the player's", () => {
    expect(
      stage(
        `
        ####
        #@r#
        ####`,
        { relics: ["knuckle"] },
      )
        .play("shove east")
        .damageTo("rat"),
    ).toBe(RULES.slamDamage + RELICS.knuckle.amount);
    expect(
      stage(
        `
        ####
        #@N#
        ####`,
        { relics: ["knuckle"] },
      ).wait(2).wounds,
    ).toBe(blowOf("brute") + RULES.slamDamage);
  });
});

describe("ember", () => {
  test("sets alight what is shoved", () => {
    const game = stage(
      `
      #####
      #@r.#
      #####`,
      { relics: ["ember"], healthOf: { rat: TOUGH } },
    ).play("shove east", "wait", "wait", "wait", "wait");
    expect(game.damageTo("rat")).toBe(RELICS.ember.amount * CONDITIONS.burning.damage);
  });
});

describe("feather", () => {
  test("saves the player from spikes, pits and jumps", () => {
    const game = stage(
      `
      ######
      #@^UO#
      ######`,
      { relics: ["feather"] },
    )
      .play("east", "east")
      .wait(5)
      .play("jump east");
    expect([game.floorOf("player"), game.wounds]).toEqual([1, 0]);
  });

  test("does nothing for monsters", () => {
    const game = stage(
      `
      ######
      #@H^.#
      ######`,
      { relics: ["feather"] },
    ).play("shove east");
    expect(game.damageTo("heaver")).toBe(4);
  });

  test("and from edges", () => {
    expect(
      stage(
        `
        #####
        #O@N#
        #####`,
        { relics: ["feather"] },
      ).wait(2).wounds,
    ).toBe(blowOf("brute"));
  });
});

describe("scale", () => {
  test("keeps off fire and poison", () => {
    expect(
      stage(
        `
        #####
        #@&8#
        #####`,
        { relics: ["scale"] },
      ).play("east", "east", "wait").wounds,
    ).toBe(0);
  });
});

describe("briar", () => {
  test("hurts what bites", () => {
    expect(
      stage(
        `
        ####
        #@r#
        ####`,
        { relics: ["briar"] },
      )
        .wait(1)
        .damageTo("rat"),
    ).toBe(RELICS.briar.amount);
  });
});

describe("slippers", () => {
  test("let the player walk up to a sleeper and strike it harder, once", () => {
    const game = stage(
      `
      #####
      #@.r#
      #####`,
      { relics: ["slippers"], asleep: true, healthOf: { rat: TOUGH } },
    ).play("east", "east");
    expect(game.damageTo("rat")).toBe(SWORD + RELICS.slippers.amount);
    expect(game.play("east").damageTo("rat")).toBe(SWORD);
  });
});

describe("fork", () => {
  test("adds to a strike at what is winding up", () => {
    const game = stage(
      `
      ####
      #@G#
      ####`,
      { relics: ["fork"] },
    );
    expect(game.play("east").damageTo("golem")).toBe(SWORD);
    expect(game.play("east").damageTo("golem")).toBe(SWORD + RELICS.fork.amount);
  });

  test("and at what the player staggered with their last command, but no later", () => {
    const game = stage("########\n#@..a..#\n########", {
      relics: ["fork"],
      pack: ["hook"],
      healthOf: { archer: TOUGH },
    });
    expect(game.play("use hook archer").play("east").damageTo("archer")).toBe(SWORD + RELICS.fork.amount);
    expect(game.monster("archer").conditions.shaken).toBeUndefined();
  });

  test("and at what is staggered", () => {
    const game = stage(
      `
      ######
      #@..B#
      #....#
      ######`,
      { relics: ["fork"] },
    ).play("wait", "south", "north");
    expect(game.damageTo("bull")).toBe(SWORD + RELICS.fork.amount);
  });
});

describe("chalice", () => {
  test("adds to whatever heals", () => {
    const game = stage(
      `
      ####
      #@$#
      ####`,
      { relics: ["chalice"], health: 1, maxHealth: TOUGH },
    ).play("east", "enter");
    expect(game.player.health.current).toBe(1 + RULES.shrineHealing + RELICS.chalice.amount);
  });
});

describe("satchel", () => {
  test("gives each tool another charge", () => {
    const game = stage(
      `
      ####
      #@>#
      ####`,
      { relics: ["satchel"], pack: ["hook"] },
    ).play("east", "enter");
    expect(game.carried("hook")).toBe((GEAR.hook.charges ?? 0) + RELICS.satchel.amount);
  });
});

describe("coin", () => {
  test("heals when a monster goes down a hole", () => {
    const game = stage(
      `
      #####
      #@rO#
      #####`,
      { relics: ["coin"], health: 1 },
    ).play("shove east");
    expect(game.player.health.current).toBe(1 + RELICS.coin.amount);
  });
});
