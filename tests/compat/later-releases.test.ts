// The files in v2.0/ and v3.0/ were written by those releases, and facts.json is what they held. They are never
// regenerated: if a test here fails, mend the code.

import { describe, expect, test } from "bun:test";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LiveProfile } from "../../src/app/live-profile";
import { Import } from "../../src/app/transfer";
import { scoresText } from "../../src/cli/commands/scores";
import { archiveIn, readReplayFile } from "../../src/cli/disk";
import { loadSettings } from "../../src/cli/settings-file";
import { verifyReplay } from "../../src/save/replay/verify";
import { DEFAULT_PREFERENCES } from "../../src/ui/preferences";
import { playOn } from "../support/play-on";
import { summaryOf } from "../support/summary";
import { Rig } from "../unit/save/rig";

describe.each([
  { release: "v2.0", hasFrames: true, omens: "" },
  { release: "v3.0", hasFrames: false, omens: " under False Floors" },
])("$release", ({ release, hasFrames, omens }) => {
  const RELEASE = join(import.meta.dir, release);
  const FACTS = JSON.parse(readFileSync(join(RELEASE, "facts.json"), "utf8"));

  function rigOf(name: string): Rig {
    const rig = new Rig();
    cpSync(join(RELEASE, name), rig.dir, { recursive: true });
    return rig;
  }

  describe.each(["mid-fight", "loaded-queue", "last-fight", "undone"])("the %s save", (name) => {
    test("opens as it was left", () => {
      using rig = rigOf(name);
      const { game, journal, notice } = rig.resume();
      expect([summaryOf(game), notice]).toEqual([FACTS.saves[name], undefined]);
      expect(journal.messages).not.toBeEmpty();
    });

    test("is played on, and its whole replay verifies", () => {
      using rig = rigOf(name);
      rig.resume();
      for (const command of playOn(rig.game, 50)) rig.store.record(command);
      rig.finish();
      expect(rig.game.run.turn).toBeGreaterThan(FACTS.saves[name].turn);
      expect(verifyReplay(readReplayFile(rig.replay))).toEqual({
        ok: true,
        text: expect.stringContaining(rig.game.hash()),
      });
    }, 120_000);
  });

  test("on rung 0, a turn played after the resume can be taken back", () => {
    using rig = rigOf("undone");
    rig.resume();
    rig.wait(1).play({ type: "undo" });
    expect(summaryOf(rig.game)).toEqual({ ...FACTS.saves.undone, turn: FACTS.saves.undone.turn + 2 });
  });

  test("the won replay is whole, and verifies", () => {
    const replay = readReplayFile(join(RELEASE, "won.replay"));
    expect([replay.lastTurn, replay.frames.at(-1)?.turn]).toEqual([FACTS.wonAt, hasFrames ? FACTS.wonAt : undefined]);
    expect(verifyReplay(replay)).toEqual({ ok: true, text: expect.stringContaining(`to turn ${FACTS.wonAt} (won;`) });
  }, 120_000);

  test("scores", () => {
    const text = scoresText(join(RELEASE, "records"));
    expect(text).toMatch(
      new RegExp(` 3 +${FACTS.wonAt} +\\d+ +won .*\\(Warden 1\\).*\\n2\\..*\\(Piper 10\\)${omens} +a=b: é-\\d`),
    );
  });

  test("the profile", () => {
    using rig = rigOf("records");
    const live = new LiveProfile(archiveIn(rig.dir), DEFAULT_PREFERENCES);
    expect(live.profile).toMatchObject(FACTS.profile);
    expect(live.profile).toMatchObject({ rungs: { warden: 1 }, puzzles: { "first-drop": 7 } });
    expect([live.preferences.palette, live.takeNews()]).toEqual(["colour-blind", []]);
  });

  test("settings", () => {
    const file = join(RELEASE, "config.toml");
    const settings = loadSettings(file, {});
    expect(settings).toMatchObject(Bun.TOML.parse(readFileSync(file, "utf8")));
    expect(settings).toMatchObject({ colours: "256", tiles: "narrow", keys: { menu: ["f2", "M"] } });
  });
});

test("the page's export of v3.0 brings its run, its scores and its profile", () => {
  const release = join(import.meta.dir, "v3.0");
  const facts = JSON.parse(readFileSync(join(release, "facts.json"), "utf8"));
  using rig = new Rig();
  const archive = archiveIn(rig.dir);
  const file = { name: "page.export", bytes: readFileSync(join(release, "page.export")) };
  new Import(archive, undefined, file).apply(DEFAULT_PREFERENCES, false);
  expect(summaryOf(rig.resume().game)).toEqual(facts.page);
  expect(verifyReplay(readReplayFile(rig.replay)).ok).toBe(true);
  expect(scoresText(rig.dir)).toMatch(/won .*\(Warden 1\).*\n2\..*\(Piper 10\)/);
  expect(new LiveProfile(archive, DEFAULT_PREFERENCES).profile).toMatchObject({ puzzles: { "first-drop": 7 } });
}, 120_000);
