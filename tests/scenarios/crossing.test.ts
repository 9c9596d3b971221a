import { describe, expect, test } from "bun:test";
import { RULES } from "../../src/content/rules";
import { TileType } from "../../src/map/tile";
import { blowOf, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

/** A heaver sleeps under (4, 2). */
const CELLAR = `
  ###########
  #.........#
  #...H.....#
  #.........#
  #.......<.#
  ###########`;
const options = { below: CELLAR, under: { "@": ">" }, asleep: ["heaver"], healthOf: { heaver: TOUGH } } as const;
const count = (game, type) => game.game.currentZone.floors[game.game.currentFloor].map.find(type).length;

describe("a wind-up survives the fall", () => {
  test("a bull that charges into a hole gores what it lands on", () => {
    const game = stage(
      `
      #########
      #.......#
      #@..O..B#
      #>......#
      #########`,
      { ...options, under: {} },
    ).play("wait", "south");
    expect(game.events).toContainEqual(expect.objectContaining({ type: "fell", attack: "charge" }));
    expect(game.play("enter").damageTo("heaver")).toBe(RULES.crushDamage + blowOf("bull"));
  });

  test("a brute shoved in with its club raised swings it below", () => {
    const game = stage("######\n#....#\n#.@NO#\n######", options).play("wait", "shove east", "enter");
    const blow = game.events.find((event) => event.type === "hurt" && event.attack === "club");
    expect(blow).toMatchObject({ who: { kind: "heaver" }, amount: blowOf("brute") });
  });
});

describe("a boulder", () => {
  test("plugs a lone hole", () => {
    const game = stage("#######\n#.....#\n#.@0O.#\n#######", options).play("shove east");
    expect([game.row(2), game.view.falling]).toEqual(["#.@.;.#", []]);
  });

  test("falls through a wide one, wakes the room and crushes the loot", () => {
    const below = CELLAR.replace("H.", "H*");
    const game = stage("#######\n#.....#\n#.@0OO#\n#######", { ...options, below }).play("shove east", "enter");
    expect([game.damageTo("heaver"), game.monster("heaver").mind.awake]).toEqual([6, true]);
    expect(game.floorOf("draught")).toBeUndefined();
  });

  test("never lands on the player, who arrives after it", () => {
    const game = stage("#######\n#.....#\n#.@0OO#\n#######", {
      ...options,
      below: "#######\n#.....#\n#....<#\n#######",
    });
    expect(game.play("shove east", "enter").wounds).toBe(0);
  });
});

describe("liquids and fire", () => {
  const STORE = "######\n#....#\n#.@.O#\n######";
  const pour = (...kinds) =>
    stage(STORE, { ...options, pack: ["oil", "flood", "firepot"] }).play(
      ...kinds.map((kind) => `use ${kind} east 2`),
      "enter",
    );

  test("oil runs down, leaving the floor dry, and spreads below", () => {
    const game = stage(STORE, { ...options, pack: ["oil"] }).play("use oil east 2");
    expect(count(game, TileType.Oil)).toBe(0);
    expect(count(game.play("enter"), TileType.Oil)).toBe(RULES.spill.least);
  });

  test("oil then fire burns at once", () => {
    const game = pour("oil", "firepot");
    expect([game.damageTo("heaver"), count(game, TileType.Fire)]).toEqual([RULES.flashDamage, RULES.spill.least]);
    expect(game.monster("heaver").conditions.burning).toBe(2);
  });

  test.each([
    // Whoever the fire caught has run from it before the water comes.
    ["firepot", "flood", 2],
    ["flood", "firepot", undefined],
  ])("%s then %s does not", (first, second, burning) => {
    const game = pour(first, second);
    expect([count(game, TileType.Fire), game.monster("heaver").conditions.burning]).toEqual([0, burning]);
  });

  test.each([
    ["C", "running oil"],
    ["c", "running water"],
    ["Y", "falling fire"],
  ])("%s, shoved over beside a hole, sends down %s", (glyph, kind) => {
    const game = stage(`######\n#....#\n#.@${glyph}O#\n######`, options).play("shove east");
    expect(game.view.falling).toEqual([{ kind, toDepth: 1 }]);
  });

  test("a sluice lets the whole pool go, and strands its eel", () => {
    const game = stage(
      `
      ##########
      #.....~~~#
      #...O7~e~#
      #....@~~~#
      ##########`,
      { ...options, under: { "@": ">", e: "~" }, asleep: true },
    ).play("shove north");
    expect(count(game, TileType.Water)).toBe(0);
    expect(count(game.play("enter"), TileType.Water)).toBe(10);
  });

  test("a hole that opens beside a pool drains it", () => {
    const game = stage("#######\n#.....#\n#@.~~.#\n#.....#\n#######", { ...options, pack: ["pick"] });
    expect(game.play("use pick east").row(2)).toBe("#@O...#");
  });
});

describe("a chain", () => {
  const WELL = "#######\n#.....#\n#..@9.#\n#.....#\n#######";
  const FOOT = "#######\n#.....#\n#...6.#\n#<....#\n#######";

  test("is slid down unhurt, and climbed with Enter", () => {
    const game = stage(WELL, { below: FOOT }).play("jump east");
    expect([game.floorOf("player"), game.player.position, game.wounds]).toEqual([1, { x: 4, y: 2 }, 0]);
    expect([game.play("enter").floorOf("player"), game.player.position]).toEqual([0, { x: 4, y: 1 }]);
  });

  test("climbing gives the monsters a last turn", () => {
    const game = stage(WELL, { below: FOOT.replace("6.", "6r") }).play("jump east", "wait", "enter");
    expect([game.floorOf("player"), game.damageTo("player")]).toEqual([0, 2 * 2]);
  });

  test("nothing that falls covers its foot", () => {
    const game = stage("#######\n#.....#\n#.@09.#\n#######", { below: FOOT }).play("shove east", "east", "jump east");
    expect([game.terrain(4, 2), game.terrain(4, 1)]).toEqual(["6", ";"]);
  });

  test("the rope makes one, leaving the floor below untouched until then", () => {
    const game = stage(WELL.replace("9", "O"), { below: FOOT.replace("6", "."), pack: ["rope"] });
    const below = game.game.snapshot().floors[1];
    expect([game.play("use rope east").row(2), game.game.snapshot().floors[1]]).toEqual(["#..@9.#", below]);
    expect(game.play("jump east", "enter").floorOf("player")).toBe(0);
    expect(game.wounds).toBe(0);
  });

  test("a broken prop brings down what stood over it, once the player has been up", () => {
    const game = stage(
      `
      #########
      #.......#
      #@9..H*.#
      #....0..#
      #.......#
      #.......#
      #########`,
      {
        below: "#########\n#.......#\n#.6..I..#\n#.......#\n#<......#\n#########",
        asleep: true,
        healthOf: { heaver: TOUGH },
      },
    );
    game.play("jump east", "east", "east", "shove east", "west", "west");
    expect(game.floorOf("heaver")).toBe(0);
    game.play("enter");
    expect(game.view.falling.map(({ kind }) => kind).sort()).toEqual(["boulder", "draught", "heaver"]);
    expect([game.terrain(5, 2), game.wounds]).toEqual(["O", 0]);
  });

  test("gas under a hole rises, and poisons what stands round it", () => {
    const game = stage(
      `
      #########
      #.......#
      #@9...OH#
      #.......#
      #########`,
      { below: "#########\n#.......#\n#.6.....#\n#<......#\n#########", asleep: true, pack: ["gas"] },
    ).play("jump east", "use gas east 4");
    expect([game.view.falling, game.monster("heaver").conditions]).toEqual([[{ kind: "rising gas", toDepth: 0 }], {}]);
    expect(game.play("enter").monster("heaver").conditions.poisoned).toBe(3);
  });
});

describe("a vault", () => {
  const CAGE = `
    #########
    #..EEE..#
    #..L.E4.#
    #<.EEE..#
    #########`;
  const vaults = [{ x: 4, y: 2, width: 1, height: 1 }];

  test("is entered by a jump, and its bolt is drawn from inside only", () => {
    const game = stage("######\n#....#\n#..@O#\n######", { below: CAGE, vaults });
    expect(game.play("jump east", "west").terrain(3, 2)).toBe("'");
    const outside = stage("######\n#....#\n#@O..#\n######", { below: CAGE, vaults }).play("jump east");
    expect(outside.refusal("east")).toBe("bolted");
  });

  test("a weight on the plate opens it", () => {
    const game = stage("#########\n#.......#\n#...@0OO#\n#########", { below: CAGE, vaults, under: { "@": ">" } });
    expect(game.play("shove east", "enter").terrain(3, 2)).toBe("'");
  });
});

test("the floor breaks into a pit over rock, and into a hole over a room", () => {
  const game = stage("#######\n#.....#\n#..@..#\n#.....#\n#######", {
    pack: [{ kind: "pick", count: 2 }],
    hollows: [{ x: 4, y: 1, width: 2, height: 3 }],
  });
  expect(game.play("use pick west", "use pick east").row(2)).toBe("#.U@O.#");
});
