#!/usr/bin/env -S bun --config=/dev/null --no-env-file
// The flags keep Bun from running a bunfig.toml or reading a .env in the player's folder.

import { exitSaying, startingText } from "./cli/exit";

// Loaded apart, so that a missing package gets a sentence too.
import("./cli/run").then(
  ({ run }): Promise<void> => run(process.argv.slice(2)),
  (error: unknown): never => exitSaying(1, [startingText(error)]),
);
