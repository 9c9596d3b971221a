// Codes, for scripts. docs/bots.md shows them in use.

import type { Game } from "../../game/game";
import { Retelling, readCode } from "./retelling";
import { storyOf } from "./story";

export { CodeError } from "./limits";

export interface SharedGame {
  readonly seed: string;
  readonly turn: number;
  /** Under the rules that it was played by. */
  readonly hash: string;
  /** At that turn, under today's rules. */
  readonly game: Game;
}

/** At the game's last turn, or at that one. Throws a `CodeError`. */
export function makeCode(game: Game, turn: number = game.run.turn): string {
  return new Retelling(storyOf(game.timeline)).expectHash(game.run.turn, game.hash()).codeAt(turn);
}

/** Throws a `CodeError`. */
export function openCode(text: string): SharedGame {
  const { retelling } = readCode(text);
  const { seed, lastTurn: turn } = retelling;
  return { seed, turn, hash: retelling.hashAt(turn), game: retelling.gameAt(turn) };
}
