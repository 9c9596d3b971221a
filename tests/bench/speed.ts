// Measures the installed program through a pty, autosave on, beside the peer games. docs/performance.md has the method.

import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { installTarball } from "../support/install";
import { saveLateRun, typeCommands } from "./late-run";
import { PEER_NAMES, type Peer, type Walk, walkPeer } from "./peers";
import { type Frame, median, Probe, pace, quantile } from "./probe";
import { stepCosts } from "./step-cost";

const [GAMES, STEPS, LAUNCHES] = [3, 100, 21];
const READY = "help";
const folder = mkdtempSync(join(tmpdir(), "hollowdeep-bench-"));
const program = installTarball(folder);
const lateSave = join(folder, "late");
const late = saveLateRun(lateSave);
const only = process.argv.slice(2);
const wants = (part: string) => only.length === 0 || only.includes(part);

/** With no arguments, it resumes a copy of the late run. */
function start(...args: string[]): Probe {
  const home = mkdtempSync(join(folder, "home-"));
  if (args.length === 0) cpSync(lateSave, join(home, "data"), { recursive: true });
  return new Probe([program, "--data-dir", "data", ...args], home);
}

async function ready(...args: string[]): Promise<Probe> {
  const probe = start(...args);
  await probe.until(READY);
  await probe.press("", 500);
  return probe;
}

async function walk(...args: string[]): Promise<Walk> {
  const frames: Frame[] = [];
  let megabytes = 0;
  for (let game = 1; game <= GAMES; game++) {
    await using probe = await ready("--seed", `bench-${game}`, ...args);
    frames.push(...(await pace(probe, STEPS)));
    megabytes = probe.residentMegabytes;
  }
  return { frames, megabytes };
}

const times = (frames: readonly Frame[]) => frames.map((frame) => frame.ms);
const spread = (frames: readonly Frame[]) =>
  `median ${median(times(frames)).toFixed(2)} ms, 99th percentile ${quantile(times(frames), 0.99).toFixed(2)} ms (${frames.length} keys)`;
const report = (name: string, text: string) => console.log(`${name.padEnd(26)}${text}`);
const reportWalk = (name: string, { frames, megabytes }: Walk) =>
  report(
    name,
    `${spread(frames)}, ${median(frames.map((frame) => frame.bytes))} bytes a step, ${megabytes.toFixed(0)} MB`,
  );

console.log(`${cpus().length} x ${cpus()[0]?.model}, Bun ${Bun.version}`);
for (const name of wants("peers") ? PEER_NAMES : ([] as Peer[])) {
  const result = await walkPeer(name, folder, GAMES, STEPS);
  if (result) reportWalk(name, result);
  else report(name, "is not installed, and was skipped");
}

if (wants("walk")) {
  reportWalk("Hollowdeep, outdoors", await walk());
  reportWalk("Hollowdeep, dungeon", await walk("--wizard", "--start", "barrow:0"));
}

if (wants("fight")) {
  await using probe = await ready();
  reportWalk("Late fights", await typeCommands(probe, late.game, late.rest.slice(0, -1)));
}

if (wants("stairs")) {
  await using probe = await ready("--seed", "bench", "--wizard", "--start", "barrow:1");
  const frames: Frame[] = [];
  for (let flight = 0; flight < 200; flight++) {
    frames.push(await probe.press("\r"));
    // Any other key lets Enter count again.
    await probe.press("S");
  }
  report("Stairs", spread(frames));
}

if (wants("launch")) {
  writeFileSync(join(folder, "empty.js"), `console.log("${READY}");`);
  const launchers = {
    empty: () => new Probe([process.execPath, join(folder, "empty.js")], folder),
    new: () => start("--new"),
    resumed: () => start(),
  };
  const launches: Record<string, number[]> = { empty: [], new: [], resumed: [] };
  for (let round = 0; round < LAUNCHES; round++) {
    for (const [name, launch] of Object.entries(launchers)) {
      await using probe = launch();
      launches[name].push(await probe.until(READY));
    }
  }

  for (const [name, all] of Object.entries(launches)) {
    report(
      `Launch, ${name}`,
      `${median(all).toFixed(1)} ms, ${(median(all) / median(launches.empty)).toFixed(1)} times empty`,
    );
  }
}

if (wants("step")) {
  const [usual, tenfold] = stepCosts(late.game.snapshot(), late.rest.slice(0, 100));
  report(
    "Step, 10x frozen floors",
    `${usual.toFixed(1)} us, then ${tenfold.toFixed(1)} us: ${(tenfold / usual).toFixed(2)} times`,
  );
}

if (wants("long")) {
  const usual = late.game.run.turn + late.rest.length;
  await using probe = await ready("--seed", "bench", "--wizard", "--no-monsters", "--start", "barrow:0");
  let turns = 0;
  for (const length of [usual, 10 * usual]) {
    for (; turns < length; turns += 2) await probe.press("lh", 1);
    turns += 2 * STEPS;
    reportWalk(`After ${length} turns`, { frames: await pace(probe, 2 * STEPS), megabytes: probe.residentMegabytes });
  }
}

if (wants("burst")) {
  await using probe = await ready("--seed", "bench", "--wizard", "--no-monsters");
  const { ms } = await probe.press("lh".repeat(500), 3000);
  report("Burst of 1,000 keys", `${ms.toFixed(0)} ms to the last frame`);
}

if (wants("idle")) {
  await using probe = await ready("--seed", "bench");
  await pace(probe, 10);
  // The last turns are synced to the disk, and the runtime's spare threads retire, before it rests.
  await probe.press("", 40_000);
  const before = probe.switches;
  const { bytes } = await probe.press("", 10_000);
  const wakeUps = [...probe.switches].reduce((sum, [thread, count]) => sum + count - (before.get(thread) ?? 0), 0);
  report("Idle for 10 s", `${wakeUps} wake-ups, ${bytes} bytes`);
}

rmSync(folder, { recursive: true, force: true });
