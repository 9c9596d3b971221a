import { closeSync, openSync, readSync, statSync, writeFileSync } from "node:fs";
import { HEADING_BYTES, headingIn } from "../../../save/files/blocks";
import { reasonOf } from "../../../save/files/errors";
import type { Replay } from "../../../save/replay/decode";
import { moveTo, SHOW_CURSOR } from "../../../terminal/codes";
import { Display } from "../../../terminal/display";
import { printable } from "../../../terminal/harmless";
import type { Look } from "../../../ui/theme/theme";
import { Failure } from "../../failure";
import { adapt } from "./adapt";
import { FrameList } from "./frame-list";

/** The lines of an asciicast, version 2. It is as large as the largest frame, since few players can resize. */
export function* castLines({ frames, seed }: Replay, look: Look): Generator<string> {
  const largest = (side: 0 | 1): number => frames.reduce((most, { size }) => Math.max(most, size?.[side] ?? 0), 1);
  const [width, height] = [largest(0), largest(1)];
  const title = printable(`Hollowdeep, seed ${seed}`);
  yield JSON.stringify({ version: 2, width, height, title, env: { TERM: "xterm-256color" } });
  const frameList = new FrameList(frames);
  const display = new Display(look.colours);
  display.reset(width, height);
  let ms = 0;
  for (let index = 0; index <= frameList.last; index++) {
    frameList.seek(index);
    const output = display.frame(adapt(frameList.frame, width, height, look));
    if (output) yield JSON.stringify([ms / 1000, "o", output]);
    ms += frameList.holdMs;
  }
  // Played in a terminal, it leaves the prompt under the last frame, or on its last row where there is no other.
  yield JSON.stringify([ms / 1000, "o", moveTo(0, height) + SHOW_CURSOR]);
}

/** A slip such as `replay a.replay --cast a.replay` must not cost a run. */
function ownKindOf(path: string): string | undefined {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const descriptor = openSync(path, "r");
  const start = Buffer.alloc(HEADING_BYTES);
  readSync(descriptor, start);
  closeSync(descriptor);
  return headingIn(start)[1];
}

export function writeCast(replay: Replay, path: string, look: Look): void {
  let descriptor: number | undefined;
  try {
    const kind = ownKindOf(path);
    if (kind) throw new Error(`it would overwrite ${kind === "profile" ? "a profile" : "a save or a replay"}`);
    descriptor = openSync(path, "w");
    for (const line of castLines(replay, look)) writeFileSync(descriptor, `${line}\n`);
  } catch (error) {
    throw new Failure(printable(`The cast ${path} cannot be written: ${reasonOf(error)}. Give --cast another path.`));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
