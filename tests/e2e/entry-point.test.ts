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

const EXAMPLES = [...readFileSync(join(CHECKOUT, "docs/bots.md"), "utf8").matchAll(/```ts\n([\s\S]*?)```/g)].map(
  ([, code]) => code,
);

test("the bot in docs/bots.md explores and fights", () => {
  const [, turns, kills] = /^Turn (\d+), (\d+) kills, hash \w{16}\n$/.exec(output(EXAMPLES[0])).map(Number);
  expect(turns).toBeGreaterThan(20);
  expect(kills).toBeGreaterThan(0);
}, 120_000);

test("the trap in docs/bots.md is fetched, and does harm", () => {
  expect(EXAMPLES).toHaveLength(3);
  expect(output(EXAMPLES[1])).toMatch(/^The [a-z ]+ will do [1-9]\d*\.\n$/);
}, 120_000);

test("the code in docs/bots.md is opened, and played on from", () => {
  expect(output(EXAMPLES[2])).toMatch(/^my-bot, turn 5, then hd1x\w+\n$/);
}, 120_000);

test("nothing but the entry point can be imported", () => {
  const program = `
    const opens = (name) => import(name).then(() => "open", () => "closed");
    console.log(await opens("hollowdeep"), await opens("hollowdeep/src/game/game.ts"));`;
  expect(output(program)).toBe("open closed\n");
});
