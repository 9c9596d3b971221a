import { describe, expect, test } from "bun:test";
import { MONSTERS } from "../../src/content/monsters";
import { attackBy, sizeOf } from "../support/numbers";
import { stage } from "../support/stage";

describe("ringer", () => {
  test("wakes the whole floor, once", () => {
    const game = stage(
      `
      ####################
      #@..R+............r#
      ####################`,
      { asleep: ["rat"] },
    ).wait(attackBy("ringer").windUp ?? 1);
    expect(game.monster("rat").mind.awake).toBe(false);
    expect(game.wait(1).monster("rat").mind.awake).toBe(true);
    expect(game.wait(8).saw("woundUp")).toBe(false);
  });

  test("is put off by a shove", () => {
    const game = stage(
      `
      ###################
      #@R.+............r#
      ###################`,
      { asleep: ["rat"] },
    ).play("wait", "shove east");
    expect([game.saw("interrupted"), game.monster("rat").mind.awake]).toEqual([true, false]);
  });
});

describe("mender", () => {
  test("heals its fellows, but not for ever", () => {
    const game = stage(
      `
      #########
      #@.O.G.m#
      #########`,
      { healthOf: { golem: 1 } },
    ).wait(2);
    const { effects, uses = 0 } = attackBy("mender");
    expect(game.monster("golem").health.current).toBe(1 + sizeOf(effects, "mend"));
    expect(game.wait(60).monster("mender").spent?.mend).toBeLessThanOrEqual(uses);
  });

  test("runs from the player, and can be cornered", () => {
    const game = stage(
      `
      #######
      #@.m..#
      #######`,
      { healthOf: { mender: 1 } },
    ).play("east", "east", "east", "east");
    expect(game.floorOf("mender")).toBeUndefined();
  });
});

describe("broodmother", () => {
  test("has only so many litters", () => {
    const game = stage(`
      #########
      #@O....M#
      #.O.....#
      #.O.....#
      #########`).wait(40);
    expect(game.all("rat")).toHaveLength(attackBy("broodmother").uses ?? 0);
  });
});

describe("skeleton", () => {
  test("falls into a pile of bones", () => {
    expect(
      stage(
        `
        ####
        #@k#
        ####`,
        { healthOf: { skeleton: 1 } },
      )
        .play("east")
        .row(1),
    ).toBe("#@x#");
  });

  test("leaves none if it goes down a hole", () => {
    const game = stage(`
      #####
      #@kO#
      #####`).play("shove east");
    expect([game.floorOf("skeleton"), game.floorOf("bones")]).toEqual([1, undefined]);
  });
});

describe("bones", () => {
  test("knit into a whole skeleton", () => {
    const game = stage(`
      #####
      #@.x#
      #####`).wait(1 + (attackBy("bones").windUp ?? 1));
    expect([game.row(1), game.monster("skeleton").health.current]).toEqual(["#@.k#", MONSTERS.skeleton.health]);
  });

  test("stay smashed", () => {
    expect(
      stage(`
        ####
        #@x#
        ####`)
        .play("wait", "east")
        .wait(5)
        .row(1),
    ).toBe("#@.#");
  });
});
