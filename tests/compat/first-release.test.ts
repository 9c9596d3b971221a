// The files in v1/ were written by release 1.0.0. They are never regenerated: if a test here fails, mend the code.

import { afterAll, expect, test } from "bun:test";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runReplay } from "../../src/cli/commands/replay";
import { scoresText } from "../../src/cli/commands/scores";
import { archiveIn, readReplayFile } from "../../src/cli/disk";
import { loadSettings } from "../../src/cli/settings-file";
import { verifyReplay } from "../../src/save/replay/verify";
import { RunStore } from "../../src/save/store";
import { Emulator } from "../support/emulator";
import { launch } from "../support/pty";

const V1 = join(import.meta.dir, "v1");
const scratch = mkdtempSync(join(tmpdir(), "hollowdeep-compat-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function copyOf(name: string): string {
  const folder = mkdtempSync(join(scratch, `${name}-`));
  cpSync(join(V1, name), folder, { recursive: true });
  return folder;
}

function open(name: string) {
  const store = new RunStore(archiveIn(copyOf(name)));
  const loaded = store.load();
  store.close();
  if (!loaded) throw new Error(`${name} holds no run.`);
  expect(loaded.notice).toBeUndefined();
  const view = loaded.game.view();
  return { ...loaded, view, explored: view.map.explored.reduce((sum, seen) => sum + seen) };
}

test("a save in the overworld", () => {
  const { view, explored, journal } = open("overworld");
  expect(view).toMatchObject({ seed: "release-1", zone: "heath", turn: 5 });
  expect(view.player).toMatchObject({ position: { x: 6, y: 10 }, health: { current: 20, max: 20 } });
  expect(view.player.hero.pack).toEqual([
    { kind: "draught", count: 2 },
    { kind: "hook", count: 1 },
  ]);
  expect(explored).toBe(272);
  expect(journal.messages[0].text).toStartWith("Take 3 seals");
});

test("a save in mid-fight on a lower floor, with things falling", () => {
  const { view, explored, game } = open("mid-fight");
  expect(view).toMatchObject({ zone: "boss", depth: 1, turn: 1020 });
  expect(view.player).toMatchObject({
    position: { x: 29, y: 7 },
    health: { current: 28, max: 32 },
    hero: { weapon: "maul", relics: ["chalice", "fork", "knuckle"], seals: ["barrow", "warren", "quarry"] },
  });
  expect(view.monsters.map((each) => `${each.monster} ${each.health.current}`)).toEqual([
    "shieldbearer 6",
    "bat 2",
    "bat 2",
    "archer 5",
  ]);
  expect(view.monsters[0].windUp?.attack).toBe("bash");
  expect(view.falling).toEqual([
    { kind: "ringer", toDepth: 2 },
    { kind: "counterweight", toDepth: 2 },
  ]);
  expect([explored, game.snapshot().floors.length]).toEqual([162, 12]);
});

test("a save in the fight with the boss", () => {
  const { view, explored } = open("boss");
  expect(view).toMatchObject({ zone: "boss", depth: 2, turn: 1152 });
  expect(view.player).toMatchObject({ position: { x: 43, y: 4 }, health: { current: 24, max: 32 } });
  expect(view.monsters).toMatchObject([{ monster: "boss", health: { current: 34 }, windUp: { attack: "toll" } }]);
  expect(explored).toBe(310);
});

test.each([
  ["overworld", 5],
  ["mid-fight", 1020],
  ["boss", 1152],
])("the program resumes the %s save and plays on", async (name, turn) => {
  await using game = launch(["--data-dir", copyOf(name)]);
  await game.waitFor(`Turn ${turn}`);
  game.send(".");
  await game.waitFor(`Turn ${turn + 1}`);
  game.send("Q");
  expect(await game.exited).toBe(0);
});

test("a replay can be watched to its end, and verified", async () => {
  const file = join(V1, "won.replay");
  const replay = readReplayFile(file);
  const [stretch] = replay.stretches;
  expect([replay.damaged, stretch.launches.length, stretch.commands.length]).toEqual([false, 4, 1167]);
  expect(stretch.hashes.get(1167)).toBe("19fdecd7b4ccffa2");
  expect(verifyReplay(replay).ok).toBe(true);

  const cast = join(scratch, "won.cast");
  await runReplay({
    file,
    verify: false,
    cast: { path: cast, turns: { from: 1100, to: 2000 }, size: { columns: 80, rows: 24 } },
    ascii: false,
  });
  const terminal = new Emulator();
  const events = readFileSync(cast, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => JSON.parse(line));
  await terminal.feed(events.flatMap(([, kind, data]) => (kind === "o" ? data : [])).join(""));
  expect(terminal.line(0)).toMatch(/The Foundry +Floor 3\/3 .*Turn 1167/);
  expect(terminal.screen()).toContain("HP 22/32");
}, 120_000);

test("scores", () => {
  const text = scoresText(join(V1, "scores"));
  expect(text).toMatch(/1\. +2026-12-25 +3 +1167 +173 +won +The Foundry, floor 3 +release-1/);
  expect(text).toMatch(/2\. +2026-12-25 +0 +130 +10 +killed by slug +The Kiln, floor 1 +a=b: é-1/);
});

test("settings", () => {
  expect(loadSettings(join(V1, "config.toml"), {})).toMatchObject({
    palette: "colour-blind",
    glyphs: "auto",
    mouse: false,
    animation: true,
    hints: true,
    keys: { shove: ["z", "f2"], north: ["up", "k", "8"], quit: ["Q"] },
  });
});
