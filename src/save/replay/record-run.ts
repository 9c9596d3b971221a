import type { Command } from "../../game/command";
import { Game } from "../../game/game";
import type { RunOptions } from "../../game/snapshot";
import type { GameEvent } from "../../systems/events";
import { plainText, reasonOf, SaveError } from "../files/errors";
import { ReplayEncoder } from "./encode";
import { ReplayFile } from "./file";
import type { Frame } from "./frame-diff";

/** Nobody was at the keys, so the frames are given an even pace. */
const FRAME_MS = 120;

/** Plays commands from the start of a run and writes its replay, a frame for each. Refused commands are left out. */
export function recordRun(
  path: string,
  options: RunOptions,
  commands: readonly Command[],
  draw: (game: Game, events: readonly GameEvent[]) => Frame,
): void {
  const game = new Game(options);
  const encoder = new ReplayEncoder(game.snapshot());
  const show = (events: readonly GameEvent[]): void => {
    encoder.show(draw(game, events), game.currentZone.id, game.currentFloor, FRAME_MS);
  };
  show([]);
  for (const command of commands) {
    const result = game.step(command);
    if (!result.ok) continue;
    encoder.play(command, game.snapshot());
    show(result.events);
  }
  encoder.end(game.run.outcome?.result ?? "abandoned");
  const replayFile = ReplayFile.begin(path);
  replayFile.append(encoder.takeBlocks());
  try {
    replayFile.write();
  } catch (error) {
    throw new SaveError(plainText(`The replay ${path} cannot be written (${reasonOf(error)}). Choose another folder.`));
  }
}
