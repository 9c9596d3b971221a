// `bun run fixtures` stores what this release writes in tests/compat/, for every later release to open.

import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../package.json";
import { LiveProfile } from "../../src/app/live-profile";
import { defaultSettingsText } from "../../src/app/settings/defaults";
import { exportAll } from "../../src/app/transfer";
import { archiveIn, readReplayFile } from "../../src/cli/disk";
import type { Command } from "../../src/game/command";
import { Game } from "../../src/game/game";
import { isCalm } from "../../src/game/predict";
import type { RunOptions } from "../../src/game/snapshot";
import type { PlayerView } from "../../src/game/view";
import { retellingOf } from "../../src/save/code/retelling";
import { DEFAULT_PREFERENCES } from "../../src/ui/preferences";
import { Rig } from "../unit/save/rig";
import { Desk } from "./desk";
import { COMPAT } from "./install";
import { exportFromPage } from "./page-export";
import { playOn } from "./play-on";
import { sampleCodes, sampleOf } from "./sample-codes";
import { summaryOf } from "./summary";

interface Moment extends Omit<RunOptions, "seed"> {
  readonly style?: string;
  readonly seed?: string;
  isNow(view: PlayerView): boolean;
  /** Played after that. */
  readonly more?: readonly Command[];
}

const awake = ({ monsters }: PlayerView) => monsters.filter(({ mind }) => mind.awake);

const SAVES: Record<string, Moment> = {
  "mid-fight": { hero: "tumbler", difficulty: 3, isNow: (view) => awake(view).length > 2 && view.marks.length > 0 },
  "loaded-queue": { hero: "delver", difficulty: 2, isNow: ({ falling }) => falling.length > 1 },
  "last-fight": {
    hero: "lampwright",
    difficulty: 1,
    isNow: (view) =>
      awake(view).some(({ monster, health }) => monster === view.rules.boss && health.current < health.max),
  },
  undone: {
    hero: "piper",
    difficulty: 0,
    isNow: (view) => view.depth > 0 && awake(view).length > 0,
    more: [{ type: "undo" }],
  },
};
const ENDINGS: Record<string, Moment> = {
  won: { hero: "warden", difficulty: 1, isNow: ({ outcome }) => outcome?.result === "won" },
  died: {
    seed: "a=b: é",
    hero: "piper",
    difficulty: 10,
    style: "bump",
    isNow: ({ outcome }) => outcome?.result === "died",
  },
};

const MOST_SEEDS = 60;
const MOST_COMMANDS = 8000;
/** A frame and a block for every turn would make the replays ten times the size. */
const TURNS_A_SAVE = 25;

/** The first of some seeds in which a bot comes to the moment, and its commands. */
function find(name: string, { isNow, style, more = [], seed = name, ...cast }: Moment): [RunOptions, Command[]] {
  for (let index = 1; index <= MOST_SEEDS; index++) {
    const options = { seed: `${seed}-${index}`, ...cast };
    const [game, commands] = [new Game(options), [] as Command[]];
    for (const command of playOn(game, MOST_COMMANDS, style)) {
      commands.push(command);
      if (isNow(game.view())) return [options, [...commands, ...more]];
    }
  }
  throw new Error(`No bot came to "${name}" in ${MOST_SEEDS} games.`);
}

/** Plays into a data folder through the real screen, store and profile. */
function play(rig: Rig, options: RunOptions, commands: readonly Command[]): void {
  const game = new Game(options);
  const store = rig.open();
  const memory = new LiveProfile(archiveIn(rig.dir), DEFAULT_PREFERENCES);
  const step = (command: Command) => {
    const result = game.step(command);
    if (!result.ok) throw new Error(`${command.type} was refused: ${result.refusal}.`);
    store.record(command);
    memory.noteTurn(result.events, game.view());
    return result;
  };
  const desk = new Desk({ view: () => game.view(), step }, { preferences: { hints: true } });
  store.begin(game);
  for (const [turn, command] of commands.entries()) {
    if (turn % TURNS_A_SAVE === 0) store.save(desk.session.journal);
    desk.session.perform(command);
  }
  if (game.run.outcome) store.finish(game.run.outcome.result, desk.screen.split("\n"), desk.session.journal);
  else store.save(desk.session.journal);
  memory.learnFrom(desk.session.journal);
  const problem = memory.store.close();
  store.close();
  if (problem ?? store.problem) throw new Error(problem ?? store.problem);
}

const release = join(COMPAT, `v${version.split(".").slice(0, 2).join(".")}`);
if (existsSync(release)) {
  console.error(`${release} is there already, and a release's files are never written again.`);
  process.exit(1);
}

// Scores carry this name.
process.env.USER = "player";
// Nothing reaches tests/compat/ until all of it has been made.
using draft = new Rig();
mkdirSync(draft.dir);
const saves = {};
for (const [name, moment] of Object.entries(SAVES)) {
  using rig = new Rig();
  play(rig, ...find(name, moment));
  for (const path of ["save/run.save", "replays"]) cpSync(rig.path(path), draft.path(name, path), { recursive: true });
  saves[name] = summaryOf(rig.resume().game);
  console.log(`${name}: ${saves[name].place}, turn ${saves[name].turn}`);
}

using records = new Rig();
const victory = find("won", ENDINGS.won);
play(records, ...victory);
cpSync(records.replay, draft.path("won.replay"));
play(records, ...find("died", ENDINGS.died));
const memory = new LiveProfile(archiveIn(records.dir), DEFAULT_PREFERENCES);
memory.noteSolved("first-drop", 7);
memory.set("palette", "colour-blind");
memory.store.close();
for (const path of ["xlogfile", "profile/profile"]) cpSync(records.path(path), draft.path("records", path));

const [options, commands] = find("page", { isNow: (view) => view.depth > 0 && isCalm(view) });
play(records, options, commands);
const carried = records.resume().game;
await exportFromPage(exportAll(archiveIn(records.dir), undefined), carried.run.turn, draft.path("page.export"));
carried.step({ type: "wait" });

const settings = defaultSettingsText()
  .replace('colours = "auto"', 'colours = "256"')
  .replace('tiles = "auto"', 'tiles = "narrow"')
  .replace('menu = ["M"]', 'menu = ["f2", "M"]');
writeFileSync(draft.path("config.toml"), settings);
const facts = { saves, page: summaryOf(carried), wonAt: victory[1].length, profile: memory.profile };
writeFileSync(draft.path("facts.json"), `${JSON.stringify(facts, undefined, 2)}\n`);
const won = retellingOf(readReplayFile(draft.path("won.replay")));
const codes = { won: sampleOf(won.codeAt(won.lastTurn)), ...sampleCodes() };
writeFileSync(draft.path("codes.json"), `${JSON.stringify(codes, undefined, 2)}\n`);
cpSync(draft.dir, release, { recursive: true });
console.log(`Stored ${release}.`);
