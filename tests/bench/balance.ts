/**
 * Prints the tables of docs/balance.md, using every core, and exits with 1 if a target is missed.
 * bun tests/bench/balance.ts [--games 200] [--seed tune] [--replays 20] [--styles careful,bump]
 */
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { STYLES } from "../../src/auto/bots";
import { report } from "./balance-report";
import type { Job, Row } from "./balance-worker";

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "200" },
    seed: { type: "string", default: "tune" },
    replays: { type: "string", default: "20" },
    styles: { type: "string", default: STYLES.join() },
  },
});
const styles = STYLES.filter((style) => values.styles.split(",").includes(style));
const jobs = styles.flatMap((style) =>
  Array.from(
    { length: Number(values.games) },
    (_, index): Job => ({ index, seed: `${values.seed}-${index + 1}`, style, verify: index < Number(values.replays) }),
  ),
);
const total = jobs.length;
const rows: Row[] = [];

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
      if (rows.length % 50 === 0) console.error(`Played ${rows.length} of ${total}.`);
      handOut();
    };
    handOut();
  });
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
const { text, met } = report(rows.sort((a, b) => a.index - b.index));
console.log(`Seeds \`${values.seed}-1\` to \`${values.seed}-${values.games}\`, for each style.\n\n${text}`);
process.exitCode = met ? 0 : 1;
