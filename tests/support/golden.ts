// Golden runs: commands, and the hash that each led to under one released version of the rules.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface GoldenRun {
  options: { seed: string };
  commands: unknown[];
  /** A short form of the hash at each turn, from turn 0, which serves to name the first turn that differs. */
  marks: string[];
  /** Of the final state, whole. */
  hash: string;
}

export interface Golden {
  rules: number;
  release: string;
  runs: GoldenRun[];
}

const FOLDER = join(import.meta.dir, "../compat/golden");
const pathOf = (rules: number) => join(FOLDER, `rules-${rules}.json.gz`);

export const markOf = (hash: string) => hash.slice(-2);

export function readGoldens(): Golden[] {
  return readdirSync(FOLDER)
    .sort()
    .map((name) => JSON.parse(Buffer.from(Bun.gunzipSync(readFileSync(join(FOLDER, name)))).toString()));
}

export function writeGolden(golden: Golden): void {
  writeFileSync(pathOf(golden.rules), Bun.gzipSync(JSON.stringify(golden), { level: 9 }));
}
