// `hollowdeep replay`: watching a run again, checking it against the rules, and exporting it.

import { readReplay } from "../../../save/replay/decode";
import { verifyReplay } from "../../../save/replay/verify";
import { printable } from "../../../terminal/harmless";
import { Failure } from "../../failure";
import { print } from "../../print";
import { writeCast } from "./cast";
import { watch } from "./viewer";

export interface ReplayOptions {
  readonly file: string;
  readonly verify: boolean;
  readonly cast: string | undefined;
  readonly ascii: boolean;
}

export async function runReplay({ file, verify, cast, ascii }: ReplayOptions): Promise<void> {
  const replay = readReplay(file);
  if (verify) {
    const { ok, text } = verifyReplay(replay);
    if (!ok) throw new Failure(text);
    await print(text);
    if (cast === undefined) return;
  }
  if (replay.frames.length === 0) {
    throw new Failure(printable(`The replay ${file} has no frames to show. Choose another.`));
  }
  if (cast === undefined) return watch(replay, ascii);
  writeCast(replay, cast, ascii);
  const damage = replay.damaged ? " The replay is damaged after that." : "";
  await print(printable(`Wrote ${cast}, to turn ${replay.frames.at(-1)?.turn}.${damage}`));
}
