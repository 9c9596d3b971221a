import assert from "node:assert/strict";
import { statSync } from "node:fs";
import type { Stream } from "../../../src/random/stream";
import { launch, type Program } from "../../support/pty";
import type { Rig } from "../../unit/save/rig";

/** Long enough for a machine that is busy with other work. */
export const PATIENCE_MS = 25_000;

export function turnOn(program: Program): number {
  return Number(/Turn (\d+)/.exec(program.line(0))?.[1] ?? -1);
}

/** The program on a rig's folder, once its run is on the screen. */
export async function resumed(rig: Rig): Promise<Program> {
  const program = launch(["--data-dir", rig.dir]);
  await program.waitFor(() => turnOn(program) >= 0 && program.line(23).endsWith("help"), PATIENCE_MS);
  assert.doesNotMatch(program.screen(), /previous copy|NOT SAVED|The profile/);
  return program;
}

/** Sends a key that takes a turn, and waits for it to be shown. */
export function playTurn(program: Program, key: string): Promise<void> {
  const turn = turnOn(program) + 1;
  program.send(key);
  return program.waitFor(() => turnOn(program) === turn, PATIENCE_MS);
}

/** A timer is too coarse to land inside a write. This spins, but lets the event loop carry keys to the terminal. */
async function spinUntil(isTime: () => boolean): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!isTime()) {
    assert(performance.now() < deadline, "the key was never saved");
    await new Promise(setImmediate);
  }
}

/**
 * Sends a key and kills the program soon after: mostly once it has begun to write to a file or folder, where chance would
 * rarely land.
 */
export async function killAfter(key: string, program: Program, path: string, mostMs: number, stream: Stream) {
  const changedAt = () => statSync(path).mtimeMs;
  // A file's time moves only with the kernel's tick.
  await spinUntil(() => Date.now() > changedAt() + 10);
  const before = changedAt();
  program.send(key);
  if (stream.chance(0.75)) await spinUntil(() => changedAt() !== before);
  const moment = performance.now() + mostMs * (stream.between(0, 1000) / 1000) ** 2;
  await spinUntil(() => performance.now() >= moment);
  program.kill("SIGKILL");
  await program.exited;
}
