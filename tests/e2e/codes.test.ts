import { afterAll, expect, test } from "bun:test";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { archiveIn } from "../../src/cli/disk";
import { Game } from "../../src/game/game";
import { makeCode, openCode } from "../../src/save/code";
import { EMPTY_JOURNAL } from "../../src/save/run/journal";
import { RunStore } from "../../src/save/store";
import { CHECKOUT, COMPAT } from "../support/install";
import { launch } from "../support/pty";

const folder = mkdtempSync(join(tmpdir(), "hollowdeep-codes-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const game = new Game({ seed: "sent" });
for (let turn = 0; turn < 5; turn++) game.step({ type: "wait" });
const CODE = makeCode(game);

function call(args: string[], input = "") {
  const { stdout, stderr, exitCode } = Bun.spawnSync([process.execPath, join(CHECKOUT, "src/main.ts"), ...args], {
    cwd: folder,
    env: { HOME: folder },
    stdin: Buffer.from(input),
  });
  return [exitCode, `${stdout}${stderr}`];
}

test("share prints the code of a run that another copy is playing", () => {
  expect(call(["share", "--data-dir", "data"])).toEqual([1, expect.stringContaining("No run is in progress")]);
  const [store, run] = [new RunStore(archiveIn(join(folder, "data"))), new Game({ seed: "sent" })];
  store.begin(run);
  while (run.run.turn < 5 && run.step({ type: "wait" }).ok) store.record({ type: "wait" });
  store.save(EMPTY_JOURNAL);
  expect(call(["share", "--data-dir", "data"])).toEqual([0, `${CODE}\n`]);
  expect(call(["share", "--data-dir", "data", "--turn", "2"])).toEqual([0, `${makeCode(game, 2)}\n`]);
  expect(call(["share", "--data-dir", "data", "--turn", "6"])).toEqual([1, expect.stringContaining("from 0 to 5")]);
  store.close();
}, 120_000);

test("share takes a replay or a puzzle, and gives a link where there is an address", () => {
  writeFileSync(join(folder, "mine.txt"), "floor:\n####\n#@r#\n####");
  writeFileSync(join(folder, "config.toml"), 'address = "https://example.org/"');
  const [, link] = call(["share", "mine.txt", "--config", "config.toml"]);
  expect([link.startsWith("https://example.org/#hd1x"), openCode(link).seed]).toEqual([true, "mine"]);
  expect(openCode(call(["share", join(COMPAT, "v2.0/won.replay"), "--turn", "30"])[1]).turn).toBe(30);
}, 120_000);

test("open takes a word, several, a link, a file or standard input", () => {
  writeFileSync(join(folder, "code.txt"), Buffer.from(`\ufeff${CODE}\r\n`, "utf16le"));
  const opened = [0, `${JSON.stringify({ seed: "sent", turn: 5, hash: game.hash() })}\n`];
  for (const words of [[CODE], CODE.match(/.{1,20}/g), [`a.html#${CODE}`], ["code.txt"]])
    expect(call(["open", ...words, "--json"])).toEqual(opened);
  expect(call(["open", "--json"], CODE)).toEqual(opened);
  expect(call(["open", CODE.slice(0, -1), "--json"])).toEqual([1, expect.stringContaining("cut short")]);
  expect(call(["open", "lost.txt"])).toEqual([1, expect.stringContaining("no such file")]);
}, 120_000);

test("open shows the turn, and Enter takes over", async () => {
  await using opened = launch(["open", CODE]);
  await opened.waitFor("Shared: 5/5");
  opened.send("\r");
  await opened.waitFor("Taken over");
});
