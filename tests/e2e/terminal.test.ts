import { expect, test } from "bun:test";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type LaunchOptions, launch, type Program } from "../support/pty";

const FIXTURE = join(import.meta.dir, "../support/echo-keys.ts");

async function start(options: LaunchOptions = {}, args: string[] = []): Promise<Program> {
  const program = launch(args, { command: [process.execPath, FIXTURE], ...options });
  await program.waitFor(args.includes("lines") ? "keys: ;" : /keys: ;[^#]*#/);
  return program;
}

function scratch(): { path: string } & Disposable {
  const path = mkdtempSync(join(tmpdir(), "hollowdeep-"));
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true }) };
}

test("the first frame fills the screen, without scrolling or a mark from the width probe", async () => {
  await using program = await start();
  await program.waitFor(() => program.cursorVisible());
  expect(program.line(0)).toStartWith("size 80x24");
  expect(program.line(1)).toBe("");
  expect(program.cell(79, 23).char).toBe("#");
  expect(program.cell(40, 12).bg).toBe(0);
  expect(program.cell(3, 4)).toMatchObject({ char: "▼", fg: 11 });
  expect(program.cursor()).toEqual({ x: 3, y: 4 });
  expect(program.restored()).toBe(false);
});

test.each(["tmux-256color", "screen-256color", "alacritty", "xterm-kitty", "unheard-of-256color"])(
  "%s gets its 256 colours without terminfo",
  async (TERM) => {
    await using program = await start({ env: { TERM } });
    expect(program.cell(0, 0).fg).toBe(208);
  },
);

test("keys, a click, a paste and a lone Esc arrive in order", async () => {
  await using program = await start();
  program.send("\r\n\x1b[<0;5;7Mk\x1b[200~X!\x1b[201~é\x1b");
  await program.waitFor("escape;");
  expect(program.line(2)).toBe("keys: enter mouse:click:4:6 k paste é escape;");
});

test.each([
  [{ TERM: "screen", STY: "1.pts" }, false],
  [{ TERM: "screen-256color" }, false],
  [{ TERM: "screen", TMUX: "socket" }, true],
])("the mouse is left off in GNU screen, where it would hold back Esc: %j", async (env, reported) => {
  await using program = await start({ env });
  expect(program.changedModes().includes("mouse")).toBe(reported);
});

test("a burst of keys is drawn once a read, not once a key", async () => {
  await using program = await start();
  const before = program.output().length;
  program.send("jk".repeat(500));
  await program.waitFor("count 1000.");
  expect(program.output().length - before).toBeLessThan(1000);
});

test("a resize is reported with the new size", async () => {
  await using program = await start();
  program.resize(100, 30);
  await program.waitFor(/size 100x30[^#]*#/);
  expect(program.cell(99, 29).char).toBe("#");
});

test.each([
  ["\x1b[2;3R", ">"],
  ["\x1b[2;2R", "▼"],
])("the width probe's answer %j leaves the stairs as %s", async (answer, stairs) => {
  await using program = await start({ replies: false });
  program.send(`${answer}k`);
  await program.waitFor("keys: k;");
  expect(program.cell(3, 4).char).toBe(stairs);
});

test.each([
  ["closing", "\x03", 0],
  ["exiting without closing", "X", 3],
  ["a crash", "!", 1],
])("%s restores the terminal", async (_, key, status) => {
  await using program = await start();
  program.send(key);
  expect(await program.exited).toBe(status);
  expect(program.changedModes()).toEqual([]);
  expect(program.restored()).toBe(true);
});

test.each([
  ["SIGTERM", "terminate"],
  ["SIGINT", "interrupt"],
  ["SIGHUP", "hangup"],
] as const)("%s is reported as %s", async (signal, reason) => {
  using folder = scratch();
  const END_FILE = join(folder.path, "end");
  await using program = await start({ env: { END_FILE } });
  program.kill(signal);
  expect(await program.exited).toBe(0);
  expect(readFileSync(END_FILE, "utf8")).toBe(reason);
  expect(program.restored()).toBe(true);
});

test.each([[[]], [["lines"]]])("a closed terminal ends the program %j", async (args) => {
  using folder = scratch();
  const END_FILE = join(folder.path, "end");
  await using program = await start({ env: { END_FILE } }, args);
  program.hangUp();
  expect(await program.exited).toBe(0);
  expect(readFileSync(END_FILE, "utf8")).toMatch(/^(hangup|endOfInput)$/);
});

test("under `bun start`, Ctrl-Z returns to the shell and fg redraws at the new size", async () => {
  using folder = scratch();
  writeFileSync(join(folder.path, "package.json"), JSON.stringify({ scripts: { start: `bun ${FIXTURE}` } }));
  await using shell = launch([], { command: ["bash", "--norc", "-i"], cwd: folder.path, env: { PS1: "ready>" } });
  await shell.waitFor("ready>");
  shell.send(`${process.execPath} start\r`);
  await shell.waitFor("keys: ;");
  // Once this key shows, the answer to the width probe has been read too.
  shell.send("j");
  await shell.waitFor("keys: j;");
  for (const [round, columns] of [90, 100].entries()) {
    shell.send("\x1a");
    await shell.waitFor(new RegExp(`(Stopped[^]*){${round + 1}}ready>`));
    expect(shell.changedModes().filter((mode) => mode !== "bracketed paste")).toEqual([]);
    shell.resize(columns, 24);
    shell.send("fg\r");
    await shell.waitFor(`size ${columns}x24`);
  }
  shell.send("k");
  await shell.waitFor("keys: j k;");
  shell.send("\x03");
  await shell.waitFor(/ready>\s*$/);
  expect(shell.screen()).not.toContain("keys:");
});

test.each(["SIGTSTP", "SIGCONT"] as const)(
  "after an outside %s the screen is redrawn and keys work",
  async (signal) => {
    await using program = await start();
    program.kill(signal);
    await program.waitFor("redraws 1");
    program.send("k");
    await program.waitFor("keys: k;");
    expect(program.changedModes()).toContain("alternate screen");
  },
);

test("the line terminal reads single keys and prints only plain lines", async () => {
  await using program = await start({}, ["lines"]);
  program.send("\x1b[A");
  await program.waitFor("keys: up;");
  program.send("\x03");
  await program.exited;
  expect(program.output()).toBe("\x1b[?2004hkeys: ; ?[31m\r\nkeys: up; ?[31m\r\n\x1b[?2004l");
  expect(program.restored()).toBe(true);
});

test.each([
  [`echo | "$0" "$1"`, "Standard input is not a terminal"],
  [`"$0" "$1" >/dev/null`, "Standard output is not a terminal"],
  [`TERM=dumb "$0" "$1"`, "TERM=dumb"],
])("%s is refused in a sentence", async (script, sentence) => {
  await using program = launch([], { command: ["sh", "-c", script, process.execPath, FIXTURE] });
  expect(await program.exited).toBe(1);
  expect(program.output()).toContain(sentence);
});

test("a bundle runs where there is no node_modules", async () => {
  using folder = scratch();
  await Bun.build({ entrypoints: [FIXTURE], target: "bun", outdir: folder.path, minify: true });
  await using program = await start({ command: [process.execPath, "--no-install", "echo-keys.js"], cwd: folder.path });
  expect(program.cell(3, 4).char).toBe("▼");
});

test.each([
  ["narrow", "\x1b[2;2R", "│"],
  ["wide", "\x1b[2;3R", "|"],
])("where ▼ is %s, a seed in Japanese shows as it was typed", async (_, answer, border) => {
  await using game = launch(["--seed", "深い穴"], { replies: false });
  await game.waitFor("? help");
  game.send(`${answer}S`);
  await game.waitFor("seed 深い穴.");
  expect(game.cell(56, 5).char).toBe(border);
});
