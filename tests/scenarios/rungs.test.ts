import { expect, test } from "bun:test";
import { MONSTERS } from "../../src/content/monsters";
import { RUNGS, rungsUpTo } from "../../src/content/rungs";
import { Game } from "../../src/game/game";
import { TileType } from "../../src/map/tile";
import { TOUGH } from "../support/numbers";
import { dropping } from "../support/relic-rooms";
import { stage } from "../support/stage";

const room = (row, patches, options = {}) =>
  stage(`########\n#......#\n${row}\n#......#\n########`, { patches, ...options });

/** For each rung, by name, a figure from a scene that its rule changes: without the rule, and with it. */
const SCENES = {
  Stroll: [(patches) => room("#.@r...#", patches).wait(1).wounds, 2, 1],
  "Hard Landings": [
    (patches) => dropping([], { patches }).play("enter").monster("leech").health.current,
    TOUGH - 4,
    TOUGH,
  ],
  "Pack Hunters": [(patches) => room("#r@r...#", patches).wait(1).wounds, 4, 6],
  "Second Wind": [
    (patches) => {
      const half = MONSTERS.sexton.health / 2;
      const game = room("#...@K.#", patches, { healthOf: { sexton: half + 3 }, health: TOUGH }).play("east");
      return [game.events.filter(({ type }) => type === "healed").length, game.player.position.x];
    },
    [0, 4],
    [1, 2],
  ],
  Vengeance: [(patches) => room("#r@r...#", patches).play("east").wounds, 2, 4],
  "Bitter Draughts": [
    (patches) =>
      room("#.@....#", patches, { pack: ["draught"], health: 5 }).play("use draught", "east").player.position.x,
    3,
    2,
  ],
  "Sure Feet": [(patches) => room("#....@H#", patches).play("shove east").wounds > 0, false, true],
  "Early Muster": [(patches) => room("#.@....#", patches).view.dangerOf("kiln"), 1, 2],
  "Dull Tools": [
    (patches) => {
      const rooms = [1, 3].map((x) => ({ x, y: 1, width: 2, height: 3 }));
      return room("#.@....#", patches, { rooms, pack: [{ kind: "hook", count: 0 }] })
        .play("east")
        .carried("hook");
    },
    1,
    0,
  ],
  "Cold Altars": [
    (patches) => room("#.@>$..#", patches).play("east", "enter", "enter").view.map.find(TileType.Shrine).length,
    1,
    0,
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
