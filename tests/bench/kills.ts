// Kills the real program with SIGKILL at random moments, and checks what is left: bun tests/bench/kills.ts [COUNT]

import assert from "node:assert/strict";
import { existsSync, statSync } from "node:fs";
import { Stream } from "../../src/random/stream";
import { readReplay } from "../../src/save/replay/decode";
import { verifyReplay } from "../../src/save/replay/verify";
import { launch, type Program } from "../support/pty";
import { doomed, Rig } from "../unit/save/rig";

export function turnOn(program: Program): number {
  return Number(/Turn (\d+)/.exec(program.line(0))?.[1] ?? -1);
}

const PATIENCE_MS = 4500;

/** A timer is too coarse to land inside a write. This spins, but lets the event loop carry keys to the terminal. */
async function spinUntil(isTime: () => boolean): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!isTime()) {
    assert(performance.now() < deadline, "the key was never saved");
    await new Promise(setImmediate);
  }
}

/** Sends a key and kills the program soon after: mostly once it has begun to write, where chance would rarely land. */
async function killAfter(key: string, program: Program, rig: Rig, mostMs: number, stream: Stream): Promise<void> {
  const { replay } = rig;
  const { size } = statSync(replay);
  program.send(key);
  if (stream.chance(0.75)) await spinUntil(() => statSync(replay).size !== size);
  const moment = performance.now() + mostMs * (stream.between(0, 1000) / 1000) ** 2;
  await spinUntil(() => performance.now() >= moment);
  program.kill("SIGKILL");
  await program.exited;
}

/** For a `doomed` run. Enter is then the fatal key. */
export async function courtDeath(program: Program): Promise<void> {
  await program.waitFor("Turn 0");
  program.send(".");
  await program.waitFor("anyway?");
}

/** One run, killed and resumed over and over. Returns how often the turn in flight was lost after being shown. */
export async function killDuringPlay(seed: string, kills: number): Promise<number> {
  using rig = new Rig();
  rig.start({ seed, wizard: true, noMonsters: true, start: { zone: "boss", depth: 1 } }).store.close();
  const stream = new Stream(seed, "kills");
  let [answered, sent, shown, lost] = [0, 0, 0, 0];
  for (let kill = 0; kill <= kills; kill++) {
    await using program = launch(["--data-dir", rig.dir]);
    await program.waitFor(() => turnOn(program) >= 0 && program.screen().includes("HP "));
    let turn = turnOn(program);
    // A frame goes out before its save, so only the last one shown may be missing.
    assert(turn >= Math.max(shown, answered) - 1 && turn <= sent, `resumed at turn ${turn} after showing ${shown}`);
    assert.doesNotMatch(program.screen(), /previous copy|NOT SAVED/);
    if (turn < shown) lost++;
    if (kill === kills) {
      program.send("Q");
      assert.equal(await program.exited, 0);
      break;
    }
    // The player stands on stairs, and Enter after any other key takes them.
    const keys = [...".".repeat(stream.between(0, 4)), stream.pick([".", "\r"])];
    for (const key of keys.slice(0, -1)) {
      program.send(key);
      turn++;
      await program.waitFor(() => turnOn(program) === turn);
    }
    await killAfter(keys.at(-1) ?? "", program, rig, 3, stream);
    [answered, sent, shown] = [turn, turn + 1, turnOn(program)];
  }
  const verdict = verifyReplay(readReplay(rig.replay));
  assert(verdict.ok && verdict.text.includes(`${rig.resume()?.game.hash()}`), verdict.text);
  return lost;
}

/** A run killed around its player's death. Returns whether the death stood. */
export async function killDuringDeath(seed: string): Promise<boolean> {
  using rig = new Rig();
  rig.start(doomed()).store.close();
  await using program = launch(["--data-dir", rig.dir]);
  await courtDeath(program);
  await killAfter("\r", program, rig, 20, new Stream(seed, "death"));
  if (rig.resume()) {
    assert(!program.screen().includes("You died"), "a death was shown, and undone");
    assert(!existsSync(rig.path("xlogfile")), "a living player was scored");
    return false;
  }
  assert.equal(rig.resume(), undefined);
  const morgues = rig.list("morgue").filter((name) => name.endsWith(".txt"));
  assert.deepEqual([rig.scores().length, morgues.length], [1, 1]);
  assert.equal(readReplay(rig.replay).end?.ending, "died");
  return true;
}

if (import.meta.main) {
  const rounds = Math.ceil(Number(process.argv[2] ?? 500) / 25);
  let [lost, deaths] = [0, 0];
  for (let round = 0; round < rounds; round++) {
    lost += await killDuringPlay(`kills-${round}`, 20);
    for (let each = 0; each < 5; each++) deaths += Number(await killDuringDeath(`kills-${round}-${each}`));
  }
  console.log(`${rounds * 20} kills during play: every run resumed; ${lost} lost the turn in flight, and none more.`);
  console.log(`${rounds * 5} kills around a death: ${deaths} were scored, each once; the rest had not been shown it.`);
}
