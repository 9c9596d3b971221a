import { describe, expect, test } from "bun:test";
import { forecastDrop, shadowsBelow } from "../../src/game/across";
import { predict } from "../../src/game/predict";
import { distance } from "../../src/map/geometry";
import { stage } from "../support/stage";

const HOLE = { x: 5, y: 3 };

/** The player stands on the stairs, with a hole to the east and loads to the northwest, west and southwest. */
function loft(loads: string, below: string, options = {}) {
  const [a = ".", b = ".", c = "."] = loads;
  const rows = [
    "###########",
    "#.........#",
    `#..${a}......#`,
    `#..${b}@O....#`,
    `#..${c}......#`,
    "#.........#",
    "###########",
  ];
  const game = stage(rows.join("\n"), { below, under: { "@": ">" }, asleep: true, ...options });
  const drop = (count: number = loads.length) => {
    for (const side of ["northwest", "west", "southwest"].slice(0, count)) game.play(`lift ${side}`, "put east");
    return game;
  };
  return { game, drop };
}

/** A room whose middle row is this, and stairs far off in a room of their own. */
function cellar(row: string, north: string = "........."): string {
  return [
    "#####################",
    `#${north}#.........#`,
    "#.........#.........#",
    `#${row}#........<#`,
    "#.........+.........#",
    "#.........#.........#",
    "#####################",
  ].join("\n");
}

const landed = (loads: string, below: string, options = {}) => loft(loads, below, options).drop().play("enter");

describe("a room answers", () => {
  test("a crash scatters those near it, so the second boulder misses", () => {
    const game = landed("00", cellar(".....a..."), { healthOf: { archer: 20 } });
    expect(game.damageTo("archer")).toBe(6);
    expect(distance(game.at("archer"), HOLE)).toBe(3);
  });

  test("water first keeps them there for both", () => {
    expect(landed("c00", cellar(".....a..."), { healthOf: { archer: 20 } }).damageTo("archer")).toBe(12);
  });

  test("oil is quiet, so the fire finds them asleep in it; fire first, and they are gone", () => {
    const toll = (loads: string) => landed(loads, cellar(".....a..."), { healthOf: { archer: 20 } }).damageTo("archer");
    expect([toll("CY"), toll("YC")]).toEqual([3, 0]);
  });

  test("a cask trips them, so that they neither run nor shield; after the first boulder it is too late", () => {
    const toll = (loads: string, glyph: string, kind: string) =>
      landed(loads, cellar(`.....${glyph}...`), { healthOf: { [kind]: 20 } }).damageTo(kind);
    expect([toll("C00", "a", "archer"), toll("0C0", "a", "archer"), toll("C00", "S", "shieldbearer")]).toEqual([
      12, 6, 12,
    ]);
  });

  test("a weight breaks where it lands, and cannot be sent down again", () => {
    const left = ["0", "\\"].map((load) => landed(load, cellar(".........")).terrain(HOLE.x, HOLE.y));
    expect(left).toEqual([";", ";"]);
  });

  test("the curious come to see, so the first drop herds and the second hits", () => {
    expect(
      [landed("0", cellar("........N")), landed("00", cellar("........N"))].map((game) => game.damageTo("brute")),
    ).toEqual([0, 6]);
  });

  test("bait gathers the hungry, and nobody else", () => {
    const game = landed("10", cellar("j.......a"));
    expect([game.damageTo("jackal"), game.damageTo("archer")]).toEqual([6, 0]);
  });

  test("a shield goes up once its bearer is awake", () => {
    expect(landed("00", cellar(".....S..."), { healthOf: { shieldbearer: 20 } }).damageTo("shieldbearer")).toBe(6);
  });

  test("whoever is left in fire steps out of it", () => {
    expect(landed("Y", cellar("....k....")).at("skeleton")).not.toEqual(HOLE);
  });
});

describe("each keeper has its own answer", () => {
  test("the Mason catches one rock, and the next hits it", () => {
    expect(
      [landed("0", cellar("....P....")), landed("00", cellar("....P...."))].map((game) => game.damageTo("mason")),
    ).toEqual([0, 8]);
  });

  test("the Sexton goes to its dead", () => {
    const game = landed("0", cellar(".....r...", "K........"));
    expect(distance(game.at("sexton"), game.at("bones"))).toBe(1);
  });

  test("the Brock comes up at the farthest burrow", () => {
    expect(landed("0", cellar(".....D.n.", "n........")).at("brock")).toEqual({ x: 1, y: 1 });
  });

  test("the Naiad makes for water", () => {
    expect(landed("0", cellar(".....Q...", "........~")).at("naiad")).toEqual({ x: 9, y: 1 });
  });

  test("the Stoker walks into a fire, where water finds it", () => {
    const toll = (loads: string) => landed(loads, cellar("........Z")).damageTo("stoker");
    expect([toll("c"), toll("Yc") >= 4]).toEqual([0, true]);
  });
});

describe("a keeper", () => {
  const rooms = [
    { x: 1, y: 1, width: 1, height: 3 },
    { x: 3, y: 1, width: 6, height: 3 },
  ];
  const LAIR = "##########\n#.#......#\n#@'..K...#\n#.#......#\n##########";

  test.each(["hook", "firepot", "bellows", "sling", "gas", "poppy", "bomb", "pipe"])(
    "takes nothing of a %s from outside its room",
    (item) => {
      const game = stage(LAIR, { rooms, pack: [item] });
      const { health, position } = game.monster("sexton");
      game.play(`use ${item} sexton`);
      const after = game.monster("sexton");
      expect([after.conditions, after.mind.awake]).toEqual([{}, true]);
      if (item === "hook" || item === "bellows") expect(after.position).toEqual(position);
      expect(game.wait(1).monster("sexton").health).toEqual(health);
    },
  );

  test("steps out of a fire, and still bites", () => {
    const game = stage("######\n#....#\n#.@Q.#\n#....#\n######", { under: { Q: "&" } }).wait(1);
    expect([game.at("naiad"), game.saw("woundUp") || game.saw("bit")]).toEqual([
      expect.not.objectContaining({ x: 3, y: 2 }),
      true,
    ]);
  });

  test("goes down no hole", () => {
    const game = stage("#######\n#.....#\n#.@KO.#\n#.....#\n#######").play("shove east");
    expect([game.floorOf("sexton"), game.saw("slammed")]).toEqual([0, true]);
  });
});

describe("a prize in a casket", () => {
  test.each([
    ["(", "0", "freed"],
    ["(", "Y", "ruined"],
    ["(", "c", undefined],
    [")", "Y", "freed"],
    [")", "0", "ruined"],
    ["!", "c", "freed"],
    ["!", "0", "ruined"],
  ])("%s under %s is %s", (casket, load, fate) => {
    const game = landed(load, cellar(".....*..."), { under: { "@": ">", "*": casket }, items: ["heartroot"] });
    expect(game.events.find(({ type }) => type === "freed" || type === "ruined")?.type).toBe(fate);
  });

  test("a weight must land on it or beside it", () => {
    const options = { under: { "@": ">", "*": "(" }, items: ["heartroot"] };
    const rows = ["....*....", ".....*...", "......*.."];
    expect(rows.map((row) => landed("0", cellar(row), options).saw("freed"))).toEqual([true, true, false]);
  });

  test("once freed, the next boulder ruins it", () => {
    const game = landed("00", cellar(".....*..."), { under: { "@": ">", "*": "(" }, items: ["heartroot"] });
    expect(game.all("heartroot")).toEqual([]);
  });
});

describe("a landing", () => {
  const rooms = [
    { x: 1, y: 1, width: 9, height: 5 },
    { x: 11, y: 1, width: 9, height: 5 },
  ];

  test("is reported whole, however far off the player arrives, and explores nothing", () => {
    const game = landed("0", cellar("....jk..."), { roomsBelow: rooms });
    const landing = game.events.find(({ type }) => type === "landing");
    expect(landing.occupants.map(({ kind }) => kind)).toEqual(["jackal", "skeleton"]);
    expect(game.events.find(({ type }) => type === "aftermath")).toEqual({
      type: "aftermath",
      landed: 1,
      damage: 12,
      kills: 2,
    });
    expect([game.damageTo("jackal"), game.view.map.isExplored(HOLE)]).toEqual([6, false]);
  });

  test("is forecast to the tile, and its shadows show where everyone will be", () => {
    const { game } = loft("0", cellar("...a.z..N"), { healthOf: { archer: 20, salamander: 20 } });
    game.play("lift northwest");
    const drop = forecastDrop(game.view, predict(game.view, game.command("put east")).after);
    const shadows = shadowsBelow(game.play("put east").view).filter(({ of }) => of === "monster");
    game.play("enter");
    const real = ["archer", "salamander", "brute"].map((kind) => game.at(kind));
    expect([drop.changes.map(({ after }) => after.at), shadows.map(({ at }) => at), drop.tiles.length]).toEqual([
      real,
      real,
      9,
    ]);
  });
});

test("nobody is drawn onto the tile of a player who is landing", () => {
  const { game } = loft("", cellar("..jjrjj.."), { relics: ["tooth"] });
  game.play("jump east");
  expect([game.saw("died"), game.at("player")]).toEqual([true, HOLE]);
  expect(game.all("jackal").map(({ position }) => position)).not.toContainEqual(HOLE);
});

test("a blast that lands in one room wakes the next only when that has had its own landing", () => {
  const roomsBelow = [
    { x: 1, y: 1, width: 5, height: 3 },
    { x: 7, y: 1, width: 5, height: 3 },
  ];
  const below = "#############\n#.....#.....#\n#<....'..a..#\n#.....#.....#\n#############";
  const top = "#############\n#...........#\n#...O..@.O..#\n#...........#\n#############";
  const game = stage(top, { below, roomsBelow, under: { "@": ">" }, asleep: true, pack: ["bomb", "flood"] });
  const types = game.play("use bomb west 3", "use flood east 2", "enter").events.map(({ type }) => type);
  expect(types.indexOf("woke")).toBeGreaterThan(types.lastIndexOf("aftermath"));
});

test("a jump beside a fight in the next room does not promise what standing there costs", () => {
  const roomsBelow = [
    { x: 1, y: 1, width: 4, height: 3 },
    { x: 6, y: 1, width: 5, height: 3 },
  ];
  const top = "############\n#..........#\n#..@O......#\n#..........#\n############";
  const arrival = (row: string, windUp?) => {
    const game = stage(top, { below: `############\n#....#.....#\n${row}\n#....#.....#\n############`, roomsBelow });
    game.game.world.all().find(({ monster }) => monster).windUp = windUp;
    return predict(game.view, game.command("jump east")).arrival;
  };
  expect([arrival("#<...'j....#").mayCostMore, arrival("#<...'....j#").mayCostMore]).toEqual([true, undefined]);
  const shot = { attack: "shoot", turns: 1, target: { x: 2, y: 2 }, tiles: [{ x: 2, y: 2 }] };
  expect([shot, undefined].map((windUp) => arrival("#<...'....a#", windUp).mayDiffer)).toEqual([true, undefined]);
});
