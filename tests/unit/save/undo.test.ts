import { expect, test } from "bun:test";
import { rmSync } from "node:fs";
import { lastArrival } from "../../../src/app/practice";
import { readReplayFile } from "../../../src/cli/disk";
import { originAt } from "../../../src/game/game";
import { Timeline } from "../../../src/game/timeline";
import { verifyReplay } from "../../../src/save/replay/verify";
import { playerOf } from "../../../src/save/scores/morgue";
import { Rig } from "./rig";

const [EAST, UNDO] = [{ type: "move", direction: "east" }, { type: "undo" }] as const;
const STROLL = { seed: "rig", hero: "tumbler", difficulty: 0 } as const;

test("an undo reaches back past a save, and the replay verifies", () => {
  using rig = new Rig();
  const { x } = rig.start(STROLL).game.view().player.position;
  const east = () => rig.game.view().player.position.x - x;
  rig.play(EAST, EAST, UNDO, EAST);
  expect(east()).toBe(2);
  rig.resume();
  rig.play(EAST, UNDO, UNDO);
  expect(east()).toBe(1);
  rig.resume();
  rig.play(UNDO);
  expect([east(), rig.game.step(UNDO)]).toEqual([0, { ok: false, refusal: "nothingToUndo" }]);
  rig.finish();
  expect(verifyReplay(readReplayFile(rig.replay))).toMatchObject({
    ok: true,
    text: expect.stringContaining("to turn 8"),
  });
});

test("practice does not begin on a floor whose stairs were taken back", () => {
  const start = { ...STROLL, wizard: true, noMonsters: true, start: { zone: "barrow", depth: 1 } } as const;
  const up = { type: "interact" } as const;
  const depths = [[up], [up, UNDO]].map(
    (commands) => playerOf(lastArrival(Timeline.of(originAt(start), commands)).state).floor.floorIndex,
  );
  expect(depths).toEqual([0, 1]);
});

test("with its replay lost, a resumed run takes back only the turns played since", () => {
  using rig = new Rig();
  rig.start(STROLL).play(EAST).store.close();
  rmSync(rig.replay);
  rig.resume();
  rig.play(EAST, UNDO, UNDO);
  expect(rig.game.run.turn).toBe(3);
});
