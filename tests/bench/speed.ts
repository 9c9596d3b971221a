// Measures the installed program through a pty, autosave on, beside the peer games. docs/performance.md has the method.

import { cpSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { Emulator } from "../support/emulator";
import { CHECKOUT, installTarball, runIn } from "../support/install";
import { wonRun } from "../support/won-run";
import { PEER_NAMES, type Walk, walkPeer } from "./peers";
import { type Frame, type Launch, median, Probe, pace, quantile } from "./probe";
import { lateRun, loadedRun, saveIn, tenfold } from "./saves";
import { typeWonRun } from "./whole-run";

const [GAMES, STEPS, LAUNCHES, LANDINGS] = [3, 100, 21, 5];
const READY = "help";
const LARGE: Launch = { columns: 160, rows: 48, env: { COLORTERM: "truecolor" } };
const folder = mkdtempSync(join(tmpdir(), "hollowdeep-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const program = installTarball(folder);

interface Start extends Launch {
  readonly command?: readonly string[];
  /** A data folder, of which a copy is resumed. */
  readonly save?: string;
  readonly home?: string;
}

function start(
  args: readonly string[],
  { command = [program], save, home = mkdtempSync(join(folder, "home-")), ...launch }: Start = {},
): Probe {
  if (save) cpSync(save, join(home, "data"), { recursive: true });
  return new Probe([...command, "--data-dir", join(home, "data"), ...args], home, launch);
}

async function ready(args: readonly string[], how?: Start): Promise<Probe> {
  const probe = start(args, how);
  await probe.until(READY);
  await probe.press("", 500);
  return probe;
}

const times = (frames: readonly Frame[]) => frames.map((frame) => frame.ms);
const typical = (frames: readonly Frame[]) => median(times(frames));
const bytesOf = (frames: readonly Frame[]) => median(frames.map((frame) => frame.bytes));
const figure = (value: number, unit: string) =>
  `${value.toLocaleString("en", { maximumFractionDigits: unit === "bytes" || value >= 30 ? 0 : 2 })} ${unit}`;

const walks = ["| Walking | Key to frame, median | 99th percentile | Bytes a step | Memory |", "|---|---|---|---|---|"];
const measures = ["| Measure | Target | Measured | Met |", "|---|---|---|---|"];

function addRow(table: string[], ...cells: string[]): void {
  table.push(`| ${cells.join(" | ")} |`);
  console.error(cells.join("; "));
}

function addWalk(name: string, { frames, megabytes }: Walk): void {
  const worst = quantile(times(frames), 0.99);
  addRow(
    walks,
    name,
    figure(typical(frames), "ms"),
    figure(worst, "ms"),
    figure(bytesOf(frames), "bytes"),
    figure(megabytes, "MB"),
  );
}

/** A figure that should be at most so many times another. */
function addMeasure(
  name: string,
  value: number,
  unit: string,
  most: number,
  of: string,
  base: number | undefined,
): void {
  const target = `${most === 1 ? "" : `${most} times `}${of}`;
  if (base === undefined) addRow(measures, name, target, figure(value, unit), "Not compared");
  else {
    const measured = `${figure(value, unit)}: ${(value / base).toFixed(2)} times`;
    addRow(
      measures,
      name,
      `${target}: ${figure(most * base, unit)}`,
      measured,
      value <= most * base ? "Yes" : "**No**",
    );
  }
}

let crawl: { ms: number; bytes: number; megabytes: number } | undefined;

async function walkOwn(name: string, launch?: Launch): Promise<Frame[]> {
  const all: Frame[] = [];
  for (const [where, args] of [
    ["outdoors", []],
    ["in a dungeon", ["--wizard", "--start", "barrow:0"]],
  ] as const) {
    const frames: Frame[] = [];
    let megabytes = 0;
    for (let game = 1; game <= GAMES; game++) {
      await using probe = await ready(["--seed", `bench-${game}`, ...args], launch);
      frames.push(...(await pace(probe, STEPS)));
      megabytes = probe.residentMegabytes;
    }
    addWalk(`Hollowdeep, ${name}, ${where}`, { frames, megabytes });
    all.push(...frames);
  }
  return all;
}

/** Two games take turns, so that whatever else the machine does slows both alike. */
async function paceBoth(first: Probe, second: Probe): Promise<[number, number]> {
  const frames: Frame[][] = [[], []];
  for (let round = 0; round < 40; round++) {
    for (const [index, probe] of [first, second].entries()) frames[index].push(...(await pace(probe, 10)));
  }
  return [typical(frames[0]), typical(frames[1])];
}

const PARTS = {
  async peers() {
    for (const name of PEER_NAMES) {
      const walk = await walkPeer(name, folder, GAMES, STEPS);
      if (!walk) console.error(`${name} is not installed, and was skipped.`);
      else addWalk(name, walk);
      if (walk && name === "Crawl")
        crawl = { ms: typical(walk.frames), bytes: bytesOf(walk.frames), megabytes: walk.megabytes };
    }
  },

  async walk() {
    const [small, large] = [await walkOwn("80x24"), await walkOwn("160x48", LARGE)];
    addMeasure("Key to frame, median, at 80x24", typical(small), "ms", 1, "Crawl's", crawl?.ms);
    addMeasure("Key to frame, median, at 160x48", typical(large), "ms", 2, "Crawl's", crawl?.ms);
    addMeasure("Bytes a step, median, at 80x24", bytesOf(small), "bytes", 4, "Crawl's", crawl?.bytes);
    addMeasure("Bytes a step, median, at 160x48", bytesOf(large), "bytes", 12, "Crawl's", crawl?.bytes);
  },

  async run() {
    await using probe = await ready(["--seed", wonRun().result.seed]);
    const keys = await typeWonRun(probe, new Emulator());
    const entries = keys.filter((key) => key.entersZone);
    addMeasure(
      `99th percentile of a won run's ${figure(keys.length, "keys")}`,
      quantile(times(keys), 0.99),
      "ms",
      4,
      "Crawl's median",
      crawl?.ms,
    );
    addMeasure(
      `Entering a zone, the slowest of ${entries.length}`,
      Math.max(...times(entries)),
      "ms",
      8,
      "Crawl's median",
      crawl?.ms,
    );
    addMeasure("Memory at the end of that run", probe.residentMegabytes, "MB", 1.25, "Crawl's", crawl?.megabytes);
  },

  async replay() {
    const home = mkdtempSync(join(folder, "home-"));
    await using probe = await ready(["--seed", wonRun().result.seed], { ...LARGE, home });
    await typeWonRun(probe, new Emulator(LARGE.columns, LARGE.rows));
    const replays = join(home, "data/replays");
    const kilobytes = statSync(join(replays, readdirSync(replays)[0])).size / 1e3;
    addRow(measures, "That run's replay", "50 KB at most", figure(kilobytes, "KB"), kilobytes <= 50 ? "Yes" : "**No**");
  },

  async landing() {
    const save = saveIn(join(folder, "loaded"), loadedRun());
    const frames: Frame[] = [];
    for (let game = 0; game < LANDINGS; game++) {
      await using probe = await ready([], { save });
      for (let step = 0; step < STEPS; step++) await probe.press(step % 2 ? "j" : "k");
      await probe.press("", 200);
      frames.push(await probe.press("\r"));
      await probe.until("damage", 5000);
    }
    addMeasure("A landing of ten things", typical(frames), "ms", 8, "Crawl's median", crawl?.ms);
  },

  async launch() {
    runIn(CHECKOUT, process.execPath, "run", "binary");
    writeFileSync(join(folder, "empty.js"), `console.log("${READY}");`);
    const save = saveIn(join(folder, "resumed"), lateRun());
    const [binary, source] = [
      { command: [join(CHECKOUT, "dist/hollowdeep")] },
      { command: [process.execPath, "start"], cwd: CHECKOUT },
    ];
    const ways = [
      ["empty", 1, () => new Probe([process.execPath, join(folder, "empty.js")], folder)],
      ["the executable, new run", 8, () => start([], binary)],
      ["the executable, late run resumed", 8, () => start([], { ...binary, save })],
      ["`bun start`, new run", 25, () => start([], source)],
      ["`bun start`, late run resumed", 25, () => start([], { ...source, save })],
    ] as const;
    const launches: number[][] = ways.map(() => []);
    for (let round = 0; round < LAUNCHES; round++) {
      for (const [index, [, , launch]] of ways.entries()) {
        await using probe = launch();
        launches[index].push(await probe.until(READY));
      }
    }
    for (const [index, [name, most]] of ways.entries()) {
      if (index > 0)
        addMeasure(
          `Launch to map: ${name}`,
          median(launches[index]),
          "ms",
          most,
          "an empty Bun program",
          median(launches[0]),
        );
    }
  },

  async floors() {
    const run = lateRun();
    await using usual = await ready([], { save: saveIn(join(folder, "usual"), run) });
    await using more = await ready([], { save: saveIn(join(folder, "tenfold"), tenfold(run)) });
    const [before, after] = await paceBoth(usual, more);
    addMeasure("A key, with ten times the frozen floors", after, "ms", 1.1, "the usual", before);
  },

  async turns() {
    const args = ["--seed", "bench", "--wizard", "--no-monsters", "--start", "barrow:0"];
    await using usual = await ready(args);
    await using more = await ready(args);
    for (let turn = 0; turn < 10 * wonRun().commands.length; turn += 2) {
      await more.press("lh", 1);
      if (turn % 20 === 0) await usual.press("lh", 1);
    }
    const [before, after] = await paceBoth(usual, more);
    addMeasure("A key, after ten times the turns", after, "ms", 1.2, "the usual", before);
  },

  async idle() {
    const command = [process.execPath, "--preload", join(import.meta.dir, "count-timers.ts"), program];
    await using probe = await ready(["--seed", "bench", "--wizard", "--no-monsters", "--start", "heath:0"], {
      ...LARGE,
      command,
    });
    await pace(probe, 10);
    await Bun.sleep(10_000);
    probe.signal("SIGUSR2");
    await probe.until(" timers");
    const timers = Number(/(\d+) timers/.exec(probe.text)?.[1]);
    await Bun.sleep(100);
    const { bytes } = await probe.press("", 5000);
    addRow(
      measures,
      "Idle, 10 s after the last key",
      "No output, and no timer",
      `${bytes} bytes, ${timers} timers`,
      bytes + timers === 0 ? "Yes" : "**No**",
    );
  },
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = asked.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
const [load] = loadavg();
for (const [part, measure] of Object.entries(PARTS)) if (asked.includes(part)) await measure();
console.log(
  `\nOne run, on ${cpus().length} cores of ${cpus()[0]?.model.trim()}, with Bun ${Bun.version} and a load of ${load.toFixed(1)} at the start.`,
);
for (const table of [walks, measures]) if (table.length > 2) console.log(`\n${table.join("\n")}`);
