import { expect, test } from "bun:test";
import { CONDITIONS } from "../../src/content/effects";
import { MONSTERS } from "../../src/content/monsters";
import { SAFE, TERRAIN } from "../../src/content/terrain";
import { Game } from "../../src/game/game";
import { directionTo } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import type { Monster } from "../../src/systems/components";
import { biteOf, blowOf, SWORD, sizeOf, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

const onStairs = { under: { "@": ">" } };

test("stairs down on floor N connect to stairs up on floor N+1, and the transition preserves position", () => {
  let flights = 0;
  for (const seed of ["bell", "book", "candle"]) {
    for (const zone of ["barrow", "boss"] as const) {
      const game = new Game({ seed, noMonsters: true, start: { zone, depth: 0 } });
      const { floors } = game.currentZone;
      for (const [depth, { map, stairsDown }] of floors.entries()) {
        if (!stairsDown) continue;
        const way = map.distancesFrom(stairsDown, SAFE).pathFrom(game.view().player.position, stairsDown) ?? [];
        for (const tile of way) game.step({ type: "move", direction: directionTo(game.view().player.position, tile) });
        const stops = [depth + 1, depth, depth + 1].map(() => {
          game.step({ type: "interact" });
          return [game.currentFloor, game.view().player.position];
        });
        const below = [depth + 1, floors[depth + 1]?.stairsUp];
        expect(stops).toEqual([below, [depth, stairsDown], below]);
        flights++;
      }
    }
  }
  expect(flights).toBeGreaterThanOrEqual(6);
});

test("walking onto stairs does not take them, and Enter does", () => {
  const game = stage(`
    #####
    #@>.#
    #####`).play("east", "wait");
  expect(game.game.currentFloor).toBe(0);
  expect([game.play("enter").game.currentFloor, game.terrain(13, 4), game.player.position]).toEqual([
    1,
    "<",
    { x: 13, y: 4 },
  ]);
});

test("Enter with nothing to use costs no turn", () => {
  const game = stage(`
    ####
    #@r#
    ####`);
  expect([game.refusal("enter"), game.view.turn, game.wounds]).toEqual(["nothingHere", 0, 0]);
});

test("the monsters left behind act once more, and nobody follows", () => {
  const game = stage(
    `
    ####
    #@r#
    ####`,
    onStairs,
  )
    .play("enter")
    .wait(9);
  expect([game.wounds, game.floorOf("rat"), game.view.monsters]).toEqual([biteOf("rat"), 0, []]);
});

test("a player killed on the stairs does not leave", () => {
  const game = stage(
    `
    ####
    #@r#
    ####`,
    { ...onStairs, health: 1 },
  ).play("enter");
  expect([game.view.outcome?.result, game.floorOf("player")]).toEqual(["died", 0]);
});

test("a monster on the arrival stairs is moved aside unhurt, and the player acts first", () => {
  const game = stage(
    `
    ####
    #@.#
    ####`,
    {
      under: { "@": ">", r: "<" },
      below: `
        #####
        #.r.#
        #####`,
    },
  ).play("enter");
  expect([game.row(1), game.wounds, game.monster("rat").health.current]).toEqual(["#r@.#", 0, MONSTERS.rat.health]);
});

test("hopping up and down gains nothing: each strike and each flight is answered", () => {
  const game = stage(
    `
    ####
    #@r#
    ####`,
    { ...onStairs, healthOf: { rat: TOUGH } },
  ).play("east", "enter", "enter", "east");
  expect([game.damageTo("rat"), game.wounds]).toEqual([2 * SWORD, 3 * biteOf("rat")]);
});

test("a wind-up left half done resumes on return", () => {
  const game = stage(
    `
    #######
    #@...a#
    #######`,
    onStairs,
  )
    .play("enter")
    .wait(9)
    .play("enter");
  expect([game.wounds, game.view.marks.length]).toEqual([0, 4]);
  expect(game.wait(1).wounds).toBe(blowOf("archer"));
});

test("fire, gas and poison stand still on the floor left behind", () => {
  const game = stage(
    `
    ###############
    #@O.r.#&======#
    ###############`,
    { ...onStairs, pack: ["gas"], healthOf: { rat: TOUGH } },
  ).play("use gas rat", "enter");
  const left = game.game.snapshot().floors[0];
  game.wait(30).play("enter");
  expect(game.row(1)).toEndWith("#&&&====#");
  expect(game.monster("rat")).toEqual(left?.entities.find((thing) => thing.monster) as Monster);
});

test("conditions travel with the player as turns remaining", () => {
  const game = stage(`
    #####
    #@8>#
    #####`)
    .play("east", "east", "enter")
    .wait(9);
  expect(game.wounds).toBe(sizeOf(TERRAIN[TileType.Gas].onEnter, "afflict") * CONDITIONS.poisoned.damage);
});

test("an item dropped on the stairs lies beside them", () => {
  expect(
    stage(
      `
      ####
      #@.#
      ####`,
      { ...onStairs, pack: ["bomb"] },
    )
      .play("drop bomb")
      .row(1),
  ).toBe("#@*#");
});
