import { expect, test } from "bun:test";
import { MONSTERS } from "../../src/content/monsters";
import { patched, STANDARD_RULES } from "../../src/content/ruleset";
import { RUNGS, rungsUpTo } from "../../src/content/rungs";
import { Game } from "../../src/game/game";
import { TileType } from "../../src/map/tile";
import { TOUGH } from "../support/numbers";
import { dropping, loading } from "../support/relic-rooms";
import { stage } from "../support/stage";

const room = (row, patches, options = {}) =>
  stage(`########\n#......#\n${row}\n#......#\n########`, { patches, ...options });

/** For each rung, by name, a figure from a scene that its rule changes: without the rule, and with it. */
const SCENES = {
  Stroll: [(patches) => room("#.@r...#", patches).wait(1).wounds, 2, 1],
  "Pack Hunters": [
    (patches) => [
      room("#r@r...#", patches).wait(1).wounds,
      room("#C@r...#", patches).play("lift west").wounds,
      ...["#.@ru..#", "#.@r.u.#"].map((row) => room(row, patches).wait(1).wounds),
    ],
    [4, 2, 2, 2],
    [6, 3, 3, 2],
  ],
  "Short Measure": [
    (patches) => {
      const game = room("#.@>$..#", patches).play("east", "enter", "enter");
      return [game.player.hero.wedges, game.view.map.find(TileType.Shrine).length];
    },
    [3, 1],
    [2, 0],
  ],
  Grudges: [
    (patches) => [
      room("#.@r.r.#", patches).play("east", "wait", "wait").wounds,
      loading([], "0", "#.<.G.....#", { patches }).monster("golem").conditions.furious,
    ],
    [2, undefined],
    [4, 6],
  ],
  "Fresh Legs": [
    (patches) => [
      ...[3, 2].map((rat) => room("#.@r...#", patches, { healthOf: { rat } }).wait(1).wounds),
      loading([], "0", "#.<....a..#", { patches }).at("archer").x,
    ],
    [2, 2, 7],
    [4, 2, 9],
  ],
  Rearguard: [
    (patches) =>
      [MONSTERS.sexton.health / 2 + 3, 3].map((sexton) => {
        const game = room("#...@K.#", patches, { healthOf: { sexton }, health: TOUGH }).play("east");
        return game.play(sexton > 3 ? "east" : "wait").all("hound").length;
      }),
    [0, 0],
    [1, 0],
  ],
  Harried: [
    (patches) =>
      ["#C@r...#", "#C@..r.#"].flatMap((row) =>
        ["use draught", "lift west"].map((words) =>
          room(row, patches, { pack: ["draught"], health: 9 }).refusal(words),
        ),
      ),
    [undefined, undefined, undefined, undefined],
    ["harried", "harried", undefined, undefined],
  ],
  "Sure Feet": [(patches) => room("#....@H#", patches).play("shove east").wounds > 0, false, true],
  "Early Muster": [
    (patches) => {
      const view = new Game({ seed: "muster" }, patched(STANDARD_RULES, ...patches)).view();
      return view.plan.layers.map(([{ id }]) => view.dangerOf(id));
    },
    [0, 1, 2, 2],
    [1, 2, 3, 3],
  ],
  "Dull Tools": [
    (patches) => {
      const rooms = [1, 3].map((x) => ({ x, y: 1, width: 2, height: 3 }));
      const pack = [{ kind: "hook", count: 0 }];
      return [room("#.@....#", patches, { rooms, pack }).play("east"), dropping([], { patches, pack })].map((game) =>
        game.carried("hook"),
      );
    },
    [1, 0],
    [0, 1],
  ],
};

test.each(RUNGS.filter((_, rung) => rung !== 1).map((row) => [row.name, row]))("%s", (name, row) => {
  const [figure, without, withIt] = SCENES[name];
  expect([figure([]), figure([row])]).toEqual([without, withIt]);
});

test("a rung has the rules of those below it, down to 1", () => {
  expect([0, 1, 3].map((rung) => rungsUpTo(rung).map((row) => RUNGS.indexOf(row)))).toEqual([[0], [1], [1, 2, 3]]);
  expect(RUNGS.length).toBe(11);
});

test("on rung 0 turns can be taken back, across floors too, and the count of turns goes on", () => {
  const game = new Game({ seed: "undo", difficulty: 0, wizard: true, start: { zone: "barrow", depth: 1 } });
  const start = game.snapshot();
  game.step({ type: "interact" });
  game.step({ type: "wait" });
  expect([game.step({ type: "undo" }).ok, game.currentFloor]).toEqual([true, 0]);
  game.step({ type: "undo" });
  expect(game.snapshot()).toEqual({ ...start, turn: 4 });
  expect(game.step({ type: "undo" })).toEqual({ ok: false, refusal: "nothingToUndo" });
});

test("on rung 1 they cannot", () => {
  const game = new Game({ seed: "undo" });
  game.step({ type: "wait" });
  expect(game.step({ type: "undo" }).ok).toBe(false);
});

test("Rearguard: the master calls two hounds as it comes to half its health, and no more after", () => {
  const still = { monsters: { boss: { ...MONSTERS.boss, attacks: [] } } };
  const healthOf = { boss: MONSTERS.boss.health / 2 + 3 };
  const game = room("#...@F.#", [...rungsUpTo(4), still], { healthOf, health: TOUGH });
  expect([1, 2, 3].map(() => game.play("east").all("hound").length)).toEqual([0, 2, 2]);
});
