import { expect, test } from "bun:test";
import { MONSTERS } from "../../src/content/monsters";
import { RUNGS } from "../../src/content/rungs";
import { Game } from "../../src/game/game";
import { intentOf } from "../../src/game/intent";
import { predict } from "../../src/game/predict";
import { TileType } from "../../src/map/tile";
import { Desk } from "../support/desk";
import { biteOf, TOUGH } from "../support/numbers";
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
  const vengeance = {
    reactions: [{ on: "died", to: "earshot", effects: [{ do: "afflict", condition: "furious", turns: 3 }] }],
  };
  const game = stage("######\n#@H#r#\n######", {
    patches: [vengeance],
    under: { r: "&" },
    healthOf: { rat: 1 },
    asleep: ["rat"],
  });
  expect([game.wait(1).floorOf("rat"), game.monster("heaver").conditions]).toEqual([undefined, {}]);
});

test("a sluice beside unseen ground may let a pool go, and the forecast says that it cannot know", () => {
  const game = stage('######\n#@"~~#\n#.7###\n#.O###\n######');
  expect(game.view.map.typeAt({ x: 3, y: 1 })).toBe(TileType.Unknown);
  expect(predict(game.view, game.command("shove southeast")).unsure).toBe(true);
  expect(game.play("shove southeast").view.falling).toEqual([{ kind: "running water", toDepth: 1 }]);
});

test("a charge that runs on into the dark is not promised to end at a wall", () => {
  const game = stage('########\n#B..@".#\n########').wait(1);
  expect(predict(game.view, { type: "wait" })).toMatchObject({ unsure: true });
});

test("a Sexton out of sight raises the dead only once the turn is over, so they back no bite", () => {
  const game = stage("########\n#K|.@r.#\n#.|..h.#\n########", {
    healthOf: { rat: 1 },
    asleep: ["sexton"],
    patches: [RUNGS.find(({ name }) => name === "Pack Hunters")],
  });
  expect(game.view.monsters.map(({ monster }) => monster)).toEqual(["rat", "hound"]);
  const { damage, unsure } = predict(game.view, game.command("east"));
  expect([unsure, damage, game.play("east").wounds]).toEqual([false, biteOf("hound"), biteOf("hound")]);
  expect(game.at("bones")).toEqual({ x: 5, y: 1 });
});

const ARENA = `
  ############
  #..#|......#
  #..[|..@F..#
  #..#|.....>#
  ############`;
const LAST_POINT = (2 * MONSTERS.boss.health) / 3 + 1;

test("the master's fall is foreseen by a player who has never seen the arena's door", () => {
  const game = stage(ARENA, { healthOf: { boss: LAST_POINT }, health: TOUGH }).wait(1);
  expect(game.view.map.isExplored({ x: 3, y: 2 })).toBe(false);
  const { own } = predict(game.view, game.command("east"));
  expect([own.some(({ type }) => type === "fell"), game.play("east").floorOf("boss")]).toEqual([true, 1]);
});

test("what reaches a master out of sight takes it to the last point of its phase, and no further", () => {
  const options = { healthOf: { moulder: 2 }, health: TOUGH, below: false };
  const game = stage("#######\n#@..|y#\n#...|.#\n#....|#\n#######", options);
  const run = structuredClone(game.game.snapshot());
  run.floors[0].entities.find(({ monster }) => monster).conditions = { poisoned: 9 };
  const after = new Staged(new Game(run)).wait(3);
  expect([after.view.monsters, after.view.outcome, after.monster("moulder").health.current]).toEqual([
    [],
    undefined,
    1,
  ]);
});

test("a monster whose way may lead through the dark is not promised to hold still", () => {
  const game = stage("#######\n#@.O.r#\n#.###.#\n#.....#\n#######");
  expect(intentOf(game.view, game.view.monsters[0])).toEqual({ does: "strays" });
  expect(game.wait(1).at("rat")).toEqual({ x: 5, y: 2 });
});

test("nor is the turn called exact if that way may lead it on to a trapdoor", () => {
  const isUnsure = (row: string) =>
    predict(stage(`#######\n${row}\n#.###.#\n#.....#\n#######`).view, { type: "wait" }).unsure;
  expect(["#@.O.r#", "#@.O⌐r#"].map(isUnsure)).toEqual([false, true]);
});

test("nor if one near it may die of poison as the turn ends", () => {
  const isUnsure = (conditions) => {
    const game = stage("#######\n#@HO.r#\n#.###.#\n#.....#\n#######", { health: TOUGH });
    game.game.world.all().find(({ monster }) => monster === "heaver").conditions = conditions;
    return predict(game.view, { type: "wait" }).unsure;
  };
  expect([{}, { poisoned: 2 }].map(isUnsure)).toEqual([false, true]);
});

test("a wind-up that another monster's blow will end first is not said to land", () => {
  const game = stage("#########\n#@..a..B#\n#########", { healthOf: { archer: 1 }, health: TOUGH });
  const run = structuredClone(game.game.snapshot());
  const [archer, bull] = ["archer", "bull"].map((kind) =>
    run.floors[0].entities.find(({ monster }) => monster === kind),
  );
  const target = game.player.position;
  archer.windUp = { attack: "shoot", tiles: [target], target, turns: 2 };
  bull.windUp = { attack: "charge", tiles: [6, 5, 4, 3, 2, 1].map((x) => ({ x, y: 1 })), target, turns: 1 };
  const view = new Game(run).view();
  expect(view.monsters.map((monster) => intentOf(view, monster).does)).toEqual(["dies", "attacks"]);
});

test("the cost of staying is marked as a guess when the turn's end cannot be seen", () => {
  const sidebar = (beyond: string) => new Desk(stage(`########\n#B..@${beyond}.#\n########`).wait(1).game).screen;
  expect(sidebar('"')).toMatch(/Stay and take \d+\?/);
  expect(sidebar(".")).toMatch(/Stay and take \d+$/m);
});

test("a player whom healing will save within the turn is not told that staying kills", () => {
  const patches = [{ reactions: [{ on: "bit", to: "player", effects: [{ do: "heal", amount: 9 }] }] }];
  const game = stage("#####\n#l@l#\n#####", { health: 2 * biteOf("leech"), patches });
  expect(new Desk(game.game).screen).toContain(`Stay and take ${2 * biteOf("leech")}`);
  expect(game.wait(1).view.outcome).toBeUndefined();
});
