// Every stored save can still be won. Its hero is made strong enough for any balance, so that only a run which has
// become impossible fails here.

import { expect, test } from "bun:test";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { patched } from "../../src/content/ruleset";
import { Game } from "../../src/game/game";
import { playOn } from "../support/play-on";
import { Rig } from "../unit/save/rig";

const SAVE = "/save/run.save";
const SAVES = [...new Bun.Glob(`v*/*${SAVE}`).scanSync(import.meta.dir)].map((path) => path.replace(SAVE, "")).sort();
const HEALTH = 50_000;
const MOST_COMMANDS = 4000;

function strengthened(game: Game): Game {
  const run = structuredClone(game.snapshot());
  run.floors.flatMap(({ entities }) => entities).find(({ hero }) => hero).health = { current: HEALTH, max: HEALTH };
  // The quickest bot walks into every monster from the front, so no shield may stop this hero's blow.
  const monsters = { shieldbearer: { ...game.rules.monsters.shieldbearer, traits: [] } };
  return new Game(run, patched(game.rules, { monsters, modifiers: [{ of: "strike", add: 10 }] }));
}

test("each release has stored saves", () => {
  expect(SAVES.map((save) => save.split("/")[0])).toEqual(expect.arrayContaining(["v1", "v1.1", "v2.0", "v3.0"]));
});

test.each(SAVES)(
  "%s can be won",
  (save) => {
    using rig = new Rig();
    cpSync(join(import.meta.dir, save), rig.dir, { recursive: true });
    const game = strengthened(rig.resume().game);
    // The slower bot is for whatever the quick one cannot get past.
    for (const style of ["bump", "runner"]) Array.from(playOn(game, MOST_COMMANDS, style));
    expect(game.run.outcome).toEqual({ result: "won" });
  },
  120_000,
);
