// A script, run from the package's root: `binary` builds a single executable, and `bundle FOLDER` one file of bytecode.

import { renameSync, rmSync } from "node:fs";
import type { BuildConfig } from "bun";
import { leanBlessed } from "./lean-blessed";

function build(config: BuildConfig): Promise<unknown> {
  const minify = { whitespace: true, syntax: true };
  return Bun.build({ ...config, target: "bun", format: "cjs", bytecode: true, minify, plugins: [leanBlessed] });
}

const [what, folder] = process.argv.slice(2);
if (what === "binary") {
  const compile = { outfile: "dist/hollowdeep", autoloadBunfig: false, autoloadDotenv: false };
  await build({ entrypoints: ["src/main.ts"], compile });
} else if (what === "bundle" && folder) {
  // Another launch may look at the folder at any moment, so it appears whole or not at all.
  const draft = `${folder}.${process.pid}`;
  try {
    await build({ entrypoints: ["src/cli/run.ts"], outdir: draft });
    renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
} else {
  throw new Error("Name what to build: binary, or bundle FOLDER.");
}
