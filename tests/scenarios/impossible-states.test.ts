import { expect, test } from "bun:test";
import { MONSTERS } from "../../src/content/monsters";
import { predict } from "../../src/game/predict";
import { SWORD, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

const CELL = "#####\n##N##\n#####";

test("what is jumped on and has no tile to give way to is flattened, as forecast", () => {
  const game = stage("#####\n#@O.#\n#####", { below: CELL, healthOf: { brute: TOUGH } });
  expect(predict(game.view, game.command("jump east")).arrival.landsOn).toEqual({
    kind: "brute",
    takes: TOUGH,
    dies: true,
  });
  expect([game.play("jump east").floorOf("brute"), game.row(1)]).toEqual([undefined, "##@#"]);
});

test("it takes a dangerous tile sooner than that", () => {
  const game = stage("#####\n#@O.#\n#####", { below: "#####\n##N^#\n#####", healthOf: { brute: TOUGH } });
  expect(game.play("jump east").row(1)).toBe("##@N#");
});

test("two monsters and the player do not all end on the one tile of a cell", () => {
  const game = stage("######\n#.Ol@#\n#....#\n######", { below: CELL, healthOf: { brute: TOUGH, leech: TOUGH } });
  game.play("shove west", "west", "jump west");
  expect([game.floorOf("brute"), game.floorOf("leech"), game.game.run.kills]).toEqual([undefined, undefined, 2]);
});

test("the master's fall spares the tiles inside the arena's door", () => {
  const arena = `
    ###########
    #..#......#
    #..#.@...>#
    #..#......#
    #..[F.....#
    ###########`;
  const boss = (2 * MONSTERS.boss.health) / 3 + 1;
  const game = stage(arena, {
    healthOf: { boss },
    health: TOUGH,
    patches: [{ monsters: { boss: { ...MONSTERS.boss, attacks: [] } } }],
  });
  game.play("south", "southwest");
  expect([game.floorOf("boss"), game.terrain(4, 4), game.terrain(4, 3)]).toEqual([1, ".", "."]);
});

test("the Moulder is not healed back into a phase that it has left", () => {
  const line = (2 * MONSTERS.moulder.health) / 3;
  const game = stage("######\n#y.@r#\n######", { below: false, healthOf: { moulder: line - 1, rat: SWORD } });
  expect(game.play("east").monster("moulder").health.current).toBe(line);
});
