import { describe, expect, test } from "bun:test";
import { MONSTERS } from "../../src/content/monsters";
import { RULES } from "../../src/content/rules";
import { SWORD, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

/** Sends something down on a keeper that sleeps under the hole, and follows by the stairs. */
function dropOn(kind, load, ...commands) {
  return stage(`#######\n#.....#\n#.@${load}OO#\n#.....#\n#######`, {
    below: `#########\n#.......#\n#...1...#\n#......<#\n#########`,
    legend: { 1: kind },
    under: { "@": ">" },
    asleep: true,
    pack: ["bomb", "firepot"],
  }).play(...(commands.length > 0 ? commands : ["shove east"]), "enter");
}
const lost = (game, kind) => MONSTERS[kind].health - game.monster(kind).health.current;

const DOORWAY = `
  ###########
  #...#.....#
  #..@'...K.#
  #...#.....#
  ###########`;
const rooms = [
  { x: 1, y: 1, width: 3, height: 3 },
  { x: 5, y: 1, width: 5, height: 3 },
];

describe("any keeper", () => {
  test("stays in its room, takes nothing from outside it, and cannot be hooked out", () => {
    const game = stage(DOORWAY, { rooms, pack: ["sling", "hook"], health: TOUGH }).play("use sling sexton");
    expect([game.saw("shrugged"), lost(game, "sexton")]).toEqual([true, 0]);
    expect(game.play("use hook sexton").monster("sexton").position).toEqual({ x: 8, y: 2 });
    expect(game.wait(12).monster("sexton").position.x).toBeGreaterThan(4);
  });

  test("begins no attack on a player outside its room, who could not answer", () => {
    const game = stage(DOORWAY, { rooms, health: TOUGH });
    for (let turn = 0; turn < 12; turn++) expect(game.wait(1).saw("woundUp")).toBe(false);
    expect(game.wounds).toBe(0);
  });

  test("takes the first jump on it, and is ready for the second", () => {
    const game = stage("#######\n#.....#\n#..@9O#\n#.....#\n#######", {
      below: "#######\n#.....#\n#...6P#\n#<....#\n#######",
      health: TOUGH,
      patches: [{ monsters: { mason: { ...MONSTERS.mason, traits: [], attacks: [], bite: undefined } } }],
      rooms: [{ x: 1, y: 1, width: 5, height: 3 }],
      pack: ["pick"],
    });
    game.play("northeast", "jump southeast");
    expect([game.damageTo("mason"), game.wounds, game.at("mason")]).toEqual([RULES.crushDamage, 0, { x: 5, y: 1 }]);
    game.play("west", "enter", "use pick east", "jump east");
    expect([game.saw("dodged"), game.damageTo("mason"), game.wounds]).toEqual([true, 0, RULES.jumpDamage]);
  });
});

describe("sexton", () => {
  test("raises what the fall kills", () => {
    const game = dropOn("sexton", "r");
    expect([lost(game, "sexton"), game.floorOf("rat"), game.floorOf("bones")]).toEqual([4, undefined, 1]);
  });

  test("is hurt by a boulder or a bomb, with nothing to raise", () => {
    for (const game of [dropOn("sexton", "0"), dropOn("sexton", ".", "use bomb east 2")]) {
      expect([lost(game, "sexton"), game.floorOf("bones")]).toEqual([6, undefined]);
    }
  });

  test("answers a player who keeps away with a grave", () => {
    const game = stage("##########\n#........#\n#.@.....K#\n#........#\n##########", { below: false }).wait(2);
    expect(game.terrain(2, 2)).toBe("U");
  });
});

const SETT = "###########\n#.........#\n#.n@D...n.#\n#.........#\n###########";

describe("brock", () => {
  test("dives to a far burrow when hurt, and heals in fresh grass", () => {
    const game = stage(SETT, { healthOf: { brock: 9 }, below: false }).wait(2);
    expect([game.row(2), game.monster("brock").health.current]).toEqual(['#.n@..."D"#', 14]);
  });

  test("has nowhere to go once its burrows are stamped shut or burnt", () => {
    const game = stage(SETT, { healthOf: { brock: 9 }, below: false, pack: ["firepot"], health: TOUGH });
    game.play("use firepot east 5", "west").wait(8);
    expect([game.terrain(2, 2), game.terrain(8, 2), game.saw("burrowed")]).toEqual([";", "`", false]);
  });
});

describe("naiad", () => {
  test("mends in water, and not ashore", () => {
    const after = (under) =>
      stage("######\n#@#.Q#\n######", { under: { Q: under }, healthOf: { naiad: 9 }, asleep: true }).wait(2);
    expect([after("~"), after(".")].map((game) => game.monster("naiad").health.current)).toEqual([11, 9]);
  });

  test("is hurt by a boulder or a body, and water from above undoes it", () => {
    expect([lost(dropOn("naiad", "0"), "naiad"), lost(dropOn("naiad", "r"), "naiad")]).toEqual([6, 4]);
    const flooded = dropOn("naiad", "c", "shove east", "use bomb east 2");
    expect([lost(flooded, "naiad"), flooded.terrain(4, 2)]).toEqual([0, "~"]);
  });
});

describe("stoker", () => {
  test("is hurt by water or a boulder, and fed by fire", () => {
    expect(["c", "0", "Y"].map((load) => lost(dropOn("stoker", load), "stoker"))).toEqual([8, 6, -6]);
  });

  test("rakes a line of fire", () => {
    const game = stage("########\n#@....Z#\n#......#\n########").play("wait", "south");
    expect(game.row(1)).toBe("#&&&&&Z#");
  });
});

describe("mason", () => {
  test("shrugs off part of a blade, and is broken by its own rocks", () => {
    expect(stage("#####\n#@P.#\n#####").play("east").damageTo("mason")).toBe(SWORD - 1);
    expect(stage("######\n#@0P.#\n######").play("shove east").damageTo("mason")).toBe(RULES.boulderDamage + 2);
  });

  test("is hurt by a bomb or a body, and catches a boulder", () => {
    const games = [dropOn("mason", ".", "use bomb east 2"), dropOn("mason", "r"), dropOn("mason", "0")];
    expect(games.map((game) => lost(game, "mason"))).toEqual([6, 4, 0]);
  });
});
