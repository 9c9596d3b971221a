// `hollowdeep share` and `hollowdeep open`.

import { existsSync, openSync } from "node:fs";
import { isatty } from "node:tty";
import { puzzleStory } from "../../app/puzzle";
import { Mistake, typedText } from "../../data/typed-text";
import { CODE_LIMITS } from "../../save/code/limits";
import { Retelling, readCode, retellingOf } from "../../save/code/retelling";
import { storyOf } from "../../save/code/story";
import { holdsCode, linkTo } from "../../save/code/text";
import { LiveRun } from "../../save/live-run";
import { SaveRotation } from "../../save/run/rotation";
import { printable } from "../../terminal/harmless";
import type { OpenCall, ShareCall } from "../args/call";
import { pathOf, wrongCall } from "../args/flags";
import { archiveIn, readReplayFile } from "../disk";
import { Failure } from "../failure";
import { neededDataDir } from "../folders";
import { readFile } from "../platform";
import { print } from "../print";
import { findPuzzle } from "../puzzle/find";
import { loadSettings } from "../settings-file";
import { readBounded } from "../text-file";
import { play } from "./play";

/** It takes no lock and writes nothing, so the run may be in play meanwhile. */
function runInProgress(dataDir: string): Retelling {
  const archive = archiveIn(dataDir);
  const found = new SaveRotation(archive).read();
  if (!found)
    throw new Failure("No run is in progress. To share a finished one, name its file in replays/ in the data folder.");
  const { game } = new LiveRun(archive, found.save);
  return new Retelling(storyOf(game.timeline)).expectHash(game.run.turn, game.hash());
}

async function inFile(file: string, turn: number | undefined): Promise<Retelling> {
  const beginning = await Bun.file(file)
    .slice(0, 32)
    .text()
    .catch(() => "");
  const isReplay = file.endsWith(".replay") || /^hollowdeep \w+ \d+\n/.test(beginning);
  return isReplay ? retellingOf(readReplayFile(file), turn) : new Retelling(puzzleStory(findPuzzle(file), []));
}

export async function runShare({ file, turn, dataDir, config }: ShareCall): Promise<void> {
  const { address } = loadSettings(config, process.env);
  const retelling = file ? await inFile(file, turn) : runInProgress(neededDataDir(dataDir));
  await print(linkTo(retelling.codeAt(turn ?? retelling.lastTurn), address));
}

function textGiven(words: readonly string[]): string {
  const [first = "-"] = words;
  const isPiped = words.length <= 1 && first === "-";
  if (isPiped && isatty(0)) throw wrongCall("open needs a code, or a file with one: hollowdeep open CODE.");
  const isFile = words.length === 1 && (existsSync(first) || (!holdsCode(first) && /^[^\s:]*[./][^\s:]+$/.test(first)));
  try {
    if (isPiped) return typedText(readBounded(0, CODE_LIMITS.text / 1024, "text") ?? new Uint8Array());
    return isFile ? typedText(readFile(pathOf(first), CODE_LIMITS.text).bytes) : words.join("\n");
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw new Failure(printable(`${isPiped ? "Standard input" : first}: ${error.message}`));
  }
}

/** Standard input, unless that is a pipe, which may have brought the code. */
function keyboard(): number {
  try {
    return isatty(0) ? 0 : openSync("/dev/tty", "r");
  } catch {
    // `play` says that there is no terminal.
    return 0;
  }
}

export async function runOpen({ words, json, play: call }: OpenCall): Promise<void> {
  const code = readCode(textGiven(words));
  const { seed, lastTurn: turn } = code.retelling;
  if (json) return void (await print(JSON.stringify({ seed, turn, hash: code.retelling.hashAt(turn) })));
  play(call, { code }, keyboard());
}
