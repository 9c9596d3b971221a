import { expect, test } from "bun:test";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { archiveIn } from "../../src/cli/disk";
import { Game } from "../../src/game/game";
import { lessons, recordsOf } from "../../src/puzzles/library";
import { ProfileStore } from "../../src/save/profile/store";
import { launch, type Program } from "../support/pty";
import { click, playTurns, resume } from "../support/resume";
import { stage } from "../support/stage";

const [UP, DOWN, RIGHT] = ["\x1b[A", "\x1b[B", "\x1b[C"];
/** Each test goes through many screens, and some through two launches. */
const LIMIT_MS = 120_000;

async function press(game: Program, keys: string, expected) {
  game.send(keys);
  await game.waitFor(expected);
}

/** Opens the menu, and goes up it to a row. */
async function menuRow(game: Program, row: string, expected: string) {
  const selected = () => [...game.screen().matchAll(/(?:►|Selected:) +(\w+(?: \w+)*)/g)].at(-1)?.[1];
  await press(game, "M", () => selected()?.startsWith("Continue"));
  for (let rows = 0; rows < 20 && !selected().startsWith(row); rows++) {
    const before = selected();
    await press(game, UP, () => ![undefined, before].includes(selected()));
  }
  await press(game, "\r", expected);
}

/** Clicks on some words, at a different letter each time, since two clicks on one cell may be a double click. */
function pointer(game: Program) {
  let clicks = 0;
  return async (words: string, expected: string | RegExp) => {
    await game.waitFor(words);
    const rows = game.screen().split("\n");
    const y = rows.findLastIndex((row) => row.includes(words));
    await press(game, click(rows[y].indexOf(words) + (clicks++ % 2), y), expected);
  };
}

test(
  "arrows and Enter begin a run with a hero, a difficulty and a seed, after asking about the one in progress",
  async () => {
    await using game = await resume(new Game({ seed: "old" }), ["--ascii"]);
    await playTurns(game, ".");
    await press(game, "M", "> Continue");
    await press(game, `${DOWN}\r`, "> Begin");
    await press(game, DOWN + RIGHT, /Hero +Delver/);
    await press(game, DOWN + RIGHT, /Difficulty +2/);
    await press(game, `${DOWN}\r`, "> Type a seed");
    await press(game, `${DOWN}${UP}\r`, "Enter use it");
    await press(game, "Qx\x7f \x1b[200~Mine\x1b[201~\r", /Seed +q mine/);
    // What is typed before the question is drawn does not answer it.
    await press(game, `${DOWN}\r${DOWN}\r`, "> No, keep it");
    await press(game, DOWN, "> Yes, end it");
    await press(game, "\r", "Delver, difficulty 2");
    expect(readFileSync(join(game.dataDir, "xlogfile"), "utf8")).toMatch(
      /^[^\n]*seed=old\t.*outcome=abandoned[^\n]*\n$/,
    );
    await press(game, "S", "q mine");
  },
  LIMIT_MS,
);

test(
  "the mouse alone begins the daily, watches the run that it ended, and changes settings",
  async () => {
    await using game = await resume(new Game({ seed: "short" }));
    const on = pointer(game);
    await playTurns(game, ".");
    await on("M menu", "The daily");
    await on("The daily", "End the run in progress?");
    await on("Yes, end it", "Turn 0");
    await on("M menu", "Past runs");
    await on("Past runs", "Abandoned");
    await on(" Abandoned  ", "Watch it");
    await on("Watch it", "End 1/1");
    await on("q quit", "Watch it");
    await on("Esc back", "Past runs");
    await on("Esc back", "Settings");
    await on("Settings", "Palette");
    await on("Glyphs", /Glyphs +unicode/);
    await on("Glyphs", "+- Settings");
    await on("Mouse", /Mouse +off/);
    expect(game.xterm.modes.mouseTrackingMode).toBe("none");
    game.send("Q");
    expect([await game.exited, game.restored()]).toEqual([0, true]);
  },
  LIMIT_MS,
);

test(
  "a setting, a monster and a feat outlast the run, and the settings file is left as it was",
  async () => {
    await using first = await resume(stage("#######\n#@kO..#\n#######").game);
    const config = join(first.home, "config.toml");
    writeFileSync(config, "hints = true\n");
    await press(first, "sl", "Feat earned: Mind the Gap");
    await menuRow(first, "Settings", "Palette");
    await press(first, DOWN + RIGHT, /Glyphs +unicode/);
    await press(first, `${UP}${DOWN}${RIGHT}`, "+- Settings");
    await press(first, "M", "| HP");
    const copy = join(first.home, "copy");
    cpSync(join(first.dataDir, "profile"), join(copy, "profile"), { recursive: true });
    await using second = launch(["--data-dir", copy, "--config", config]);
    await second.waitFor("| HP 20/20");
    await press(second, "?hh", "k skeleton");
    expect(new ProfileStore(archiveIn(copy)).profile.feats).toEqual(["drop"]);
    expect(readFileSync(config, "utf8")).toBe("hints = true\n");
  },
  LIMIT_MS,
);

test(
  "a first launch is in play and offers the lessons, which leave the run as it is",
  async () => {
    await using game = launch(["--seed", "first"]);
    await game.waitFor("Press Shift+P for a one-minute lesson");
    const mapOf = () => game.screen().split("\n").slice(0, 19).join("\n");
    const map = mapOf();
    await press(game, "P", "Lesson 1/8");
    await press(game, "M", "Continue");
    await press(game, "\r", () => mapOf() === map);
  },
  LIMIT_MS,
);

test(
  "a puzzle is played beside a run in another terminal, and says why it cannot go to that run",
  async () => {
    await using run = await resume(new Game({ seed: "busy" }));
    const [, lesson] = lessons();
    const solver = Bun.spawnSync([process.execPath, "src/main.ts", "puzzle", lesson.id, "--solve", "--json"]);
    const { keys, turns } = JSON.parse(solver.stdout.toString());
    await using puzzle = launch(["puzzle", lesson.id, "--data-dir", run.dataDir]);
    await puzzle.waitFor("Lesson 2/8");
    for (const key of keys) {
      const before = puzzle.screen();
      puzzle.send(key);
      await puzzle.waitFor(() => puzzle.screen() !== before);
    }
    await puzzle.waitFor("Solved");
    await press(puzzle, "\x1b", "Another copy of Hollowdeep");
    await menuRow(run, "Puzzles", "Puzzles: 1 of");
    expect(new ProfileStore(archiveIn(run.dataDir)).profile.puzzles).toEqual({ [recordsOf(lesson)[0]]: turns });
  },
  LIMIT_MS,
);

test(
  "a screen reader hears the menu, and a past run turn by turn",
  async () => {
    await using game = await resume(new Game({ seed: "aloud" }), ["--screen-reader"], { rows: 200, cols: 200 });
    await press(game, ">", "Enter: go into");
    await press(game, "M", "Selected: Continue. Warden on difficulty 1");
    await press(game, `${DOWN}${DOWN}\r`, "Selected: No, keep it. A run is in progress");
    await press(game, DOWN, "Selected: Yes");
    await press(game, "\r", "A new run. The Heath.");
    await menuRow(game, "Past runs", "Abandoned.");
    await press(game, `${UP}\r`, "Selected: Watch it");
    await press(game, `${RIGHT}\r`, "Right go on");
    await press(game, RIGHT.repeat(20), "That is the end of the run.");
  },
  LIMIT_MS,
);
