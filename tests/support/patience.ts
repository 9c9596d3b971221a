// Preloaded by bunfig.toml. No test measures time, so a limit is only there to end one that hangs, however busy the machine.

import { setDefaultTimeout } from "bun:test";

setDefaultTimeout(120_000);
