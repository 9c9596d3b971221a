import { createBot, dungeonsFor } from "../../src/auto/bots/play";
import type { Command } from "../../src/game/command";
import { Game } from "../../src/game/game";
import { Stream } from "../../src/random/stream";
import { randomCommand } from "./random-play";

/** Lets a bot carry on with a game, and yields each command that was played. */
export function* playOn(game: Game, mostCommands: number, style = "careful"): Generator<Command> {
  const { seed } = game.run.options;
  const bot = createBot(style, dungeonsFor(seed), new Stream(seed, "play on"));
  let last = { ok: true, events: [] };
  for (let given = 0; given < mostCommands && !game.run.outcome; given++) {
    const command = bot.next(game.view(), last);
    last = game.step(command);
    if (last.ok) yield command;
  }
}

const MOST_TRIES = 40;

/** Commands that win a game, which is left as it is. After each failure the bot goes back some turns, and strays. */
export function winningLine(start: Game): Command[] {
  const stream = new Stream(start.run.options.seed, "winning line");
  const line: Command[] = [];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const game = new Game(start.snapshot());
    line.length = Math.max(0, line.length - stream.between(10, 30 + 20 * tries));
    for (const command of line) game.step(command);
    for (let stray = 0; stray < Math.min(tries, 3); stray++) {
      const command = randomCommand(game.view(), stream);
      if (game.step(command).ok) line.push(command);
    }
    line.push(...playOn(game, 3000));
    if (game.run.outcome?.result === "won") return line;
  }
  throw new Error(`The careful bot did not win in ${MOST_TRIES} tries.`);
}
