#!/usr/bin/env -S BUN_GC_TIMER_DISABLE=1 bun --config=/dev/null --no-env-file
// The flags keep Bun from running a bunfig.toml or reading a .env in the player's folder, and the variable keeps
// its collector from waking an idle game.

/** A packed release carries the sources as one file of bytecode, which starts in a third of the time. */
function load(): typeof import("./cli/run") {
  if (import.meta.dir.includes("node_modules")) {
    const bundle = `${import.meta.dir}/../dist/bundle/run.js`;
    if (Bun.file(bundle).size > 0) return require(bundle);
  }
  return require("./cli/run");
}

void load().run(process.argv.slice(2));
