/**
 * Prints the tables of docs/balance.md, using every core, and exits with 1 if a target is missed.
 * bun tests/bench/balance.ts [--games 300] [--seed tune] [--replays 3] [--only "rung 5|flat"] [--rows FILE]
 * With --rows each game is added to that file as it ends, and those already there are not played again.
 */
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { report } from "./balance-report";
import { TRIALS } from "./balance-trials";
import type { Job, Row } from "./balance-worker";

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "300" },
    seed: { type: "string", default: "tune" },
    replays: { type: "string", default: "3" },
    only: { type: "string", default: "" },
    rows: { type: "string" },
  },
});
const kept = values.rows && existsSync(values.rows) ? readFileSync(values.rows, "utf8").split("\n").slice(0, -1) : [];
const rows: Row[] = kept.map((line) => JSON.parse(line));
const done = new Set(rows.map(({ trial, seed }) => `${trial} ${seed}`));

// All trials advance together, so that a run cut short leaves each with its share.
const jobs: Job[] = Object.entries(TRIALS)
  .filter(([trial]) => new RegExp(values.only).test(trial))
  .flatMap(([trial, { share, relic, weapon }]) =>
    Array.from({ length: Math.round(Number(values.games) * share) }, (_, index) => ({
      trial,
      seed: `${values.seed}-${index + 1}`,
      // A replay begins with the hero's own kit.
      verify: index < Number(values.replays) && !relic && !weapon,
      due: index / share,
    })),
  )
  .filter(({ trial, seed }) => !done.has(`${trial} ${seed}`))
  .sort((a, b) => a.due - b.due);
const total = rows.length + jobs.length;

function work(): Promise<void> {
  const worker = new Worker(new URL("./balance-worker.ts", import.meta.url));
  return new Promise((resolve, reject) => {
    const handOut = (): void => {
      const job = jobs.shift();
      if (job) worker.postMessage(job);
      else resolve(worker.terminate());
    };
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }: MessageEvent<Row>) => {
      rows.push(data);
      if (values.rows) appendFileSync(values.rows, `${JSON.stringify(data)}\n`);
      if (rows.length % 100 === 0) console.error(`Played ${rows.length} of ${total}.`);
      handOut();
    };
    handOut();
  });
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
const { text, met } = report(rows);
console.log(text);
process.exitCode = met ? 0 : 1;
