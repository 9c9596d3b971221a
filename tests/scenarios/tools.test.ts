import { describe, expect, test } from "bun:test";
import { CONDITIONS, damageOf } from "../../src/content/effects";
import { GEAR, GEAR_IDS } from "../../src/content/items";
import { RULES } from "../../src/content/rules";
import { TileType } from "../../src/map/tile";
import { harmOf, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

describe("hook", () => {
  test("drags a monster across what lies between, and staggers it", () => {
    const game = stage(
      `
      ######
      #@.^r#
      ######`,
      { pack: ["hook"], healthOf: { rat: TOUGH } },
    ).play("use hook rat");
    expect([game.row(1), game.damageTo("rat"), game.wounds]).toEqual(["#@r^.#", harmOf(TileType.Spikes), 0]);
  });

  test("drops it down a hole on the way", () => {
    expect(
      stage(
        `
        ######
        #@O.r#
        ######`,
        { pack: ["hook"] },
      )
        .play("use hook rat")
        .floorOf("rat"),
    ).toBe(1);
  });

  test("only staggers the heavy", () => {
    expect(
      stage(
        `
        ######
        #@..G#
        ######`,
        { pack: ["hook"] },
      )
        .play("use hook golem")
        .row(1),
    ).toBe("#@..G#");
  });
});

describe("pick", () => {
  test("opens a hole, or a pit on a bottom floor", () => {
    const room = `
      #####
      #...#
      #@..#
      #...#
      #####`;
    expect(
      stage(room, { pack: ["pick"] })
        .play("use pick east")
        .row(2),
    ).toBe("#@O.#");
    expect(
      stage(room, { pack: ["pick"], below: false })
        .play("use pick east")
        .row(2),
    ).toBe("#@U.#");
  });

  test("leaves rubble where there is no way round", () => {
    expect(
      stage(
        `
        #####
        #@..#
        #####`,
        { pack: ["pick"] },
      )
        .play("use pick east")
        .row(1),
    ).toBe("#@;.#");
  });

  test("breaks a pillar or a boulder, but not a wall or stairs", () => {
    const game = stage(
      `
      #####
      #|@0#
      #.>.#
      #####`,
      { pack: [{ kind: "pick", count: 3 }] },
    ).play("use pick east", "use pick west");
    expect([game.row(1), game.refusal("use pick north"), game.refusal("use pick south")]).toEqual([
      "#;@;#",
      "badTarget",
      "badTarget",
    ]);
  });
});

describe("rope", () => {
  test("swings the player over a hole, to a safe tile only", () => {
    const game = stage(
      `
      ######
      #@O.^#
      #....#
      ######`,
      { pack: ["rope"] },
    );
    expect([game.refusal("use rope north"), game.refusal("use rope east 3")]).toEqual(["badTarget", "badTarget"]);
    expect(game.play("use rope east 2").row(1)).toBe("#.O@^#");
  });

  test("does not maroon the player", () => {
    expect(
      stage(
        `
        #####
        #@O.#
        #####`,
        { pack: ["rope"] },
      ).refusal("use rope east 2"),
    ).toBe("badTarget");
  });
});

describe("firepot", () => {
  test("sets a tile and whoever is on it alight", () => {
    const game = stage(
      `
      ######
      #@..r#
      ######`,
      { pack: ["firepot"], healthOf: { rat: TOUGH } },
    ).play("use firepot rat");
    expect([game.terrain(4, 1), game.damageTo("rat")]).toEqual(["&", CONDITIONS.burning.damage]);
  });
});

describe("bellows", () => {
  test("blow a whole line back, braced or not", () => {
    const game = stage(
      `
      ########
      #@r.lOO#
      ########`,
      { pack: ["bellows"], asleep: ["leech"] },
    ).play("shove east", "use bellows east");
    expect([game.floorOf("leech"), game.saw("shoved"), game.wounds]).toEqual([1, true, 0]);
    expect(game.at("rat")?.x).toBeGreaterThan(2);
  });
});

describe("sling", () => {
  test("hurts from afar, but not through a pillar or beyond its range", () => {
    const game = stage(
      `
      #######
      #@...r#
      #|....#
      #l....#
      #######`,
      { pack: ["sling"], asleep: true },
    );
    expect(game.refusal("use sling leech")).toBe("badTarget");
    expect(game.play("use sling rat").damageTo("rat")).toBe(damageOf(GEAR.sling.effects));
    expect(
      stage(`${"#".repeat(20)}\n#@${".".repeat(GEAR.sling.range)}r#\n#`, { pack: ["sling"] }).refusal("use sling rat"),
    ).toBe("badTarget");
  });
});

test.each([
  ["a boulder", "#######\n#@.0.G#\n#######"],
  ["a brazier", "#######\n#@.Y.G#\n#######"],
  ["the corner of a wall", "#####\n#..@#\n#G###\n#####"],
])("a monster in sight can be hit past %s, as it could hit back, but not with what flies in a line", (_, picture) => {
  const game = () => stage(picture, { pack: ["sling", "firepot", "hook", "javelin"] });
  expect(game().play("use sling golem").damageTo("golem")).toBe(damageOf(GEAR.sling.effects));
  expect(game().play("use firepot golem").monster("golem").conditions.burning).toBeDefined();
  expect(game().refusal("use hook golem")).toBeUndefined();
  expect(game().refusal("use javelin golem")).toBe("badTarget");
});

test("a hook drags a monster only as far as what is in the way, and a rope does not cross it", () => {
  const game = stage("########\n#@0...r#\n#......#\n########", { pack: ["hook", "rope"] });
  expect(game.refusal("use rope east 3")).toBe("badTarget");
  expect(game.play("use hook rat").row(1)).toBe("#@0r...#");
});

test("tools recharge with a seal", () => {
  const spent = { under: { "@": "_" }, below: false, pack: [{ kind: "rope", count: 0 }] } as const;
  expect(stage("####\n#@.#\n####", spent).play("claim horn").carried("rope")).toBe(GEAR.rope.charges);
});

test("in a dungeon tools recharge on entering a room for the first time, and not with time or stairs", () => {
  const rooms = [
    { x: 1, y: 1, width: 2, height: 1 },
    { x: 4, y: 1, width: 2, height: 1 },
  ];
  const game = stage(
    `
    #######
    #@>'..#
    #######`,
    { rooms, pack: [{ kind: "rope", count: 0 }] },
  ).wait(50);
  expect(game.refusal("use rope east")).toBe("noCharges");
  const full = GEAR.rope.charges ?? 0;
  expect(game.play("east", "east", "east").carried("rope")).toBe(full);
  expect(game.play("use rope west 2", "east", "east").carried("rope")).toBe(full - 1);
  game.play("west", "west", "enter", "use rope west", "east", "enter", "enter");
  expect(game.carried("rope")).toBe(full - 1);
});

test("a full pack passes an item over, and a drop trades for it", () => {
  const pack = GEAR_IDS.slice(0, RULES.packSlots);
  const game = stage(
    `
    ####
    #@*#
    ####`,
    { pack, items: ["poppy"] },
  ).play("east");
  expect([game.saw("passedOver"), game.refusal("enter")]).toEqual([true, "packFull"]);
  game.play("drop hook", "west", "east");
  expect([game.carried("poppy"), game.carried("hook"), game.floorOf("hook")]).toEqual([1, 0, 0]);
});
