import { expect, test } from "bun:test";
import { TileType } from "../../src/map/tile";
import { stage } from "../support/stage";

test("a tile is blank until it is seen, and remembered after", () => {
  const game = stage(`
    ######
    #@+..#
    ###.##
    ###$##
    ######`);
  const shrine = { x: 3, y: 3 };
  const fog = () => [game.view.map.typeAt(shrine), game.view.sight.has(shrine)];
  expect(fog()).toEqual([TileType.Unknown, false]);
  game.play("east", "east");
  expect(fog()).toEqual([TileType.Shrine, true]);
  game.play("west", "west");
  expect(fog()).toEqual([TileType.Shrine, false]);
});

test("items are remembered out of sight, and monsters are not shown there", () => {
  const game = stage(
    `
    ##########
    #@.....*r#
    #.########
    #.########
    ##########`,
    { asleep: true },
  ).play("south", "south");
  expect([game.view.monsters, game.view.items]).toEqual([[], []]);
  expect(game.view.floor.sightings).toContainEqual(expect.objectContaining({ kind: "draught", x: 7, y: 1 }));
});

test("what changes out of sight is remembered as it was", () => {
  const game = stage(`
    ###########
    #@....===&#
    #.#########
    #.#########
    ###########`)
    .play("south", "south")
    .wait(2);
  expect([game.terrain(6, 1), game.view.map.typeAt({ x: 6, y: 1 })]).toEqual(["&", TileType.Oil]);
});

test("each floor has its own fog, right on arrival and kept for the return", () => {
  const game = stage(
    `
    #######
    #@+..>#
    #######`,
    {
      below: `
        #######
        #.+..<#
        #######`,
    },
  ).play("east", "east", "east", "east");
  const above = game.view.map.explored.slice();
  expect(game.view.map.isExplored({ x: 1, y: 1 })).toBe(true);
  game.play("enter");
  expect([1, 2, 3].map((x) => game.view.map.isExplored({ x, y: 1 }))).toEqual([false, true, true]);
  expect(game.view.sight.has({ x: 3, y: 1 })).toBe(true);
  expect(game.play("enter").view.map.explored).toEqual(above);
});

test("nothing shows through a hole", () => {
  const game = stage(
    `
    ####
    #@O#
    ####`,
    {
      below: `
        #######
        #.r..<#
        #######`,
    },
  ).wait(1);
  expect([game.view.monsters, game.view.atlas().get("barrow")?.[1]?.explored]).toEqual([[], 0]);
});

test("a jump does not tell where the stairs are", () => {
  const { floor } = stage(
    `
    ####
    #@O#
    ####`,
    {
      below: `
        ########
        #...+.<#
        ########`,
    },
  ).play("jump east").view;
  expect([floor.stairsUp, floor.entry]).toEqual([undefined, { x: 2, y: 1 }]);
});
