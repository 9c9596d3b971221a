/**
 * Prints the tables of docs/balance.md, and exits with 1 unless every target is met.
 * bun tests/bench/balance.ts [--games 100] [--seed tune] [--only "rung 5|flat"] [--kit] [--replays 3]
 *   [--cores 1] [--seconds S] [--rows FILE]
 * Each game is written down as it ends, and is not played again until the source changes; with --rows, not even then.
 * After --seconds no more are begun, and the tables are of those that there are. --kit adds each relic and weapon.
 */
import { parseArgs } from "node:util";
import { Ledger } from "./balance-ledger";
import { report } from "./balance-report";
import { TRIALS } from "./balance-trials";
import type { Job, Row } from "./balance-worker";

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "100" },
    seed: { type: "string", default: "tune" },
    replays: { type: "string", default: "3" },
    only: { type: "string", default: "" },
    kit: { type: "boolean", default: false },
    cores: { type: "string", default: "1" },
    seconds: { type: "string", default: "Infinity" },
    rows: { type: "string" },
  },
});
const ledger = new Ledger<Row>("balance", values.rows);

// All trials advance together, so that a run cut short leaves each with its share.
const wanted: Job[] = Object.entries(TRIALS)
  .filter(([trial, { relic, weapon }]) => new RegExp(values.only).test(trial) && (values.kit || !(relic || weapon)))
  .flatMap(([trial, { share, hero, relic, weapon }]) =>
    Array.from({ length: Math.round(Number(values.games) * share) }, (_, index) => {
      const seed = [values.seed, hero ?? [], index + 1].flat().join("-");
      // A replay begins with the hero's own kit.
      const verify = index < Number(values.replays) && !relic && !weapon;
      return { key: `${trial} on ${seed}`, trial, seed, verify, due: index / share };
    }),
  )
  .sort((a, b) => a.due - b.due);
const jobs = wanted.filter(({ key }) => !ledger.get(key));
const played = (): Row[] => wanted.flatMap(({ key }) => ledger.get(key) ?? []);

function work(): Promise<void> {
  const worker = new Worker(new URL("./balance-worker.ts", import.meta.url));
  return new Promise((resolve, reject) => {
    const handOut = (): void => {
      const job = performance.now() < 1000 * Number(values.seconds) && jobs.shift();
      if (job) worker.postMessage(job);
      else resolve(worker.terminate());
    };
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }: MessageEvent<Row>) => {
      ledger.add(data);
      if (played().length % 100 === 0) console.error(`Played ${played().length} of ${wanted.length}.`);
      handOut();
    };
    handOut();
  });
}

await Promise.all(Array.from({ length: Number(values.cores) }, work));
const { text, met } = report(played());
console.log(`${text}\n\nFrom ${played().length} of ${wanted.length} games.`);
process.exitCode = met && jobs.length === 0 ? 0 : 1;
