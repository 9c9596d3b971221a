#!/usr/bin/env -S BUN_GC_TIMER_DISABLE=1 BUN_JSC_thresholdForOptimizeAfterWarmUp=4000 bun --config=/dev/null --no-env-file
// The flags keep Bun from running a bunfig.toml or reading a .env in the player's folder. The first variable keeps its
// collector from waking an idle game, and the second spends less memory on optimising code that seldom runs.

/** An installed copy starts from one file of bytecode once it has made one, in less than half the time. */
function load(): typeof import("./cli/run") {
  if (import.meta.dir.includes("/node_modules/")) {
    const root = `${import.meta.dir}/..`;
    const folder = `${root}/dist/bun-${Bun.version}`;
    const bundle = [folder, "run.js"].join("/");
    if (Bun.file(bundle).size > 0) return require(bundle);
    (require("./cli/build/precompile") as typeof import("./cli/build/precompile")).precompile(root, folder);
  }
  return require("./cli/run");
}

void load().run(process.argv.slice(2));
