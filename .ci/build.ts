// `bundle` builds what a tarball carries, and `binary` a single executable. Both go to dist/.

import { rmSync } from "node:fs";
import type { BuildConfig, BunPlugin } from "bun";

/** Its colour tables take milliseconds to build, and only a replay on a poorer terminal reads them. */
const LAZY_COLOURS = "new Proxy({}, { get: (_, name) => require('../colors')[name] })";

/** blessed's screen loads its terminfo reader, its widgets and more, none of which `terminal/` calls. */
const leanBlessed: BunPlugin = {
  name: "lean-blessed",
  setup(build): void {
    build.onLoad({ filter: /blessed\/lib\/(program|unicode|widgets\/(log|element|box))\.js$/ }, () => ({
      contents: "module.exports = function () {};",
    }));
    build.onLoad({ filter: /blessed\/lib\/(helpers|widgets\/screen)\.js$/ }, async ({ path }) => ({
      contents: (await Bun.file(path).text())
        .replace(/require\('(path|fs|child_process)'\)/g, "{}")
        .replace("require('../colors')", LAZY_COLOURS),
    }));
  },
};

const TARGETS: Readonly<Record<string, BuildConfig>> = {
  bundle: { entrypoints: ["src/cli/run.ts"], outdir: "dist/bundle" },
  binary: {
    entrypoints: ["src/main.ts"],
    compile: { outfile: "dist/hollowdeep", autoloadBunfig: false, autoloadDotenv: false },
  },
};

const target = TARGETS[process.argv[2] ?? ""];
if (!target) throw new Error(`Name what to build: ${Object.keys(TARGETS).join(" or ")}.`);
if (target.outdir) rmSync(target.outdir, { recursive: true, force: true });
await Bun.build({
  ...target,
  target: "bun",
  format: "cjs",
  bytecode: true,
  minify: { whitespace: true, syntax: true },
  plugins: [leanBlessed],
});
