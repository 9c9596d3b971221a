import { expect, test } from "bun:test";
import { Game, originAt } from "../../../src/game/game";
import { hashRun } from "../../../src/game/hash";
import { Timeline } from "../../../src/game/timeline";
import { DIRECTIONS } from "../../../src/map/geometry";
import { Stream } from "../../../src/random/stream";

const STROLL = { seed: "timeline", difficulty: 0, wizard: true, start: { zone: "barrow", depth: 0 } };
const [WAIT, UNDO] = [{ type: "wait" }, { type: "undo" }];

/** Random steps and undos, and the hash at each turn. */
function wander(turns: number) {
  const [game, stream] = [new Game(STROLL), new Stream("timeline", "wander")];
  const hashes = [game.hash()];
  while (game.run.turn < turns && !game.run.outcome) {
    const command = stream.chance(0.3) ? UNDO : { type: "move", direction: stream.pick(DIRECTIONS) };
    if (game.step(command).ok) hashes.push(game.hash());
  }
  return { game, hashes };
}

test("it gives any turn, in any order, from its plain data alone", () => {
  const { game, hashes } = wander(120);
  const { start, commands } = JSON.parse(JSON.stringify(game.timeline));
  const fresh = () => Timeline.of(originAt(start), commands);
  const hashesOf = (turns) => [...turns].map(({ state }) => hashRun(state));
  expect(hashesOf(fresh().forwards(0))).toEqual(hashes);
  expect(hashesOf(fresh().backwards())).toEqual(hashes.toReversed());
  const timeline = fresh();
  for (const turn of [77, 3, 120, 0, 76]) expect(hashRun(timeline.at(turn).state)).toBe(hashes[turn]);
});

test("a branch leaves the timeline that it came from alone", () => {
  const { game, hashes } = wander(40);
  const branch = new Game(game.timeline.at(20));
  branch.step(WAIT);
  expect([branch.timeline.turn, hashRun(branch.timeline.state)]).toEqual([21, branch.hash()]);
  expect(hashRun(game.timeline.at(21).state)).toBe(hashes[21]);
});

test("undo reaches only so far back from the furthest turn", () => {
  const game = new Game({ seed: "timeline", difficulty: 0, noMonsters: true });
  const { undoTurns } = game.rules.numbers;
  for (let turn = 0; turn < undoTurns + 5; turn++) game.step(WAIT);
  let undone = 0;
  while (game.step(UNDO).ok) undone++;
  expect([undone, game.view().floor.clock]).toEqual([undoTurns, 5]);
  expect([WAIT, UNDO, UNDO].map((command) => game.step(command).ok)).toEqual([true, true, false]);
});

test("commands that lead nowhere give no state", () => {
  expect(() => Timeline.of(originAt(STROLL), [WAIT, { type: "drop", slot: 99 }]).state).toThrow("turn 2 is refused");
});
