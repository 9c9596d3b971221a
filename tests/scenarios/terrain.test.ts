import { expect, test } from "bun:test";
import { CONDITIONS } from "../../src/content/effects";
import { RULES } from "../../src/content/rules";
import { TERRAIN } from "../../src/content/terrain";
import { TileType } from "../../src/map/tile";
import { biteOf, harmOf, SWORD, sizeOf, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

const BURN = CONDITIONS.burning.damage;
const turnsOf = (type: TileType) => sizeOf(TERRAIN[type].onEnter, "afflict");

test("a door blocks sight until something walks through, and then stays open", () => {
  const game = stage(
    `
    #######
    #@+..r#
    #######`,
    { asleep: true },
  );
  expect(game.view.monsters).toHaveLength(0);
  expect([game.play("east", "west").terrain(2, 1), game.view.monsters.length]).toEqual(["'", 1]);
});

test("grass hides what is behind it until it is trampled", () => {
  const game = stage(
    `
    ###########
    #@"......r#
    ###########`,
    { asleep: true },
  );
  expect(game.view.monsters).toHaveLength(0);
  expect([game.play("east", "west").terrain(2, 1), game.view.monsters.length]).toEqual([",", 1]);
});

test("a pillar blocks the way and the view, and a boulder only the way", () => {
  const game = stage(
    `
    #######
    #r|@0l#
    #######`,
    { asleep: true },
  );
  expect([game.refusal("west"), game.refusal("east")]).toEqual(["blocked", "blocked"]);
  expect(game.view.monsters.map((each) => each.monster)).toEqual(["leech"]);
});

test("spikes hurt whoever enters, once", () => {
  expect(
    stage(`
      ####
      #@^#
      ####`)
      .play("east")
      .wait(3).wounds,
  ).toBe(harmOf(TileType.Spikes));
  expect(
    stage(`
      #####
      #@r^#
      #####`)
      .play("shove east")
      .damageTo("rat"),
  ).toBe(harmOf(TileType.Spikes));
});

test("monsters walk round hazards", () => {
  const game = stage(`
    ######
    #@^^r#
    #.##.#
    #....#
    ######`).wait(5);
  expect([game.damageTo("rat"), game.at("rat")]).toEqual([0, { x: 1, y: 2 }]);
});

test("a pit hurts and holds what is shoved in", () => {
  const game = stage(
    `
    #####
    #@rU#
    #####`,
    { healthOf: { rat: TOUGH } },
  ).play("shove east");
  expect(game.damageTo("rat")).toBe(harmOf(TileType.Pit));
  expect(game.wait(turnsOf(TileType.Pit) - 1).row(1)).toBe("#@.r#");
  expect(game.wait(1).row(1)).toBe("#@rU#");
});

test("a web holds whoever enters, and tears", () => {
  const game = stage(`
    #####
    #@%.#
    #####`).play(...Array<string>(turnsOf(TileType.Web)).fill("east"));
  expect(game.row(1)).toBe("#.@.#");
  expect(game.play("east").row(1)).toBe("#..@#");
});

test("whoever is stuck can still strike", () => {
  expect(
    stage(
      `
      #####
      #@%r#
      #####`,
      { asleep: true },
    )
      .play("east", "east")
      .damageTo("rat"),
  ).toBe(SWORD);
});

test("fire burns whoever walks through it", () => {
  expect(
    stage(`
      #####
      #@&.#
      #####`)
      .play("east", "east")
      .wait(5).wounds,
  ).toBe(BURN * turnsOf(TileType.Fire));
});

test("fire runs along oil, grass, webs and gas a tile a turn, stops at bare ground, and leaves ash", () => {
  const game = stage(`
    ############
    #&=",%8.=.@#
    ############`);
  expect(game.wait(2).row(1)).toBe("#&&&,%8.=.@#");
  expect(game.wait(3).terrain(6, 1)).toBe("&");
  expect(game.wait(20).row(1)).toBe("#.````..=.@#");
});

test("fire that spreads under the player is seen before it burns", () => {
  const game = stage(
    `
    #####
    #&@.#
    #####`,
    { under: { "@": "=" } },
  ).wait(1);
  expect([game.terrain(2, 1), game.play("east").wounds]).toEqual(["&", 0]);
});

test("whoever burns lights the grass underfoot, and water puts them out", () => {
  expect(
    stage(`
      #####
      #@&~#
      #####`).play("east", "east").wounds,
  ).toBe(BURN);
  expect(
    stage(
      `
      ####
      #@r#
      ####`,
      { relics: ["ember"], under: { r: "," }, healthOf: { rat: TOUGH } },
    )
      .play("shove east")
      .terrain(2, 1),
  ).toBe("&");
});

test("water halves strikes and bites from it", () => {
  const game = stage(
    `
    ####
    #@r#
    ####`,
    { under: { "@": "~", r: "~" }, healthOf: { rat: TOUGH } },
  ).play("east");
  expect([game.damageTo("rat"), game.wounds]).toEqual([Math.ceil(SWORD / 2), Math.ceil(biteOf("rat") / 2)]);
});

test("water takes no fire, and puts out a fuse", () => {
  const game = stage(
    `
    ####
    #@~#
    ####`,
    { pack: ["firepot", "bomb"] },
  ).play("use firepot east", "use bomb east", "wait");
  expect([game.row(1), game.saw("doused"), game.wounds]).toEqual(["#@~#", true, 0]);
});

test("what is shoved onto oil slides on", () => {
  expect(
    stage(`
      ########
      #@r===O#
      ########`)
      .play("shove east")
      .floorOf("rat"),
  ).toBe(1);
});

test("gas poisons whoever walks through it, and fades", () => {
  const game = stage(`
    #####
    #@8.#
    #####`)
    .play("east", "east")
    .wait(9);
  expect([game.wounds, game.row(1)]).toEqual([CONDITIONS.poisoned.damage * turnsOf(TileType.Gas), "#..@#"]);
});

test("flyers cross spikes, pits and webs, but feel fumes", () => {
  expect(
    stage(`
      #######
      #@^U%v#
      #######`)
      .wait(2)
      .damageTo("bat"),
  ).toBe(0);
  expect(
    stage(
      `
      #####
      #@v&#
      #####`,
      { healthOf: { bat: TOUGH } },
    )
      .play("shove east")
      .damageTo("bat"),
  ).toBe(BURN);
});

test("cracked floor bears a walker, and not what is shoved onto it", () => {
  const room = `
    ######
    #....#
    #@r:.#
    #....#
    ######`;
  expect(stage(room).play("shove east").floorOf("rat")).toBe(1);
  expect(
    stage(`
      #####
      #@:.#
      #####`)
      .play("east", "east")
      .row(1),
  ).toBe("#.:@#");
});

test("a blast opens cracked floor and breaks pillars", () => {
  const game = stage(
    `
    ########
    #......#
    #....|.#
    #@.....#
    #...:..#
    #......#
    ########`,
    { pack: ["bomb"] },
  ).play("use bomb east 3", "wait");
  expect([game.terrain(5, 2), game.terrain(4, 4)]).toEqual([";", "O"]);
});

test("a shrine heals once, and waits until it is needed", () => {
  expect(
    stage(`
      ####
      #@$#
      ####`)
      .play("east")
      .refusal("enter"),
  ).toBe("unhurt");
  const game = stage(
    `
    ####
    #@$#
    ####`,
    { health: 1, maxHealth: TOUGH },
  ).play("east", "enter");
  expect([game.player.health.current, game.refusal("enter")]).toEqual([1 + RULES.shrineHealing, "nothingHere"]);
});

test("a sign is read by stepping on it", () => {
  expect(
    stage(`
      ####
      #@?#
      ####`).play("east").events,
  ).toEqual([expect.objectContaining({ type: "moved" }), { type: "read", zone: "barrow" }]);
});

test.each([
  ["~", false],
  [".", true],
])("a fire pot at a monster that stands on %s sets it and its tile alight: %p", (ground, burns) => {
  const game = stage("######\n#@..N#\n######", { pack: ["firepot"], under: { N: ground }, asleep: true });
  game.play("use firepot brute");
  expect([game.damageTo("brute") > 0, game.terrain(4, 1)]).toEqual([burns, burns ? "&" : "~"]);
});

test("fire from above spares the water that it lands beside, and dies in the water that it lands in", () => {
  const drop = (row: string, under: string) =>
    stage("######\n#@.O.#\n######", {
      pack: ["firepot"],
      under: { "@": ">", N: under },
      below: `######\n${row}\n######`,
    }).play("use firepot east 2", "enter");
  const beside = drop("#<..N#", "~");
  expect([beside.row(1), beside.terrain(4, 1), beside.damageTo("brute")]).toEqual(["#@&&N#", "~", 0]);
  expect(drop("#<.~N#", ".").row(1)).toBe("#@.~N#");
});

test("a short burn never cuts a long one short", () => {
  const game = stage("#####\n#@1.#\n#####", { legend: { 1: TileType.Fire } }).withPlayer({
    conditions: { burning: 50 },
  });
  expect(game.play("east").player.conditions.burning).toBe(49);
});
