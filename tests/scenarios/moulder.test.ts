import { describe, expect, test } from "bun:test";
import { MASTERS } from "../../src/content/masters";
import { MONSTERS } from "../../src/content/monsters";
import { Game } from "../../src/game/game";
import { castOf } from "../../src/game/rules";
import { TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

const SEALS = ["barrow", "warren", "cistern", "kiln", "quarry"];
const FULL = MONSTERS.moulder.health;
const hall = (row, options = {}) =>
  stage(`#########\n#.......#\n${row}\n#.......#\n#########`, {
    patches: [MASTERS.moulder],
    seals: SEALS,
    health: 10 * TOUGH,
    below: false,
    ...options,
  });
const begun = (game) =>
  new Set(
    game
      .wait(12)
      .events.flatMap((event) => (event.type === "woundUp" && event.who.kind === "moulder" ? event.attack : [])),
  );

describe("moulder", () => {
  test("stays put, casts soldiers, and has a new attack in each phase", () => {
    const phases = [FULL, FULL / 2, 1].map((moulder) => [...begun(hall("#.@...y.#", { healthOf: { moulder } }))]);
    expect(phases).toEqual([
      ["cast", "ladle"],
      ["recast", "runnel"],
      ["slag", "splash"],
    ]);
    expect(hall("#.@...y.#").wait(12).at("moulder")).toEqual({ x: 6, y: 2 });
  });

  test.each([
    ["barrow", (seals) => begun(hall("#.@...y.#", { seals })).has("sand")],
    ["warren", (seals) => begun(hall("#.@...y.#", { seals })).has("imps")],
    ["cistern", (seals) => begun(hall("#....@y.#", { seals })).has("steam")],
    ["kiln", (seals) => hall("#...@gy.#", { seals }).play("shove east").terrain(6, 1) === "8"],
    [
      "quarry",
      (seals) =>
        hall("#r@...y.#", { seals, healthOf: { moulder: 9 } })
          .play("west")
          .saw("healed"),
    ],
  ])("the seal of the %s takes a power from it", (seal, hasPower) => {
    expect([hasPower(SEALS.filter((each) => each !== seal)), hasPower(SEALS)]).toEqual([true, false]);
  });

  test("the seed chooses the master, who is dug into the Foundry", () => {
    const seeds = ["a", "b", "c", "d", "e", "f"];
    expect(new Set(seeds.map((seed) => castOf({ seed }).master))).toEqual(new Set(["boss", "moulder"]));
    const { floors } = new Game({ seed: "a", master: "moulder", start: { zone: "boss", depth: 0 } }).snapshot();
    const kinds = floors.flatMap(({ entities }) => entities.flatMap(({ monster }) => monster ?? []));
    expect(kinds.filter((kind) => MONSTERS[kind].boss)).toEqual(["moulder"]);
  });
});

describe("its guard", () => {
  const { glance, phases } = MONSTERS.moulder.guard;
  const [first, second, third] = phases.map(({ traps }) => traps);
  const wide = (row, phase, options = {}) =>
    stage(`#############\n#...........#\n#...........#\n${row}\n#...........#\n#...........#\n#############`, {
      patches: [MASTERS.moulder],
      seals: SEALS,
      health: TOUGH,
      healthOf: { moulder: (FULL * (4 - phase)) / 3 },
      ...options,
    });

  test("turns a sword", () => {
    expect(hall("#....@y.#").play("east").damageTo("moulder")).toBe(glance);
  });

  test("1: a casting that is slammed into it catches it and shatters, from however far", () => {
    const game = wide("#@g...y.....#", 1).play("shove east");
    expect([game.damageTo("moulder"), game.all("casting")]).toEqual([first.slam, []]);
  });

  test("1: its ladle spares its castings, which are the player's ammunition", () => {
    const still = { ...MONSTERS.moulder, attacks: MONSTERS.moulder.attacks.filter(({ id }) => id === "ladle") };
    const game = wide("#@g...y.....#", 1, { patches: [{ monsters: { moulder: still } }] }).wait(2);
    expect([game.saw("struck"), game.damageTo("casting")]).toEqual([true, 0]);
  });

  test("2: a thrown butt catches it, and it runs from the player", () => {
    const game = wide("#.c@..y.....#", 2).play("lift west", "throw moulder");
    expect([game.damageTo("moulder"), game.at("moulder").x]).toEqual([glance + second.water, 10]);
    expect(wide("#.c@..y.....#", 1).play("lift west", "throw moulder").damageTo("moulder")).toBe(glance);
  });

  /** Two loads go down over it. */
  const under = (load) =>
    stage(`########\n#...${load}..#\n#...@O.#\n#...${load}..#\n########`, {
      under: { "@": ">" },
      below: "############\n#..........#\n#<...y.....#\n#..........#\n############",
      healthOf: { moulder: (2 * FULL) / 3 },
      seals: SEALS,
    }).play("lift north", "put east", "lift south", "put east", "enter");

  test("2: a landing catches it once at most", () => {
    expect(under("c").damageTo("moulder")).toBeWithin(second.water, second.water + glance + 1);
  });

  test("it is not left in the water that ended a phase, where no oil could reach it", () => {
    const options = { below: false, healthOf: { moulder: FULL / 3 + 1 } };
    const game = wide("#.c@..y.....#", 2, options).play("lift west", "throw moulder");
    const { x, y } = game.at("moulder");
    expect([game.saw("phase"), game.terrain(x, y), game.terrain(x - 1, y)]).toEqual([true, ".", "."]);
  });

  test("fire that creeps to a pool beside it sets all of the pool off", () => {
    expect(wide("#@&=====y...#", 3).wait(1).damageTo("moulder")).toBe(10);
  });

  test("it runs from a crash", () => {
    const game = under("0");
    expect([game.damageTo("moulder"), game.at("moulder").x === 5]).toEqual([glance, false]);
  });

  test.each([
    ["touches it", "#.@=====y...#", 10],
    ["is too small", "#...@===y...#", 0],
    ["stops short", "#@=====.y...#", 0],
  ])("3: its own ladle lights a pool that %s", (_, row, damage) => {
    const quiet = { ...MONSTERS.moulder, attacks: MONSTERS.moulder.attacks.filter(({ id }) => id === "splash") };
    const game = wide(row, 3, { patches: [{ monsters: { moulder: quiet } }] }).play("wait", "northeast");
    expect([game.damageTo("moulder"), game.wounds]).toEqual([damage, 0]);
  });

  test("3: a larger pool does more, up to a point", () => {
    const game = stage("########\n#.=====#\n#@====y#\n#.=====#\n########", {
      healthOf: { moulder: FULL / 3 },
      pack: ["lamp"],
      seals: SEALS,
    });
    expect(game.play("use lamp east 2").damageTo("moulder")).toBe(third.oil);
  });
});
