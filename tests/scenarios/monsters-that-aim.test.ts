import { describe, expect, test } from "bun:test";
import { CONDITIONS, damageOf } from "../../src/content/effects";
import { BLAST, RULES } from "../../src/content/rules";
import { distance } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import { blowOf, harmOf, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

describe("archer", () => {
  test("shoots along the line that it marked", () => {
    const game = stage(`
      #######
      #@...a#
      #.....#
      #######`).wait(1);
    expect(game.view.marks.map(({ x, damage }) => [x, damage])).toEqual([4, 3, 2, 1].map((x) => [x, blowOf("archer")]));
    expect(game.wait(1).wounds).toBe(blowOf("archer"));
  });

  test("misses whoever steps off the line", () => {
    expect(
      stage(`
        #######
        #@...a#
        #.....#
        #######`).play("wait", "southeast").wounds,
    ).toBe(0);
  });

  test("backs off between shots", () => {
    expect(
      stage(`
        #######
        #@a...#
        #######`)
        .wait(3)
        .row(1),
    ).toBe("#@.a..#");
  });

  test("steps aside for a clear shot", () => {
    const game = stage(`
      #######
      #.....#
      #@.0a.#
      #.....#
      #######`).wait(3);
    expect(game.wounds).toBe(blowOf("archer"));
  });
});

describe("angler", () => {
  test("reels the player in across spikes", () => {
    const game = stage(`
      #######
      #@.^.A#
      #######`).wait(2);
    expect(game.row(1)).toBe("#..^@A#");
    expect(game.wounds).toBe(blowOf("angler") + harmOf(TileType.Spikes));
  });

  test("holds its ground while the player is in range", () => {
    expect(
      stage(`
        #######
        #@...A#
        #.....#
        #######`)
        .play("wait", "south", "wait", "north")
        .at("angler"),
    ).toEqual({ x: 5, y: 1 });
  });
});

describe("bomber", () => {
  test("lobs a bomb that goes off a turn later", () => {
    const game = stage(`
      #######
      #@...b#
      #.....#
      #######`).play("wait", "south");
    expect(game.at("lit bomb")).toEqual({ x: 1, y: 1 });
    expect(game.wait(1).wounds).toBe(damageOf(BLAST.effects));
  });

  test("does not plant it inside a boulder that has just landed", () => {
    const game = stage(`
      ########
      #.....H#
      #.@....#
      #.....b#
      ########`).play("wait", "west");
    expect([game.terrain(2, 2), distance(game.at("lit bomb") ?? { x: 2, y: 2 }, { x: 2, y: 2 })]).toEqual(["0", 1]);
  });

  test("can be sent its own bomb back", () => {
    const game = stage(
      `
      ########
      #.@...b#
      ########`,
      { healthOf: { bomber: TOUGH } },
    ).play("wait", "west", "shove east");
    expect([game.damageTo("bomber"), game.wounds]).toEqual([damageOf(BLAST.effects), 0]);
  });
});

describe("spider", () => {
  test("webs the player where they stand", () => {
    const game = stage(`
      ########
      #......#
      #......#
      #..@..s#
      #......#
      #......#
      ########`).wait(2);
    expect(game.player.conditions.stuck).toBeGreaterThan(0);
    expect(game.play("northwest").player.position).toEqual({ x: 3, y: 3 });
  });

  test("holds the player even in a corridor, where no web can lie", () => {
    const game = stage(`
      ########
      #..@..s#
      ########`).wait(2);
    expect([game.terrain(3, 1), game.play("west").player.position]).toEqual([".", { x: 3, y: 1 }]);
  });

  test("walks on webs, and leaves them whole", () => {
    const game = stage(`
      ######
      #@%%s#
      ######`).wait(4);
    expect([game.row(1), game.terrain(2, 1)]).toEqual(["#@s%.#", "%"]);
  });
});

describe("imp", () => {
  test("throws fire over its fellow's head", () => {
    const game = stage(
      `
      #######
      #@.r.i#
      #######`,
      { asleep: ["rat"], relics: ["slippers"] },
    ).wait(2);
    expect([game.terrain(1, 1), game.wounds]).toEqual(["&", CONDITIONS.burning.damage]);
  });
});

describe("heaver", () => {
  test("leaves a boulder where its rock lands", () => {
    const game = stage(`
      ########
      #......#
      #.@...H#
      #......#
      ########`).play("wait", "west");
    expect([game.row(2), game.wounds]).toEqual(["#@0...H#", 0]);
  });

  test("leaves rubble on whoever it hits", () => {
    const game = stage(`
      ########
      #......#
      #.@...H#
      #......#
      ########`).wait(2);
    expect([game.terrain(2, 2), game.wounds]).toEqual([";", blowOf("heaver")]);
  });
});

describe("eel", () => {
  test("shocks through joined water", () => {
    expect(
      stage(
        `
        ######
        #@~~e#
        ######`,
        { under: { "@": "~", e: "~" } },
      ).wait(2).wounds,
    ).toBe(blowOf("eel"));
  });

  test("never leaves the water for a dry player", () => {
    const game = stage(
      `
      ######
      #@.~e#
      ######`,
      { under: { e: "~" } },
    ).wait(6);
    expect([game.row(1), game.wounds]).toEqual(["#@.e~#", 0]);
  });

  test("can be hooked ashore", () => {
    expect(
      stage(
        `
        ######
        #@.~e#
        ######`,
        { under: { e: "~" }, pack: ["hook"] },
      )
        .play("use hook eel")
        .row(1),
    ).toBe("#@e~~#");
  });
});

describe("sapper", () => {
  test("cracks the floor with its first blow", () => {
    const game = stage(`
      #######
      #.....#
      #.@..p#
      #.....#
      #######`).play("wait", "northwest");
    expect([1, 2, 3].map((y) => game.row(y))).toEqual(["#@:...#", "#:::.p#", "#.:...#"]);
  });

  test("opens floor that is cracked, and the player catches the edge once", () => {
    const game = stage(
      `
      #########
      #.......#
      #..:....#
      #.:@:.p.#
      #..:....#
      #.......#
      #########`,
      { under: { "@": ":" } },
    ).wait(2);
    expect([game.terrain(3, 3), game.floorOf("player")]).toEqual(["O", 0]);
    expect(game.wounds).toBe(blowOf("sapper") + RULES.edgeDamage);
  });
});

describe("wight", () => {
  test("trades places with the player", () => {
    const game = stage(`
      #######
      #@...V#
      #######`).wait(2);
    expect([game.row(1), game.wounds]).toEqual(["#V...@#", blowOf("wight")]);
  });

  test("cannot put the player where there is no way back", () => {
    expect(
      stage(`
        #######
        #@.O.V#
        #######`)
        .wait(2)
        .row(1),
    ).toBe("#@.O.V#");
  });
});
