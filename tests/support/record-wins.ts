// `bun run wins` searches for a way to win each save of release 1.1.0 under the live rules, for a test to play.

import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DRAUGHT_HEALS } from "../../src/auto/bots/tastes";
import type { Command } from "../../src/game/command";
import { Game } from "../../src/game/game";
import { Stream } from "../../src/random/stream";
import { Rig } from "../unit/save/rig";
import { COMPAT } from "./install";
import { playOn } from "./play-on";
import { randomCommand } from "./random-play";

const MOST_SEARCHES = 30;
const STRETCH = 120;
const MOST_STRETCHES = 30;
const MOST_TRIES = 40;
/** A stretch is tried again once for each point of health that it costs beyond this. */
const CHEAP = 6;

/** Health, with that in the draughts. */
function worthOf(game: Game): number {
  const { outcome, player } = game.view();
  if (outcome) return outcome.result === "won" ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  const draughts = player.hero.pack.find(({ kind }) => kind === "draught")?.count ?? 0;
  return player.health.current + DRAUGHT_HEALS * draughts;
}

interface Stretch {
  readonly game: Game;
  readonly commands: readonly Command[];
}

/** The first of these commands, one at random so that it goes otherwise, and then the bot's. */
function strayFrom(start: Game, commands: readonly Command[], stream: Stream): Stretch {
  const game = new Game(start.snapshot());
  const kept = commands.slice(0, stream.between(0, commands.length - 1));
  for (const command of kept) game.step(command);
  const stray = randomCommand(game.view(), stream);
  if (game.step(stray).ok) kept.push(stray);
  return { game, commands: [...kept, ...playOn(game, STRETCH - kept.length, stream.pick(["careful", "runner"]))] };
}

/** Commands that win a game, which is left as it is. Each costly stretch is played again, and the best kept. */
function winningLine(start: Game, stream: Stream): Command[] | undefined {
  const line: Command[] = [];
  let from = start;
  for (let count = 0; count < MOST_STRETCHES && !from.run.outcome; count++) {
    const game = new Game(from.snapshot());
    let best: Stretch = { game, commands: [...playOn(game, STRETCH)] };
    for (let tried = 0; tried < Math.min(MOST_TRIES, worthOf(from) - worthOf(best.game) - CHEAP); tried++) {
      const other = strayFrom(from, best.commands, stream);
      if (worthOf(other.game) > worthOf(best.game)) best = other;
    }
    from = best.game;
    line.push(...best.commands);
  }
  return from.run.outcome?.result === "won" ? line : undefined;
}

const wins: Record<string, Command[]> = {};
for (const name of readdirSync(join(COMPAT, "v1.1")).sort()) {
  const folder = join(COMPAT, "v1.1", name);
  if (!existsSync(join(folder, "save/run.save"))) continue;
  using rig = new Rig();
  cpSync(folder, rig.dir, { recursive: true });
  const { game } = rig.resume();
  for (let search = 1; !wins[name]; search++) {
    if (search > MOST_SEARCHES) throw new Error(`No way was found to win the ${name} save.`);
    wins[name] = winningLine(game, new Stream(name, "winning line", `${search}`));
    console.log(`${name}, search ${search}: ${wins[name] ? `won in ${wins[name].length} turns` : "lost"}.`);
  }
}
writeFileSync(join(import.meta.dir, "wins.json.gz"), Bun.gzipSync(JSON.stringify(wins), { level: 9 }));
