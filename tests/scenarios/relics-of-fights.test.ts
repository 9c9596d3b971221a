import { describe, expect, test } from "bun:test";
import { intentOf } from "../../src/game/intent";
import { biteOf, SWORD, TOUGH } from "../support/numbers";
import { loading, slamming } from "../support/relic-rooms";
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
  test("what stands in oil cannot run from a crash", () => {
    const after = (relics) => loading(relics, "0", "#.<...a...#", { under: { "@": ">", a: "=" } }).at("archer").x;
    expect([after(["oilskin"]), after([])]).toEqual([6, 8]);
  });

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
  test("bait draws what is not hungry, and poisons it", () => {
    const archer = (relics) => loading(relics, "1", "#.<....a..#").monster("archer");
    expect([archer(["censer"]), archer([])]).toMatchObject([
      { position: { x: 4 }, conditions: { poisoned: 4 } },
      { position: { x: 7 } },
    ]);
  });
});

describe("clapper", () => {
  test("a slam staggers those beside it", () => {
    expect(slamming(["clapper"]).monster("heaver").conditions.braced).toBeGreaterThan(0);
  });

  test("those who would run from a crash come to it", () => {
    expect([["clapper"], []].map((relics) => loading(relics, "0", "#.<...a...#").at("archer").x)).toEqual([4, 8]);
  });
});

test("with the knuckle, full hands can strike", () => {
  const strike = (relics) => duel("#C@H...#", relics).play("lift west").refusal("east");
  expect([strike(["knuckle"]), strike([])]).toEqual([undefined, "handsFull"]);
});

test("the briar pricks harder from behind a load", () => {
  expect(duel("#C@H...#", ["briar"]).play("lift west").damageTo("heaver")).toBe(3);
});

test("with the slippers, a sleeper that is not hit sleeps through a crash", () => {
  const wakes = (relics) => loading(relics, "0", "#.<......a#").monster("archer").mind.awake;
  expect([wakes(["slippers"]), wakes([])]).toEqual([false, true]);
});

test("the satchel holds another wedge", () => {
  const wedges = (relics) => loading(relics, "C", "#.<.......#").player.hero.wedges;
  expect(wedges(["satchel"])).toBe(wedges([]) + 1);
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
  test("the hungry stop to feed on a kill, and others do not", () => {
    const game = duel("#H@rr..#", ["tooth"], { health: TOUGH }).play("east");
    expect([game.monster("rat").conditions.staggered, game.wounds]).toEqual([3, biteOf("heaver")]);
  });

  test("one whose stun is ending is said to go to the bait that this turn will leave", () => {
    const intent = (relics) => {
      const game = duel("#r..H@.#", relics, { health: TOUGH, healthOf: { heaver: 1 } });
      const [rat, heaver] = game.game.world.all().filter(({ monster }) => monster);
      [rat.conditions, heaver.conditions] = [{ staggered: 1 }, { poisoned: 1 }];
      return [intentOf(game.view, rat).does, game.play("wait").at("rat").x];
    };
    expect([intent([]), intent(["tooth"])]).toEqual([
      ["reels", 1],
      ["feeds", 4],
    ]);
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
  test("bait wounds", () => {
    expect(loading(["barb"], "1", "#.<....N..#").damageTo("brute")).toBe(3);
  });

  test("the hook wounds", () => {
    expect(
      duel("#@...H.#", ["barb"], { pack: ["hook"] })
        .play("use hook heaver")
        .damageTo("heaver"),
    ).toBe(3);
  });
});

describe("spool", () => {
  test("a cord takes no wedge", () => {
    const wedges = (relics) => duel("#C@O...#", relics).play("lift west", "hang east").player.hero.wedges;
    expect(wedges(["spool"])).toBe(wedges([]) + 1);
  });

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
  test("strikes harder until the player is hurt, and again once that has passed", () => {
    const game = duel("#.@r...#", ["glass"], { healthOf: { rat: TOUGH }, pack: ["poppy"] });
    const blow = () => game.play("east").damageTo("rat");
    expect([blow(), blow()]).toEqual([SWORD + 2, SWORD]);
    game.play("use poppy rat").wait(3);
    expect(blow()).toBe(SWORD + 2);
  });
});

describe("storm", () => {
  test("water shocks, dropped or thrown", () => {
    const thrown = (relics) => duel("#c@..G.#", relics, { asleep: true }).play("lift west", "throw golem");
    expect(loading(["storm"], "c", "#.<.G.....#").damageTo("golem")).toBe(4);
    expect(thrown(["storm"]).damageTo("golem") - thrown([]).damageTo("golem")).toBe(4);
  });
});

describe("mirror", () => {
  test("a load softens a bite", () => {
    const bitten = (command) => duel("#C@H...#", ["mirror"]).play(command).wounds;
    expect([bitten("lift west"), bitten("wait")]).toEqual([biteOf("heaver") - 2, biteOf("heaver")]);
  });
});
