#!/usr/bin/env -S bun --config=/dev/null --no-env-file
// The flags keep Bun from running a bunfig.toml or reading a .env in the player's folder.

import { run } from "./cli/run";

void run(process.argv.slice(2));
