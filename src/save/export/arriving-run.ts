import { concatBytes } from "@noble/hashes/utils.js";
import { hashRun } from "../../game/hash";
import { headingIn, packBlock, soundBlocks, unpackBlocks } from "../files/blocks";
import { replayPath } from "../files/paths";
import { type Archive, exists, type Storage, writeDurably } from "../files/storage";
import { decodeSave } from "../run/decode";
import type { Save } from "../run/encode";
import { SaveRotation } from "../run/rotation";
import { readScores } from "../scores/past-runs";
import { type Files, RUN } from "./format";
import { otherId } from "./merge";

/** How the run in an export stands to this folder. */
export interface Runs {
  readonly here: Save | undefined;
  /** Nothing if there is none, or it is here already. */
  readonly arriving: Save | undefined;
  /** The export's run has since come to its end here, so it is not brought back. */
  readonly isSpent: boolean;
}

export function compareRuns(archive: Archive, files: Files): Runs {
  const bytes = files.get(RUN);
  const [here, there] = [new SaveRotation(archive).read()?.save, bytes && decodeSave(bytes)];
  if (!there || (here && hashRun(here.run) === hashRun(there.run)))
    return { here, arriving: undefined, isSpent: false };
  const isSpent = readScores(archive.storage).runs.some(
    ({ id, won, killer, turns }) => id === there.id && (won || killer !== undefined) && turns >= there.run.turn,
  );
  return { here, arriving: isSpent ? undefined : there, isSpent };
}

/** Only the first block is packed again, so a save of older rules is still upgraded when it is loaded. */
function withId(save: Uint8Array, id: string): Uint8Array {
  const start = headingIn(save)[0]?.length ?? 0;
  const { payloads, end } = soundBlocks(save, start, 1);
  const [head] = unpackBlocks(payloads, "save");
  const block = packBlock(JSON.stringify(Object.assign({}, head, { id })));
  return concatBytes(save.subarray(0, start), block, save.subarray(end));
}

/** There must be no run in progress, and the folder's lock must be held. */
export function installRun(storage: Storage, files: Files, { id }: Save): void {
  const [save, replay] = [files.get(RUN), files.get(replayPath(id))];
  if (!save) return;
  const scored = new Set(readScores(storage).runs.map((run) => run.id));
  let free = id;
  while (scored.has(free) || exists(storage, replayPath(free))) free = otherId(free, save);
  if (replay) writeDurably(storage, replayPath(free), replay);
  writeDurably(storage, RUN, free === id ? save : withId(save, free));
}
