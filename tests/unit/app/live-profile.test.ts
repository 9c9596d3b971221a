import { afterEach, beforeEach, expect, test } from "bun:test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LiveProfile } from "../../../src/app/live-profile";
import { archiveIn } from "../../../src/cli/disk";
import { Game } from "../../../src/game/game";
import { EMPTY_JOURNAL } from "../../../src/save/run/journal";
import { DEFAULT_PREFERENCES } from "../../../src/ui/preferences";

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "hollowdeep-memory-"));
});
afterEach(() => rmSync(folder, { recursive: true, force: true }));

/** One launch, with these lines in the settings file. */
function launch(configured = {}, play = (_: LiveProfile) => {}) {
  const memory = new LiveProfile(archiveIn(folder), { ...DEFAULT_PREFERENCES, ...configured });
  play(memory);
  memory.store.close();
  return memory;
}

test("of the menu and the settings file, the one that was changed last wins", () => {
  launch({ palette: "light" }, (memory) => memory.set("palette", "monochrome"));
  expect(launch({ palette: "light", mouse: false }).preferences).toMatchObject({
    palette: "monochrome",
    mouse: false,
  });
  expect(launch({ palette: "colour-blind" }).preferences.palette).toBe("colour-blind");
  expect(launch({ palette: "light" }).preferences.palette).toBe("light");
});

test("a later run knows what was met and taught, but is shown the way to the dungeon again", () => {
  launch({}, (memory) => memory.learnFrom({ messages: [], met: ["rat"], taught: ["start", "marks"] }));
  expect(launch().informed(EMPTY_JOURNAL)).toEqual({ messages: [], met: ["rat"], taught: ["marks"] });
  launch({}, (memory) => memory.forgetTips());
  expect(launch().informed(EMPTY_JOURNAL)).toEqual({ messages: [], met: ["rat"], taught: [] });
});

test("a victory is told once and kept for its hero, unless the run is a wizard's", () => {
  const won = { ...new Game({ seed: "a", hero: "piper", difficulty: 3 }).view(), outcome: { result: "won" } };
  const win = (view) => launch({}, (memory) => memory.noteTurn([], view));
  expect(win({ ...won, wizard: true }).profile).toMatchObject({
    feats: [],
    rungs: expect.not.objectContaining({ piper: 3 }),
  });
  expect(win(won).takeNews()).toEqual([["Feat earned: Silence (win a run).", "good"]]);
  expect([win(won).takeNews(), launch().profile.rungs]).toEqual([[], { piper: 3 }]);
});
