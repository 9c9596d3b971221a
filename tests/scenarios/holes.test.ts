import { expect, test } from "bun:test";
import { damageOf } from "../../src/content/effects";
import { MONSTERS } from "../../src/content/monsters";
import { BLAST, FALLING_BOULDER, RULES } from "../../src/content/rules";
import { distance } from "../../src/map/geometry";
import { blowOf, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

const CELLAR = `
  ###########
  #.........#
  #..l......#
  #.........#
  #.......<.#
  #.........#
  ###########`;
const options = {
  below: CELLAR,
  under: { "@": ">" },
  asleep: ["leech"],
  healthOf: { rat: TOUGH, leech: TOUGH },
} as const;

test("a monster waits in the queue, with the floor below untouched, and lands hurt when the player arrives", () => {
  const game = stage(
    `
    #####
    #@rO#
    #####`,
    options,
  );
  const below = game.game.snapshot().floors[1];
  game.play("shove east").wait(5);
  expect([game.view.falling, game.game.snapshot().floors[1]]).toEqual([[{ kind: "rat", toDepth: 1 }], below]);
  game.play("enter");
  expect([game.at("rat"), game.damageTo("rat"), game.view.falling]).toEqual([{ x: 3, y: 1 }, RULES.fallDamage, []]);
});

test("it hurts and staggers what it lands on, and bounces off", () => {
  const game = stage(
    `
    #####
    #...#
    #@rO#
    #####`,
    options,
  ).play("shove east", "enter");
  expect([game.at("leech"), game.damageTo("leech")]).toEqual([{ x: 3, y: 2 }, RULES.crushDamage]);
  expect(game.monster("leech").conditions.staggered).toBe(1);
  expect(distance(game.monster("rat").position, { x: 3, y: 2 })).toBe(1);
});

test("nothing lands on the stairs", () => {
  const game = stage(
    `
    #####
    #@rO#
    #####`,
    {
      ...options,
      below: `
        #######
        #..<..#
        #.....#
        #######`,
    },
  ).play("shove east", "enter");
  expect(distance(game.monster("rat").position, game.player.position)).toBe(1);
});

test("what lands in the arena does nothing to a boss that lies dormant", () => {
  const game = stage(
    `
    ###########
    #.........#
    #......@rO#
    ###########`,
    {
      ...options,
      below: `
        ###########
        #....#....#
        #<...[...F#
        #....#....#
        ###########`,
    },
  ).play("shove east", "enter");
  expect(game.monster("boss")).toMatchObject({ health: { current: MONSTERS.boss.health }, mind: { awake: false } });
  expect(distance(game.monster("rat").position, { x: 9, y: 2 })).toBe(1);
});

test("the queue lands in order: a bomb sent after a monster catches it, and one sent before does not", () => {
  const harm = (...commands: string[]) =>
    stage(
      `
      #####
      #@rO#
      #####`,
      { ...options, pack: ["bomb"] },
    )
      .play(...commands)
      .play("enter")
      .damageTo("rat");
  expect(harm("shove east", "use bomb east 2")).toBe(RULES.fallDamage + damageOf(BLAST.effects));
  expect(harm("use bomb east 2", "shove east")).toBe(RULES.fallDamage);
});

test("a bomb keeps its fuse all the way down, and its blast is shown wherever the player arrives", () => {
  const game = stage(
    `
    #####
    #@.O#
    #####`,
    {
      ...options,
      pack: ["bomb"],
      below: `
        #########
        #..l.+..#
        #....#.<#
        #########`,
    },
  );
  game.play("use bomb east 2").wait(9).play("enter");
  expect(game.monster("leech").health.current).toBe(TOUGH - damageOf(BLAST.effects));
  expect(game.damageTo("leech")).toBe(damageOf(BLAST.effects));
  expect(game.events.at(-1)).toEqual({ type: "aftermath", landed: 1, damage: damageOf(BLAST.effects), kills: 0 });
});

test("a boulder goes through cracked floor and breaks where it lands, crushing all round", () => {
  const game = stage(
    `
    ######
    #....#
    #....#
    #@0:.#
    #....#
    ######`,
    options,
  ).play("shove east");
  expect(game.row(3)).toBe("#@.O.#");
  expect([game.play("enter").damageTo("leech"), game.terrain(3, 3)]).toEqual([damageOf(FALLING_BOULDER.effects), ";"]);
});

test("an item can be tipped in, and is found below", () => {
  const game = stage(
    `
    #####
    #@*O#
    #####`,
    { ...options, items: ["bomb"] },
  ).play("shove east", "enter");
  expect([game.floorOf("bomb"), game.at("bomb")]).toEqual([1, { x: 3, y: 1 }]);
});

test("an item goes down with the floor under it", () => {
  expect(
    stage(
      `
      #####
      #...#
      #@*.#
      #...#
      #####`,
      { pack: ["pick"] },
    )
      .play("use pick east")
      .floorOf("draught"),
  ).toBe(1);
});

test("a flyer does not fall", () => {
  expect(
    stage(`
      #####
      #@vO#
      #####`)
      .play("shove east")
      .floorOf("bat"),
  ).toBe(0);
});

test("the player never walks into a hole, but can jump, and whoever is under it takes the fall", () => {
  const game = stage(
    `
    #####
    #...#
    #.@O#
    #####`,
    options,
  );
  expect([game.refusal("east"), game.refusal("jump west")]).toEqual(["hole", "noHole"]);
  game.play("jump east");
  expect([game.floorOf("player"), game.player.position]).toEqual([1, { x: 3, y: 2 }]);
  expect([game.wounds, game.damageTo("leech")]).toEqual([0, RULES.crushDamage]);
  expect(game.monster("leech").conditions.braced).toBeGreaterThan(0);
  expect(stage("#####\n#.@O#\n#####", options).play("jump east").wounds).toBe(RULES.jumpDamage);
});

test("a player who is pushed or pulled into a hole catches the edge", () => {
  const pushed = stage(`
    #####
    #O@N#
    #####`).wait(2);
  expect([pushed.row(1), pushed.wounds]).toEqual(["#O@N#", blowOf("brute") + RULES.edgeDamage]);
  const pulled = stage(`
    #######
    #@.O.A#
    #######`).wait(2);
  expect([pulled.row(1), pulled.wounds]).toEqual(["#.@O.A#", blowOf("angler") + RULES.edgeDamage]);
});
