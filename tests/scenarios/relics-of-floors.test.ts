import { describe, expect, test } from "bun:test";
import { RULES } from "../../src/content/rules";
import { TOUGH } from "../support/numbers";
import { dropping, jumping, slamming } from "../support/relic-rooms";
import { stage } from "../support/stage";

describe("anvil", () => {
  test("a monster that lands hurts those beside it", () => {
    expect([dropping(["anvil"]), dropping([])].map((game) => game.play("enter").damageTo("golem"))).toEqual([3, 0]);
  });
});

describe("tallow", () => {
  test("oil goes down after a monster", () => {
    expect(dropping(["tallow"]).view.queue.map((thing) => thing.weight ?? thing.monster)).toEqual([
      "leech",
      "running oil",
    ]);
  });
});

describe("flint", () => {
  test("a jump sets those beside the player alight, and not the player", () => {
    const game = jumping(["flint"]);
    expect([game.monster("golem").conditions.burning, game.player.conditions]).toEqual([3, {}]);
  });
});

describe("saltpetre", () => {
  test("does nothing for a monster that is not burning", () => {
    expect(dropping(["saltpetre"]).play("enter").damageTo("golem")).toBe(0);
  });

  test("one that dies burning bursts", () => {
    const game = slamming(["saltpetre"], { pack: ["firepot"], healthOf: { leech: 2 } }, "use firepot leech");
    expect(game.damageTo("heaver")).toBe(5);
  });
});

describe("spring", () => {
  test("a trapdoor that drops a monster gives its wedge back", () => {
    const after = (relics) => stage("######\n#....#\n#@Or.#\n#....#\n######", { relics }).play("wedge east");
    expect([["spring"], []].map((relics) => after(relics).player.hero.wedges)).toEqual([
      RULES.wedges,
      RULES.wedges - 1,
    ]);
  });

  test("a fall gives each tool a charge", () => {
    expect(dropping(["spring"], { pack: [{ kind: "sling", count: 0 }] }).carried("sling")).toBe(1);
  });
});

describe("plumb", () => {
  test("what is hit from above is stuck", () => {
    expect(
      dropping(["plumb"], { below: "#####\n#...#\n#..H#\n#<..#\n#####" }).play("enter").monster("heaver", 1).conditions
        .stuck,
    ).toBe(5);
  });
});

describe("boots", () => {
  test("land harder on a monster, and on bare floor", () => {
    expect(jumping(["boots"], "H").damageTo("heaver")).toBe(RULES.crushDamage + 6);
    expect(jumping(["boots"]).wounds).toBe(RULES.jumpDamage + 2);
  });
});

describe("keystone", () => {
  test("what dies of a slam leaves a boulder", () => {
    expect(slamming(["keystone"], { healthOf: { leech: 1 } }).terrain(3, 2)).toBe("0");
  });
});

describe("divingBell", () => {
  test("wards a player who pulls a cord", () => {
    const options = { relics: ["divingBell"], under: { "@": ">" }, below: "#####\n#.<.#\n#####" };
    const game = stage("#####\n#C@O#\n#####", options).play("lift west", "hang east", "enter", "pull east 1");
    expect(game.player.conditions).toEqual({ warded: 4, furious: 4 });
  });

  test("wards a player who lands on a monster, and no other", () => {
    expect([jumping(["divingBell"], "H"), jumping(["divingBell"])].map((game) => game.player.conditions)).toEqual([
      { warded: 5, furious: 5 },
      {},
    ]);
  });
});

describe("chisel", () => {
  test("a slam sends a monster through the floor", () => {
    expect(slamming(["chisel"]).floorOf("leech")).toBe(1);
  });
});

describe("millstone", () => {
  test("a fall hurts and staggers those beside the hole, but not the player", () => {
    const game = dropping(["millstone"]);
    expect([game.damageTo("heaver"), game.monster("heaver").conditions.braced > 0, game.wounds]).toEqual([2, true, 0]);
  });
});

describe("tally", () => {
  test("a monster that a weight kills adds to the player's most health, and one that its own fall kills does not", () => {
    const rolled = (rat) =>
      stage("######\n#@0r.#\n######", { relics: ["tally"], healthOf: { rat } }).play("shove east");
    const fallen = dropping(["tally"], { healthOf: { leech: 1 } }).play("enter");
    const gains = [rolled(1), rolled(TOUGH), fallen].map(({ player }) => player.health.max - RULES.startingHealth);
    expect(gains).toEqual([1, 0, 0]);
  });
});

describe("bladder", () => {
  test("a monster that lands poisons those beside it", () => {
    expect(dropping(["bladder"]).play("enter").monster("golem").conditions.poisoned).toBe(5);
  });
});

test("the feather staggers those beside a jump", () => {
  expect(jumping(["feather"]).monster("golem").conditions.staggered).toBe(1);
});

const SHOCKWAVE = {
  reactions: [
    { on: "died", to: "player", effects: [{ do: "toughen", amount: 1 }] },
    { on: "healed", when: { who: "player" }, to: "ring", effects: [{ do: "push", tiles: 2 }, { do: "stagger" }] },
  ],
};

test("what happens round the player does not happen before they have landed", () => {
  const below = "######\n#....#\n#...G#\n#...<#\n######";
  const game = dropping([], { healthOf: { leech: 1 }, below, patches: [SHOCKWAVE] }).play("enter");
  expect([game.saw("healed"), game.monster("golem").conditions]).toEqual([true, {}]);
});

test("what a fall sets off cannot move the monster that is falling", () => {
  const options = { relics: ["coin"], patches: [SHOCKWAVE], pack: ["hook"], health: 5 };
  const game = stage("#######\n#.....#\n#@Ol..#\n#######", options);
  expect(game.play("use hook leech").at("leech")).toEqual({ x: 2, y: 2 });
});
