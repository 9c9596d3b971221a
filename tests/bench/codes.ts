// How long a won run's code is, as a bot plays and as a fumbling hand would, and what opening one costs.

import { Game, makeCode, openCode } from "../../src";
import { HERO_IDS } from "../../src/content/heroes";
import { DIRECTIONS } from "../../src/map/geometry";
import { Stream } from "../../src/random/stream";
import { playOn } from "../support/play-on";

const GAMES = Number(process.argv[2] ?? 10);
/** Before a command, the chance of a slip: one to four steps at random, each then taken back. */
const SLIPS = 0.15;

function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function fumbled({ run, timeline }: Game): Game {
  const [game, stream] = [new Game(run.options), new Stream(run.options.seed, "slips")];
  for (const command of timeline.toJSON().commands) {
    let strayed = 0;
    for (let steps = stream.chance(SLIPS) ? stream.pick([1, 2, 3, 4]) : 0; steps > 0; steps--) {
      const [step, trial] = [{ type: "move", direction: stream.pick(DIRECTIONS) } as const, new Game(game)];
      if (trial.step(step).ok && !trial.run.outcome && game.step(step).ok) strayed++;
    }
    for (; strayed > 0; strayed--) game.step({ type: "undo" });
    game.step(command);
  }
  return game;
}

console.log("turns  characters  opening/playing   with slips: turns  characters");
for (let index = 1; index <= GAMES; index++) {
  const game = new Game({ seed: `codes-${index}`, hero: HERO_IDS[index % HERO_IDS.length], difficulty: 0 });
  const commands = [...playOn(game, 8000)];
  if (game.run.outcome?.result !== "won") continue;
  const [code, messy] = [makeCode(game), fumbled(game)];
  const playing = cpuMs(() => {
    const again = new Game(game.run.options);
    for (const command of commands) again.step(command);
  });
  const ratio = (cpuMs(() => openCode(code)) / playing).toFixed(2);
  console.log(
    game.run.turn,
    code.length,
    ratio,
    " ",
    messy.run.turn,
    makeCode(messy).length,
    messy.run.outcome?.result,
  );
}
