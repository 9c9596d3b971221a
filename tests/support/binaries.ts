// `bun run binary` builds the single executable in dist/, and `bun run binaries` one for every platform.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { version } from "../../package.json";
import { CHECKOUT, runIn } from "./install";
import { bundleNotices, bunNotice, noticesText } from "./notices";

/** The file's suffix, and Bun's name for the platform. */
const PLATFORMS = {
  "linux-x64": "bun-linux-x64",
  "linux-arm64": "bun-linux-aarch64",
  "macos-x64": "bun-darwin-x64",
  "macos-arm64": "bun-darwin-aarch64",
  "windows-x64.exe": "bun-windows-x64",
};

/** Compiles the package in a folder, with its notices inside for `--notices`. Gives those too. */
export async function buildExecutable(root: string, compile: Bun.CompileBuildOptions): Promise<string> {
  // Bytecode is CommonJS unless told otherwise, which has no top-level await.
  const bundle = { entrypoints: [join(root, "src/main.ts")], target: "bun", format: "esm" } as const;
  const notices = noticesText([bunNotice(), ...(await bundleNotices(bundle))]);
  await Bun.build({
    ...bundle,
    bytecode: true,
    minify: { whitespace: true, syntax: true },
    define: { BUNDLED_NOTICES: JSON.stringify(notices) },
    // Otherwise it would run a bunfig.toml and read a .env in the player's folder.
    compile: { autoloadBunfig: false, autoloadDotenv: false, ...compile },
  });
  return notices;
}

async function buildInDist(name: string, platform: Bun.CompileBuildOptions = {}): Promise<void> {
  const notices = await buildExecutable(CHECKOUT, { ...platform, outfile: join(CHECKOUT, "dist", name) });
  writeFileSync(join(CHECKOUT, "dist/THIRD-PARTY-NOTICES.txt"), notices);
  console.log(`dist/${name}`);
}

async function buildForEveryPlatform(): Promise<void> {
  // Installed as packages, since the compiler's own download goes past the user's registry settings.
  const runtimes = mkdtempSync(join(tmpdir(), "hollowdeep-runtimes-"));
  try {
    writeFileSync(join(runtimes, "package.json"), "{}");
    const packages = Object.values(PLATFORMS).map((target) => `@oven/${target}@${Bun.version}`);
    runIn(runtimes, process.execPath, "add", "--os=*", "--cpu=*", ...packages);
    for (const [suffix, target] of Object.entries(PLATFORMS)) {
      const executablePath = join(
        runtimes,
        "node_modules/@oven",
        target,
        "bin",
        suffix.endsWith(".exe") ? "bun.exe" : "bun",
      );
      await buildInDist(`hollowdeep-${version}-${suffix}`, { target, executablePath });
    }
  } finally {
    rmSync(runtimes, { recursive: true });
  }
}

if (import.meta.main) await (process.argv.includes("--all") ? buildForEveryPlatform() : buildInDist("hollowdeep"));
