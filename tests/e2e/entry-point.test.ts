import { afterAll, expect, test } from "bun:test";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHECKOUT } from "../support/install";

const project = mkdtempSync(join(tmpdir(), "hollowdeep-project-"));
mkdirSync(join(project, "node_modules"));
symlinkSync(CHECKOUT, join(project, "node_modules/hollowdeep"));
afterAll(() => rmSync(project, { recursive: true }));

function output(program: string): string {
  writeFileSync(join(project, "program.ts"), program);
  const { stdout, stderr } = Bun.spawnSync([process.execPath, "--no-install", "program.ts"], { cwd: project });
  expect(stderr.toString()).toBe("");
  return stdout.toString();
}

test("the bot in docs/bots.md explores and fights", () => {
  const [, example] = /```ts\n([^`]*(?:`[^`]+)*)```/.exec(readFileSync(join(CHECKOUT, "docs/bots.md"), "utf8"));
  const [, turns, kills] = /^Turn (\d+), (\d+) kills, hash \w{16}\n$/.exec(output(example)).map(Number);
  expect(turns).toBeGreaterThan(20);
  expect(kills).toBeGreaterThan(0);
}, 30_000);

test("nothing but the entry point can be imported", () => {
  const program = `
    const opens = (name) => import(name).then(() => "open", () => "closed");
    console.log(await opens("hollowdeep"), await opens("hollowdeep/src/game/game.ts"));`;
  expect(output(program)).toBe("open closed\n");
});
