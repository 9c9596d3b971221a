import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type GameResult, type PlayedGame, playGame, startOf } from "../../src/auto/bots/play";
import { recordGame } from "../../src/cli/commands/bot";
import { readReplayFile } from "../../src/cli/disk";
import { verifyReplay } from "../../src/save/replay/verify";
import { type Felt, feltIn } from "./balance-rungs";
import { type Study, study } from "./balance-study";
import { TRIALS } from "./balance-trials";

export interface Job {
  readonly key: string;
  readonly trial: string;
  readonly seed: string;
  readonly verify: boolean;
}

export interface Played extends Job, GameResult, Study, Felt {
  readonly master: string;
  readonly dungeons: PlayedGame["dungeons"];
  readonly omens: readonly string[];
  readonly metBoss: boolean;
  readonly steps: number;
  readonly idleSteps: number;
  readonly surfaceTurns: number;
  readonly seconds: number;
  /** Its commands led to the same end again, and so did its replay file if one was made. */
  readonly verified: boolean;
}

export type Row = Played | (Job & { readonly outcome: "crashed" });

/** Writes the replay to disk, reads it back and checks it, as `bot --record` and `replay --verify` do. */
function verifies(game: PlayedGame): boolean {
  const folder = mkdtempSync(join(tmpdir(), "hollowdeep-balance-"));
  try {
    const replay = readReplayFile(recordGame(folder, game));
    return verifyReplay(replay).ok && replay.stretches[0].hashes.get(game.result.turns) === game.result.hash;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function play(job: Job): Row {
  try {
    const match = { ...TRIALS[job.trial], seed: job.seed };
    const start = performance.now();
    const played = playGame(match);
    const seconds = (performance.now() - start) / 1000;
    const again = startOf(match);
    return {
      ...job,
      ...played.result,
      ...study(again, played.commands),
      ...feltIn(startOf(match), job.trial.startsWith("rung") ? played.commands : []),
      master: again.rules.boss,
      dungeons: played.dungeons,
      omens: again.view().plan.omens,
      steps: played.tally.steps,
      idleSteps: played.tally.idleSteps,
      surfaceTurns: played.tally.surfaceTurns,
      metBoss: played.tally.bossTurns > 0,
      seconds,
      verified: again.hash() === played.result.hash && (!job.verify || verifies(played)),
    };
  } catch (error) {
    console.error(`"${job.trial}" crashed on ${job.seed}:`, error);
    return { ...job, outcome: "crashed" };
  }
}

declare const self: Worker;
self.onmessage = ({ data }: MessageEvent<Job>) => self.postMessage(play(data));
