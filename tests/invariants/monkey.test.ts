import { expect, test } from "bun:test";
import { monkey, SCENES } from "../bench/monkey";

/** A mode or a title that each scene must draw, so that none drifts away from what it is there to try. */
const REACHES = {
  "a new run": "Playing",
  "a dungeon with undo": "undo",
  "a fight": "Playing",
  "a losing fight": "Playing",
  "a way out": "again",
  "a victory": "Victory",
  "an altar": "Take the seal, and one relic",
  "a puzzle": "Puzzling",
  "a solved puzzle": "PuzzleEnding",
  "the menu": "Type a seed",
  "a typed seed": "Type a seed",
  "a past run": "watch",
};

test.each(Object.keys(SCENES).filter((scene) => scene !== "an old save"))(
  "random input breaks nothing in %s",
  async (scene) => {
    for (const isAloud of [false, true]) {
      const seen = await monkey(scene, "ci", isAloud ? 20 : 40, isAloud);
      if (REACHES[scene]) expect(seen).toContain(REACHES[scene]);
    }
  },
  120_000,
);
