import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type GameResult, type PlayedGame, playGame, type Style } from "../../src/auto/bots";
import { recordGame } from "../../src/cli/commands/bot";
import { readReplay } from "../../src/save/replay/decode";
import { verifyReplay } from "../../src/save/replay/verify";

export interface Job {
  readonly index: number;
  readonly seed: string;
  readonly style: Style;
  readonly verify: boolean;
}

export interface Played
  extends Job,
    Omit<GameResult, "seed" | "style">,
    Omit<PlayedGame, "result" | "commands" | "tally"> {
  readonly tally: Omit<PlayedGame["tally"], "record">;
  readonly seconds: number;
  readonly verified: boolean;
}

export type Row = Played | (Job & { readonly outcome: "crashed" });

/** Writes the replay to disk, reads it back and checks it, as `bot --record` and `replay --verify` do. */
async function verifies(game: PlayedGame): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), "hollowdeep-balance-"));
  try {
    const replay = readReplay(await recordGame(folder, game));
    return verifyReplay(replay).ok && replay.stretches[0].hashes.get(game.result.turns) === game.result.hash;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function play(job: Job): Promise<Row> {
  try {
    const start = performance.now();
    const game = playGame(job);
    const seconds = (performance.now() - start) / 1000;
    const { result, dungeons, seals, relics, tally } = game;
    const verified = job.verify && (await verifies(game));
    return {
      ...job,
      ...result,
      dungeons,
      seals,
      relics,
      tally: { ...tally, slipped: tally.slipped },
      seconds,
      verified,
    };
  } catch (error) {
    console.error(`${job.style} crashed on ${job.seed}:`, error);
    return { ...job, outcome: "crashed" };
  }
}

declare const self: Worker;
self.onmessage = async ({ data }: MessageEvent<Job>) => self.postMessage(await play(data));
