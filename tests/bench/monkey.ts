// Random keys, clicks and resizes for the whole program: bun tests/bench/monkey.ts [ROUNDS] [SEED] [SCENE]

import { spyOn } from "bun:test";
import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { Application } from "../../src/app/application";
import { Recording } from "../../src/app/replay/recording";
import { watch } from "../../src/app/replay/viewer";
import type { SaveSlot } from "../../src/app/save-slot";
import { parseCall } from "../../src/cli/args/parse";
import { asksForAnother, optionsFor } from "../../src/cli/args/run-options";
import { detectCapabilities } from "../../src/cli/capabilities";
import { archiveIn, readReplayFile } from "../../src/cli/disk";
import { HERO_IDS } from "../../src/content/heroes";
import { Game } from "../../src/game/game";
import { builtInPuzzles } from "../../src/puzzles/library";
import { Stream } from "../../src/random/stream";
import { verifyReplay } from "../../src/save/replay/verify";
import { isPlayer } from "../../src/systems/components";
import { InputRouter } from "../../src/ui/input-router";
import { DEFAULT_PREFERENCES, SETTING_VALUES, SETTINGS } from "../../src/ui/preferences";
import { canShow, type Repertoire, repertoireOf } from "../../src/ui/theme/glyphs";
import * as looks from "../../src/ui/theme/look";
import { fits } from "../../src/ui/widgets/layout";
import { FakeTerminal } from "../support/fake-terminal";
import { randomGesture, TEXTS } from "../support/gestures";
import { CHECKOUT } from "../support/install";
import { brawl } from "../support/random-play";
import { stage } from "../support/stage";
import { Rig } from "../unit/save/rig";

interface Opening {
  readonly args?: readonly string[];
  /** Saved beforehand. Its replay cannot be verified, since no commands lead to it. */
  readonly staged?: Game;
  /** A data folder of release 1.1.0, to start from. */
  readonly stored?: string;
  readonly puzzle?: number;
  readonly replay?: string;
  /** Typed first, one at a time, to reach a mode that chance seldom finds. */
  readonly keys?: Iterable<string>;
  /** Typed by turns, every few gestures, for pages that chance soon leaves. */
  readonly detours?: readonly (readonly string[])[];
}

function weakened(game: Game, current: number): Game {
  const { floors, ...run } = game.snapshot();
  const weaken = (thing) => (isPlayer(thing) ? { ...thing, health: { current, max: 20 } } : thing);
  return new Game({ ...run, floors: floors.map((floor) => ({ ...floor, entities: floor.entities.map(weaken) })) });
}

const STORED = join(CHECKOUT, "tests/compat/v1.1");
const [HOME, DOWN] = ["\x1b[H", "\x1b[B"];
/** Closes what is open, and chooses a row of each page of the menu in turn. */
const menuAt = (...rows: number[]): string[] => [
  ..."\x1b".repeat(4),
  "M",
  ...rows.flatMap((row) => [HOME, ...Array(row).fill(DOWN), "\r"]),
];
const PAGES = [[1, 3, 0], [6], [3], [4], [4, 1], [4, 2], [1], [1, 1], [1, 2], [2], [5], [5, 0, 1]];
const GESTURES_A_DETOUR = 12;
const room = (row: string, options) => stage(`########\n${row}\n#......#\n#......#\n########`, options).game;

export const SCENES: Record<string, (stream: Stream, seed: string) => Opening> = {
  "a new run": (stream) => ({
    args: ["--hero", stream.pick(HERO_IDS), "--difficulty", `${stream.pick([0, 1, 10])}`],
  }),
  "a dungeon with undo": (stream, seed) => ({
    args: ["--seed", seed, "--wizard", "--start", "kiln:0", "--hero", stream.pick(HERO_IDS), "--difficulty", "0"],
    keys: ".",
  }),
  "a fight": (_, seed) => ({ staged: brawl(seed) }),
  "a losing fight": (_, seed) => ({ staged: weakened(brawl(seed), 4) }),
  "an old save": (stream) => ({ stored: stream.pick(["mid-fight", "falling", "arena", "foundry-top", "dungeon-top"]) }),
  "a way out": () => ({ staged: room("#@r....#", { health: 1 }), keys: ".\rw" }),
  "a victory": () => ({ staged: room("#@F....#", { healthOf: { boss: 1 }, weapon: "axe", zone: "boss" }), keys: "l" }),
  "an altar": () => ({ staged: room("#@*..*.#", { under: { "@": "_" }, items: ["hook", "bomb"] }), keys: "\r" }),
  "a trap": () => ({
    staged: stage("#########\n#C@0..O.#\n#Y1c...>#\n#......k#\n#########", {
      below: "#########\n#..j..N.#\n#....a..#\n#<......#\n#########",
      asleep: true,
    }).game,
    detours: [[..."e\t\r", "\t", "\r"], [..."e\re\r"], [..."v\rv\r"], [..."w\r"], [...">.\r"], [..."C\r"]],
  }),
  "a puzzle": (stream) => ({ puzzle: stream.between(0, builtInPuzzles().length - 1) }),
  "a solved puzzle": () => ({ puzzle: builtInPuzzles().findIndex(({ id }) => id === "shove"), keys: "lsl" }),
  "the menu": () => ({ stored: "scores", detours: PAGES.map((rows) => menuAt(...rows)) }),
  "a typed seed": (stream) => ({ keys: [...menuAt(1, 3, 0), stream.pick(TEXTS), "\r", HOME, "\r"] }),
  "a past run": () => ({ keys: [...".5.", ...menuAt(2, 1)], detours: [menuAt(5, 0, 0)] }),
  "the replay viewer": (stream) => ({ replay: stream.pick(["won.replay", "../v1/won.replay"]) }),
};

/** What a slip in the code leaves in a sentence. */
const DEBRIS = /undefined|\bNaN\b|\bnull\b|\[object|Infinity/;

function checkOutput(terminal: FakeTerminal, isAloud: boolean, repertoire: Repertoire): void {
  const written = terminal.written.splice(0).join("");
  if (isAloud) {
    const said = written.replaceAll("\x1b[?2004h", "").replaceAll("\x1b[?2004l", "");
    assert.doesNotMatch(said, /[^\n\P{Cc}]/u);
    assert.doesNotMatch(said, DEBRIS);
  }
  if (!terminal.drawn) return;
  const { grid, rows } = terminal.drawn;
  const lines = Array.from({ length: grid.height }, (_, y) => grid.line(y));
  assert.deepEqual({ columns: grid.width, rows: grid.height }, terminal.size(), "the frame is of another size");
  assert.deepEqual(rows, lines, "the terminal shows something other than the frame");
  assert.doesNotMatch(lines.join(""), /\p{Cc}/u);
  assert.doesNotMatch(lines.join("\n"), DEBRIS);
  assert(canShow(lines.join(""), repertoire), `not all of this is ${repertoire}:\n${lines.join("\n")}`);
  assert.doesNotMatch(lines.join("\n"), /NOT SAVED|damaged/);
  terminal.drawn = undefined;
}

/** Throws at the first fault. Gives the modes and pages that were drawn. */
export async function monkey(scene: string, seed: string, gestures: number, isAloud: boolean): Promise<Set<string>> {
  const stream = new Stream(seed, scene);
  const { args = [], staged, stored, puzzle, replay, keys = [], detours = [] } = SCENES[scene](stream, seed);
  const chosen = Object.fromEntries(SETTINGS.map((setting) => [setting, stream.pick(SETTING_VALUES[setting])]));
  const preferences = { ...DEFAULT_PREFERENCES, ...chosen };
  const isAscii = stream.chance(0.25);
  const env = { TERM: stream.pick(["xterm-direct", "xterm-256color", "linux"]), LANG: "C.UTF-8" };
  let repertoire: Repertoire = "unicode";
  const seen = new Set<string>();
  let hints: string[] = [];
  let slot: SaveSlot | undefined;

  using rig = new Rig();
  using terminal = new FakeTerminal(new Stream(seed, "chance"), detectCapabilities(env));
  const { lookFor } = looks;
  using _looks = spyOn(looks, "lookFor").mockImplementation((chosen, ascii) => {
    const look = lookFor(chosen, ascii, terminal.capabilities);
    repertoire = repertoireOf(look);
    return look;
  });
  const { overlay } = InputRouter.prototype;
  using overlays = spyOn(InputRouter.prototype, "overlay").mockImplementation(function () {
    const shown = overlay.call(this);
    hints = shown.hints.map(([key]) => key);
    seen.add(this.mode.constructor.name).add(shown.panel?.title ?? "");
    for (const [, does] of shown.hints) seen.add(does);
    return shown;
  });
  if (stored) cpSync(join(STORED, stored), rig.dir, { recursive: true });
  if (staged) rig.start(staged).store.close();

  function launch(isFirst: boolean): void {
    terminal.reset();
    if (replay)
      return void watch(
        terminal,
        new Recording(readReplayFile(join(STORED, replay))),
        looks.lookFor(preferences, isAscii, terminal.capabilities),
        preferences.animation,
      );
    const flags = [...(isFirst ? args : []), ...(isAloud ? ["--screen-reader"] : []), ...(isAscii ? ["--ascii"] : [])];
    const call = parseCall(["--data-dir", rig.dir, ...flags]);
    const left = slot?.run?.game;
    const application = new Application(terminal, archiveIn(rig.dir, terminal), {
      configured: preferences,
      ascii: isAscii,
      screenReader: isAloud,
      options: optionsFor(call),
      replaces: (running) => asksForAnother(call, running),
      puzzle: builtInPuzzles()[puzzle],
      platform: { offerFile: (name, bytes) => `${name} has ${bytes.length} bytes.` },
      onExit: (isWell, lines) => assert(isWell, lines.join("\n")),
    });
    ({ slot } = application);
    if (slot.store && left && !left.run.outcome) assert.equal(slot.run?.game.hash(), left.hash(), "the run changed");
    application.show();
  }

  const done: unknown[] = [];
  function perform(gesture, ms: number): void {
    done.push(gesture, ms);
    if (gesture.columns) terminal.resize(gesture.columns, gesture.rows);
    else terminal.send(gesture);
    if (terminal.isOpen) checkOutput(terminal, isAloud && !replay, repertoire);
    terminal.pass(ms);
    overlays.mockClear();
    if (terminal.isOpen) checkOutput(terminal, isAloud && !replay, repertoire);
  }

  try {
    launch(true);
    for (const key of keys) perform(key, 1000);
    for (let count = 0; count < gestures; count++) {
      if (!terminal.isOpen) launch(false);
      if (detours.length > 0 && count % GESTURES_A_DETOUR === 0) {
        if (!fits(terminal.size().columns, terminal.size().rows)) perform({ columns: 80, rows: 24 }, 0);
        for (const key of detours[(count / GESTURES_A_DETOUR) % detours.length]) perform(key, 1000);
      }
      perform(randomGesture(stream, terminal.size(), hints), stream.pick([0, 30, 150, 150, 800, 800]));
    }
    // The first Ctrl-C may only end a paste that random bytes began.
    for (let tries = 0; tries < 3 && terminal.isOpen; tries++) perform("\x03", 5000);
    assert(!terminal.isOpen, "Ctrl-C does not quit");
    for (const name of existsSync(rig.path("replays")) ? rig.list("replays") : []) {
      const recorded = readReplayFile(rig.path("replays", name));
      const verdict = verifyReplay(recorded);
      assert(verdict.ok || name.includes(`-${staged?.run.options.seed}-`), verdict.text);
    }
  } catch (error) {
    const where = `${scene}, seed ${seed}${isAloud ? ", aloud" : ""}, gesture ${done.length / 2}`;
    throw new Error(`${where}, after ${JSON.stringify(done.slice(-16))}`, { cause: error });
  } finally {
    slot?.store?.close();
  }
  // Lets the syncs that were begun close their files.
  await new Promise(setImmediate);
  return seen;
}

if (import.meta.main) {
  const [rounds = "20", seed = "monkey", only] = process.argv.slice(2);
  const GESTURES = 300;
  let [sittings, faults] = [0, 0];
  for (let round = 0; round < Number(rounds); round++) {
    for (const scene of only ? [only] : Object.keys(SCENES)) {
      sittings++;
      await monkey(scene, `${seed}-${round}`, GESTURES, round % 4 === 3).catch((error) => {
        faults++;
        console.error(`${error.message}\n${error.cause.stack}\n`);
      });
    }
  }
  console.log(`${sittings} sittings of ${GESTURES} gestures: ${faults} faults.`);
  process.exitCode = faults > 0 ? 1 : 0;
}
