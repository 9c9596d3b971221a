// `bun run binaries` builds the single executable for every platform, in dist/.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { version } from "../../package.json";
import { CHECKOUT, runIn } from "./install";

/** The file's suffix, and Bun's name for the platform. */
const PLATFORMS = {
  "linux-x64": "bun-linux-x64",
  "linux-arm64": "bun-linux-aarch64",
  "macos-x64": "bun-darwin-x64",
  "macos-arm64": "bun-darwin-aarch64",
};

// Installed as packages, since the compiler's own download goes past the user's registry settings.
const runtimes = mkdtempSync(join(tmpdir(), "hollowdeep-runtimes-"));
try {
  writeFileSync(join(runtimes, "package.json"), "{}");
  const packages = Object.values(PLATFORMS).map((target) => `@oven/${target}@${Bun.version}`);
  runIn(runtimes, process.execPath, "add", "--os=*", "--cpu=*", ...packages);
  for (const [suffix, target] of Object.entries(PLATFORMS)) {
    const file = `dist/hollowdeep-${version}-${suffix}`;
    const runtime = join(runtimes, "node_modules/@oven", target, "bin/bun");
    const flags = [`--target=${target}`, `--compile-executable-path=${runtime}`, `--outfile=${file}`];
    runIn(CHECKOUT, process.execPath, "run", "binary", ...flags);
    console.log(file);
  }
} finally {
  rmSync(runtimes, { recursive: true });
}
