import { closeSync, openSync, readSync, statSync, writeFileSync } from "node:fs";
import { reasonOf } from "../../../save/files/errors";
import type { Replay } from "../../../save/replay/decode";
import { Display } from "../../../terminal/display";
import { printable } from "../../../terminal/harmless";
import { Failure } from "../../failure";
import { adapt } from "./adapt";
import { FrameList } from "./frame-list";

/** The lines of an asciicast, version 2. It is as large as the largest frame, since few players can resize. */
export function* castLines({ frames, seed }: Replay, ascii: boolean): Generator<string> {
  const largest = (side: 0 | 1): number => frames.reduce((most, { size }) => Math.max(most, size?.[side] ?? 0), 1);
  const [width, height] = [largest(0), largest(1)];
  const title = printable(`Hollowdeep, seed ${seed}`);
  yield JSON.stringify({ version: 2, width, height, title, env: { TERM: "xterm-256color" } });
  const frameList = new FrameList(frames);
  const display = new Display(256);
  display.reset(width, height);
  for (let index = 0, ms = 0; index <= frameList.last; index++) {
    frameList.seek(index);
    const output = display.frame(adapt(frameList.frame, width, height, { colours: 256, unicode: !ascii }));
    if (output) yield JSON.stringify([ms / 1000, "o", output]);
    ms += frameList.holdMs;
  }
}

/** A slip such as `replay a.replay --cast a.replay` must not cost a run. */
function isOwnFile(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const descriptor = openSync(path, "r");
  const start = Buffer.alloc(20);
  readSync(descriptor, start);
  closeSync(descriptor);
  return /^hollowdeep (save|replay) /.test(start.toString("latin1"));
}

export function writeCast(replay: Replay, path: string, ascii: boolean): void {
  let descriptor: number | undefined;
  try {
    if (isOwnFile(path)) throw new Error("it would overwrite a save or a replay");
    descriptor = openSync(path, "w");
    for (const line of castLines(replay, ascii)) writeFileSync(descriptor, `${line}\n`);
  } catch (error) {
    throw new Failure(printable(`The cast ${path} cannot be written: ${reasonOf(error)}. Give --cast another path.`));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
