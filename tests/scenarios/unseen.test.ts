import { expect, test } from "bun:test";
import { RUNGS } from "../../src/content/rungs";
import { Game } from "../../src/game/game";
import { predict } from "../../src/game/predict";
import { stage } from "../support/stage";
import { Staged } from "../support/staged";

test("the preview counts the gas that the player stands in", () => {
  const game = stage(
    `
    #####
    #.@.#
    #####`,
    { under: { "@": "8" } },
  );
  const preview = predict(game.view, { type: "wait" });
  expect([preview.ok && preview.damage, game.play("wait").wounds]).toEqual([1, 1]);
});

test("an unseen monster's wind-up is lost, even with another of its kind in sight", () => {
  const game = stage(`
    ##########
    #a..@.#.a#
    ##########`);
  const snapshot = structuredClone(game.game.snapshot());
  const hidden = snapshot.floors[0].entities.find(({ position }) => position.x === 8);
  hidden.windUp = { attack: "shoot", tiles: [game.player.position], target: game.player.position, turns: 1 };
  const after = new Staged(new Game(snapshot)).play("wait");
  expect([after.wounds, after.monster("archer", 1).windUp]).toEqual([0, undefined]);
});

test("a shove into the dark promises no slam, and says that it cannot know", () => {
  const game = stage("######\n#@H..#\n######", { under: { H: '"' } });
  const { unsure, own } = predict(game.view, game.command("shove east"));
  expect([unsure, own.map(({ type }) => type)]).toEqual([true, ["shoved", "afflicted"]]);
  const lit = stage("######\n#@H..#\n######");
  expect(predict(lit.view, lit.command("shove east")).unsure).toBe(false);
});

test("a death out of sight sets off no rule that would change the turn's damage", () => {
  const vengeance = RUNGS.find(({ name }) => name === "Vengeance");
  const game = stage("######\n#@H#r#\n######", {
    patches: [vengeance],
    under: { r: "&" },
    healthOf: { rat: 1 },
    asleep: ["rat"],
  });
  expect([game.wait(1).floorOf("rat"), game.monster("heaver").conditions]).toEqual([undefined, {}]);
});

test("a charge that runs on into the dark is not promised to end at a wall", () => {
  const game = stage('########\n#B..@".#\n########').wait(1);
  expect(predict(game.view, { type: "wait" })).toMatchObject({ unsure: true });
});
