// A code of every kind, made by today's release. `bun run fixtures` stores them for every later one to open.

import { join } from "node:path";
import { dailyCard } from "../../src/app/codes/card";
import { resultOf } from "../../src/app/codes/challenge";
import { offersOf } from "../../src/app/codes/offers";
import { puzzleStory } from "../../src/app/puzzle";
import { readReplayFile } from "../../src/cli/disk";
import { Game } from "../../src/game/game";
import { lessons } from "../../src/puzzles/library";
import { setUp } from "../../src/puzzles/set-up";
import { solve } from "../../src/puzzles/solve";
import { makeCode, openCode } from "../../src/save/code";
import { Retelling, readCode, retellingOf } from "../../src/save/code/retelling";
import { storyOf } from "../../src/save/code/story";
import { COMPAT } from "./install";
import { playOn } from "./play-on";

export interface SampleCode {
  readonly text: string;
  readonly seed: string;
  readonly turn: number;
  readonly hash: string;
}

export const retold = (game: Game) => new Retelling(storyOf(game.timeline));

/** The first of some seeds in which a bot comes to this. */
export function playedUntil(
  seeds: (index: number) => string,
  isNow: (game: Game) => boolean,
  style = "careful",
  cast = {},
) {
  for (let index = 1; index <= 20; index++) {
    const game = new Game({ seed: seeds(index), ...cast });
    for (const _ of playOn(game, 4000, style)) if (isNow(game)) return game;
  }
  throw new Error("No bot came to that in twenty games.");
}

export const untilSeal = () =>
  playedUntil(
    (index) => `sealed-${index}`,
    (game) => game.view().player.hero.seals.length > 0,
  );

export const untilDailyDeath = () =>
  playedUntil(
    (index) => `daily-2027-01-${10 + index}`,
    ({ run }) => run.outcome?.result === "died" && run.route.length > 1,
    "bump",
  );

export function sampleOf(text: string): SampleCode {
  const { seed, turn, hash } = openCode(text);
  return { text, seed, turn, hash };
}

export function sampleCodes(): Record<string, SampleCode> {
  const sealed = untilSeal();
  const run = retold(sealed);
  const texts: Record<string, string> = { turn: run.codeAt(run.lastTurn) };

  const hurt = run.turns.filter(({ events }) =>
    events.some((each) => each.type === "hurt" && each.who.kind === "player"),
  );
  for (const sort of ["kill", "escape"]) {
    const turns = sort === "kill" ? [run.lastTurn] : hurt.map(({ turn }) => turn);
    const offers = turns.values().flatMap((turn) => offersOf(run, turn));
    texts[sort] = offers.find((offer) => offer.sort === sort).code();
    const { challenge } = readCode(texts[sort]);
    const answer = run.gameAt(challenge.from);
    const commands = sealed.timeline.toJSON().commands.slice(challenge.from);
    for (const command of commands) if (!resultOf(challenge, answer)) answer.step(command);
    texts[`${sort}-answer`] = retold(answer).codeAt(answer.run.turn, challenge);
  }

  const [lesson] = lessons();
  const solved = new Retelling(puzzleStory(lesson, solve(setUp(lesson)).commands));
  [texts.puzzle, texts.solution] = [solved.codeAt(0), solved.codeAt(solved.lastTurn)];

  const daily = retold(untilDailyDeath());
  texts.card = [...dailyCard(daily, 2, false), daily.codeAt(daily.lastTurn)].join("\n");

  const undone = new Game({ seed: "a=b: é", hero: "piper", difficulty: 0 });
  [...playOn(undone, 30)];
  for (const type of ["undo", "undo", "wait"] as const) undone.step({ type });
  texts.undone = makeCode(undone);

  const upgraded = retellingOf(readReplayFile(join(COMPAT, "v2.0/won.replay")), 150).gameAt(150);
  const checkpoint = new Game(upgraded.snapshot());
  for (const game of [upgraded, checkpoint]) [...playOn(game, 10)];
  [texts.upgraded, texts.checkpoint] = [makeCode(upgraded), makeCode(checkpoint)];
  return Object.fromEntries(Object.entries(texts).map(([kind, text]) => [kind, sampleOf(text)]));
}
