import { expect, test } from "bun:test";
import { CONDITIONS, damageOf } from "../../src/content/effects";
import { RULES } from "../../src/content/rules";
import { TERRAIN } from "../../src/content/terrain";
import { TileType } from "../../src/map/tile";
import { biteOf, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

test("a shove moves a monster one tile", () => {
  expect(
    stage(`
      ######
      #@x..#
      ######`)
      .play("shove east")
      .row(1),
  ).toBe("#@.x.#");
});

test("a shove into a wall hurts, and costs the monster its wind-up and its turn", () => {
  const game = stage(`
    ####
    #@N#
    ####`).play("wait", "shove east");
  expect([game.damageTo("brute"), game.saw("interrupted"), game.wounds]).toEqual([RULES.slamDamage, true, 0]);
});

test("a shove into another monster hurts both", () => {
  const game = stage(`
    #####
    #@rl#
    #####`).play("shove east");
  expect([game.damageTo("rat"), game.damageTo("leech")]).toEqual([RULES.slamDamage, RULES.slamDamage]);
});

test("a shove at nothing costs no turn", () => {
  const game = stage(`
    ####
    #@.#
    ####`);
  expect([game.refusal("shove east"), game.view.turn]).toEqual(["nothingToShove", 0]);
});

test("a shoved monster braces, and bites before it can be shoved again", () => {
  const game = stage(
    `
    ####
    #@r#
    ####`,
    { healthOf: { rat: TOUGH } },
  ).play("shove east");
  for (let turn = 1; turn < RULES.bracedTurns; turn++) {
    expect(game.refusal("shove east")).toBe("braced");
    game.wait(1);
  }
  expect(game.wounds).toBe((RULES.bracedTurns - 1) * biteOf("rat"));
  expect(game.refusal("shove east")).toBeUndefined();
});

test("a brace cannot be outlasted by backing away", () => {
  const game = stage(
    `
    ###########
    #.......@r#
    ###########`,
    { healthOf: { rat: TOUGH } },
  ).play("shove east", ...Array<string>(7).fill("west"));
  expect([game.row(1), game.wounds, game.refusal("shove east")]).toEqual(["#@r.......#", 0, "braced"]);
  expect(game.wait(1).refusal("shove east")).toBeUndefined();
});

test("a boulder rolls a tile, and will not go into a wall", () => {
  const game = stage(`
    #####
    #...#
    #@0.#
    #...#
    #####`).play("shove east", "east");
  expect([game.row(2), game.refusal("shove east")]).toEqual(["#.@0#", "wedged"]);
});

test("a boulder hurts and pushes what it hits", () => {
  const game = stage(
    `
    #######
    #.....#
    #@0rO.#
    #.....#
    #######`,
    { healthOf: { rat: TOUGH } },
  ).play("shove east");
  expect([game.row(2), game.damageTo("rat"), game.floorOf("rat")]).toEqual(["#@.0O.#", RULES.boulderDamage, 1]);
});

test("a boulder breaks on what it cannot move", () => {
  expect(
    stage(
      `
      #####
      #@0G#
      #####`,
      { asleep: true },
    )
      .play("shove east")
      .terrain(2, 1),
  ).toBe(";");
});

test.each(["O", "U", "^"])("a boulder plugs %s", (gap) => {
  expect(
    stage(
      `
      #####
      #@0?#
      #####`.replace("?", gap),
    )
      .play("shove east")
      .row(1),
  ).toBe("#@.;#");
});

test("a boulder that would block a way becomes rubble", () => {
  expect(
    stage(`
      #######
      #..#..#
      #@0...#
      #..#..#
      #######`)
      .play("shove east")
      .row(2),
  ).toBe("#@.;..#");
});

test("a loose wall comes down on the three tiles beyond", () => {
  const game = stage(
    `
    #####
    #..r#
    #@Xr#
    #...#
    #####`,
    { healthOf: { rat: TOUGH }, asleep: true },
  ).play("shove east");
  expect(game.damageTo("rat")).toBe(2 * damageOf(TERRAIN[TileType.LooseWall].onTopple ?? []));
  expect([game.terrain(2, 2), game.terrain(3, 3)]).toEqual([";", ";"]);
});

test("a brazier spills fire on the three tiles beyond", () => {
  const game = stage(`
    #####
    #...#
    #@Y.#
    #...#
    #####`).play("shove east");
  expect([1, 2, 3].map((y) => game.row(y))).toEqual(["#..&#", "#@;&#", "#..&#"]);
});

test("what is shoved into a brazier burns", () => {
  const game = stage(
    `
    #####
    #@rY#
    #####`,
    { healthOf: { rat: TOUGH } },
  ).play("shove east");
  expect(game.damageTo("rat")).toBe(RULES.slamDamage + CONDITIONS.burning.damage);
});
