import { createBot, dungeonsFor } from "../../src/auto/bots/play";
import type { Command } from "../../src/game/command";
import type { Game } from "../../src/game/game";
import { Stream } from "../../src/random/stream";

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
