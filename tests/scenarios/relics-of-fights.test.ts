import { describe, expect, test } from "bun:test";
import { biteOf, SWORD, TOUGH } from "../support/numbers";
import { slamming } from "../support/relic-rooms";
import { stage } from "../support/stage";

const duel = (row, relics, options = {}) =>
  stage(`########\n#......#\n${row}\n#......#\n########`, { relics, ...options });

test("the scale strikes harder from fire", () => {
  expect(
    duel("#.@H...#", ["scale"], { under: { "@": "&" } })
      .play("east")
      .damageTo("heaver"),
  ).toBe(SWORD + 2);
});

describe("tinderbox", () => {
  test("a kill lights those beside it, but not the player", () => {
    const game = slamming(["tinderbox"], { healthOf: { leech: 1 } }, "east");
    expect([game.monster("heaver").conditions.burning, game.player.conditions]).toEqual([2, {}]);
  });
});

describe("oilskin", () => {
  test("a slam spills oil", () => {
    expect(slamming(["oilskin"]).row(3)).toBe("#..=...#");
  });

  test("what stands in oil is struck harder", () => {
    const blows = [{ H: "=" }, {}].map((under) =>
      duel("#.@H...#", ["oilskin"], { under }).play("east").damageTo("heaver"),
    );
    expect(blows).toEqual([SWORD + 2, SWORD]);
  });
});

describe("fang", () => {
  test("poisons with each blow, and weakens healing", () => {
    const game = duel("#.@G...#", ["fang"], { pack: ["draught"], health: 5, asleep: true }).play("east");
    expect([game.damageTo("golem"), game.play("use draught").player.health.current]).toEqual([SWORD + 1, 5 + 5]);
  });
});

describe("censer", () => {
  test("poisons what bites", () => {
    expect(duel("#.@H...#", ["censer"]).wait(1).damageTo("heaver")).toBe(1);
  });
});

describe("clapper", () => {
  test("a slam hurts those beside it", () => {
    expect(slamming(["clapper"]).damageTo("heaver")).toBe(1);
  });
});

describe("spur", () => {
  test("a lost wind-up costs its owner", () => {
    expect(duel("#.@N...#", ["spur"]).play("wait", "shove east").damageTo("brute")).toBe(4);
  });
});

describe("cloak", () => {
  test("a miss costs the monster its next turn, and a hit does not", () => {
    const after = (command) => duel("#.@G...#", ["cloak"]).play("wait", command).monster("golem").conditions.staggered;
    expect([after("west"), after("wait")]).toEqual([1, undefined]);
  });
});

describe("tooth", () => {
  test("a kill makes the next two blows furious", () => {
    const game = duel("#r@G...#", ["tooth"], { health: TOUGH, healthOf: { golem: TOUGH } }).play("west");
    expect([1, 2, 3].map(() => game.play("east").damageTo("golem"))).toEqual([SWORD + 2, SWORD + 2, SWORD]);
  });
});

describe("jar", () => {
  test("heals for a monster that dies stuck, and not for one that was free", () => {
    const healed = (under) =>
      duel("#.@r%..#", ["jar"], { health: 9 })
        .play(...under)
        .saw("healed");
    expect([healed(["shove east", "east", "east"]), healed(["east"])]).toEqual([true, false]);
  });
});

describe("barb", () => {
  test("the hook wounds", () => {
    expect(
      duel("#@...H.#", ["barb"], { pack: ["hook"] })
        .play("use hook heaver")
        .damageTo("heaver"),
    ).toBe(3);
  });
});

describe("spool", () => {
  test("a slam holds a monster fast", () => {
    expect(slamming(["spool"]).monster("leech").conditions.stuck).toBe(3);
  });
});

describe("bodkin", () => {
  test("strikes harder only at what is afflicted", () => {
    const game = duel("#.@H%..#", ["bodkin"], { health: TOUGH, healthOf: { heaver: TOUGH } });
    expect(game.play("east").damageTo("heaver")).toBe(SWORD);
    expect(game.play("shove east", "east", "east").damageTo("heaver")).toBe(SWORD + 2);
  });
});

describe("glass", () => {
  test("cuts both ways", () => {
    const game = duel("#.@H...#", ["glass"]).play("east");
    expect([game.damageTo("heaver"), game.wounds]).toEqual([SWORD + 2, biteOf("heaver") + 1]);
  });
});

describe("storm", () => {
  test("a drink throws back those beside the player", () => {
    expect(
      duel("#.@H...#", ["storm"], { pack: ["draught"], health: 5 })
        .play("use draught")
        .row(2),
    ).toBe("#.@..H.#");
  });
});

describe("mirror", () => {
  test("wards a player who is hurt to half health", () => {
    const second = (health) => duel("#.@H...#", ["mirror"], { health }).wait(1).wait(1).damageTo("player");
    expect([second(12), second(20)]).toEqual([biteOf("heaver") - 2, biteOf("heaver")]);
  });
});
