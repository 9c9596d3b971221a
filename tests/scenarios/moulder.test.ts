import { describe, expect, test } from "bun:test";
import { MASTERS } from "../../src/content/masters";
import { MONSTERS } from "../../src/content/monsters";
import { RULES } from "../../src/content/rules";
import { Game } from "../../src/game/game";
import { castOf } from "../../src/game/rules";
import { SWORD, TOUGH } from "../support/numbers";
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
      ["cast", "runnel"],
      ["cast", "overflow"],
    ]);
    expect(hall("#.@...y.#").wait(12).at("moulder")).toEqual({ x: 6, y: 2 });
  });

  test.each([
    ["barrow", (seals) => begun(hall("#.@...y.#", { seals })).has("sand")],
    ["warren", (seals) => begun(hall("#.@...y.#", { seals })).has("imps")],
    ["cistern", (seals) => begun(hall("#....@y.#", { seals })).has("steam")],
    ["kiln", (seals) => hall("#....@y.#", { seals }).play("east").wounds > 0],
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

describe("casting", () => {
  test("slammed into the Moulder, it does four times what a sword can", () => {
    expect(hall("#....@y.#").play("east").damageTo("moulder")).toBe(SWORD - 1);
    expect(hall("#...@gy.#").play("shove east").damageTo("moulder")).toBe(RULES.slamDamage + 6);
  });
});
