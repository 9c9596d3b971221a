// Measures the installed program through a pty, autosave on, beside the peer games. docs/performance.md has the method.

import { cpSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import type { RunSnapshot } from "../../src/game/snapshot";
import { Game, makeCode } from "../../src/index";
import { Emulator } from "../support/emulator";
import { CHECKOUT, installTarball, runIn } from "../support/install";
import { wonRun } from "../support/won-run";
import { timePage } from "./page";
import { PEER_NAMES, type Walk, walkPeer } from "./peers";
import { type Frame, type Launch, median, Probe, pace, quantile } from "./probe";
import { loadedRun, saveIn, saveLateRun, tenfold } from "./saves";
import { awaitHeader, typeWonRun } from "./whole-run";

const [GAMES, STEPS, LAUNCHES, LANDINGS] = [3, 100, 11, 3];
/** About as soon as a player can answer what they see. */
const REACTION_MS = 150;
const SLOW_KEY = { patienceMs: 2000 };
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
  // One home for all, as a player has: Bun keeps its transpiled modules there.
  return new Probe([...command, "--data-dir", join(home, "data"), ...args], folder, { cwd: home, ...launch });
}

async function ready(args: readonly string[], how?: Start): Promise<Probe> {
  const probe = start(args, how);
  await probe.until(READY);
  await probe.rest(500);
  return probe;
}

const times = (frames: readonly Frame[]) => frames.map((frame) => frame.ms);
const typical = (frames: readonly Frame[]) => median(times(frames));
const slowest = (frames: readonly Frame[]) => Math.max(...times(frames));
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

const addKey = (name: string, ms: number, most: number) => addMeasure(name, ms, "ms", most, "Crawl's key", crawl?.ms);
const addCheck = (name: string, target: string, measured: string, isMet: boolean) =>
  addRow(measures, name, target, measured, isMet ? "Yes" : "**No**");

async function walkOwn(name: string, launch?: Launch): Promise<Walk> {
  const all = { frames: [] as Frame[], megabytes: 0 };
  for (const [where, args] of [
    ["on the doorstep", []],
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
    all.frames.push(...frames);
    all.megabytes = Math.max(all.megabytes, megabytes);
  }
  return all;
}

/** Two games take turns, so that whatever else the machine does slows both alike. */
async function paceBoth(first: Probe, second: Probe): Promise<[number, number]> {
  const frames: Frame[][] = [[], []];
  for (let round = 0; round < 20; round++) {
    for (const [index, probe] of [first, second].entries()) frames[index].push(...(await pace(probe, 10)));
  }
  return [typical(frames[0]), typical(frames[1])];
}

let late: { save: string; run: RunSnapshot } | undefined;

function lateRun() {
  const save = join(folder, "late");
  late ??= { save, run: saveLateRun(save) };
  return late;
}

const PARTS = {
  async peers() {
    for (const name of PEER_NAMES) {
      const walk = await walkPeer(name, folder, name === "Crawl" ? GAMES : 1, STEPS);
      if (!walk) console.error(`${name} is not installed, and was skipped.`);
      else addWalk(name, walk);
      if (walk && name === "Crawl")
        crawl = { ms: typical(walk.frames), bytes: bytesOf(walk.frames), megabytes: walk.megabytes };
    }
  },

  async walk() {
    const [small, large] = [await walkOwn("80x24"), await walkOwn("160x48", LARGE)];
    addKey("Key to frame, median, at 80x24", typical(small.frames), 1);
    addKey("The same at 160x48, in pictures", typical(large.frames), 2);
    addMeasure("Bytes a step, median, at 80x24", bytesOf(small.frames), "bytes", 4, "Crawl's", crawl?.bytes);
    addMeasure("The same at 160x48, in pictures", bytesOf(large.frames), "bytes", 30, "Crawl's", crawl?.bytes);
    const megabytes = Math.max(small.megabytes, large.megabytes);
    addMeasure("Memory while walking, the most", megabytes, "MB", 1.25, "Crawl's", crawl?.megabytes);
  },

  async run() {
    const home = mkdtempSync(join(folder, "home-"));
    await using probe = await ready(["--seed", wonRun().result.seed], { home });
    const keys = await typeWonRun(probe, new Emulator());
    const [entries, aims] = [keys.filter((key) => key.entersZone), keys.filter((key) => key.aims === "Drop")];
    addKey(`99th percentile of a won run's ${figure(keys.length, "keys")}`, quantile(times(keys), 0.99), 4);
    addKey(`Entering a zone, the slowest of ${entries.length}`, slowest(entries), 8);
    addKey(`First frame of aiming a drop, the median of ${aims.length}`, typical(aims), 8);
    addKey("The slowest of those", slowest(aims), 8);
    addMeasure("Memory after that run", probe.residentMegabytes, "MB", 1.5, "Crawl's", crawl?.megabytes);
    const replays = join(home, "data/replays");
    const kilobytes = statSync(join(replays, readdirSync(replays)[0])).size / 1e3;
    addCheck("Its replay", "50 KB at most", figure(kilobytes, "KB"), kilobytes <= 50);
  },

  async landing() {
    const save = saveIn(join(folder, "loaded"), loadedRun());
    for (const [name, launch] of [
      ["First frame of a landing of ten things", {}],
      ["The same at 160x48, in pictures", LARGE],
    ] as const) {
      const frames: Frame[] = [];
      for (let game = 0; game < LANDINGS; game++) {
        await using probe = await ready([], { ...launch, save });
        for (let step = 0; step < STEPS; step++) await probe.press(step % 2 ? "j" : "k");
        await probe.rest(REACTION_MS);
        frames.push(await probe.press("\r", SLOW_KEY));
        // Any key skips to the total.
        probe.send("x");
        await probe.until("damage", 5000);
      }
      addKey(name, typical(frames), 8);
    }
  },

  async digging() {
    const [steps, entries]: number[][] = [[], []];
    for (let game = 1; game <= GAMES; game++) {
      {
        await using walker = start(["--seed", `bench-${game}`]);
        await walker.until(READY);
        steps.push(slowest(await pace(walker, 20)));
      }
      await using diver = start(["--seed", `bench-${game}`]);
      await diver.until(READY);
      await Bun.sleep(REACTION_MS);
      await diver.press(">", { quietMs: REACTION_MS });
      entries.push((await diver.press("\r", SLOW_KEY)).ms);
      await awaitHeader(diver, new Emulator(), "Floor 1");
    }
    addKey("The slowest step while the world is dug", median(steps), 8);
    addKey("Going underground at once", median(entries), 8);
  },

  async code() {
    const { options, commands } = wonRun();
    const game = new Game(options);
    for (const command of commands) game.step(command);
    const [code, engine] = [makeCode(game), join(folder, "engine.js")];
    writeFileSync(
      engine,
      `import { Game } from ${JSON.stringify(join(CHECKOUT, "src/index.ts"))};
      const [commands, began] = [${JSON.stringify(commands)}, performance.now()];
      const game = new Game(${JSON.stringify(options)});
      for (const command of commands) game.step(command);
      console.log(performance.now() - began);`,
    );
    const [beyond, alone]: number[][] = [[], []];
    const launch = async (args: string[], text: string) => {
      await using probe = start(args);
      return await probe.until(text);
    };
    for (let round = 0; round < GAMES; round++) {
      beyond.push((await launch(["open", code], "Shared")) - (await launch([], READY)));
      alone.push(Number(Bun.spawnSync([process.execPath, engine]).stdout));
    }
    addMeasure("Opening a won run's code, beyond launch", median(beyond), "ms", 2, "the engine alone", median(alone));
  },

  async launch() {
    runIn(CHECKOUT, process.execPath, "run", "binary");
    writeFileSync(join(folder, "empty.js"), `console.log("${READY}");`);
    const { save } = lateRun();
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
    const { run } = lateRun();
    await using usual = await ready([], { save: saveIn(join(folder, "usual"), run) });
    await using more = await ready([], { save: saveIn(join(folder, "tenfold"), tenfold(run)) });
    const [before, after] = await paceBoth(usual, more);
    addMeasure("A key, with ten times the frozen floors", after, "ms", 1.2, "the usual", before);
  },

  async turns() {
    const args = ["--seed", "bench", "--wizard", "--no-monsters", "--start", "barrow:0"];
    await using usual = await ready(args);
    await using more = await ready(args);
    const reads = Math.ceil(wonRun().commands.length / 20);
    for (const [probe, count] of [
      [usual, reads],
      [more, 10 * reads],
    ] as const) {
      for (let read = 0; read < count; read++) await probe.press("lh".repeat(10), { ...SLOW_KEY, quietMs: 1 });
      await awaitHeader(probe, new Emulator(), `Turn ${20 * count}`);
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
    await Bun.sleep(6000);
    probe.signal("SIGUSR2");
    await probe.until(" timers");
    const timers = Number(/(\d+) timers/.exec(probe.text)?.[1]);
    await Bun.sleep(100);
    const { bytes } = await probe.rest(3000);
    const measured = `${bytes} bytes, ${timers} timers`;
    addCheck("Idle, 6 s after the last key", "No output, and no timer", measured, bytes + timers === 0);
  },

  async page() {
    const { launches, keys } = await timePage(GAMES, 15);
    addRow(measures, "The page: launch to map", "None", figure(median(launches), "ms"), "");
    addRow(measures, "The page: key to frame, median", "None", figure(median(keys), "ms"), "");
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
