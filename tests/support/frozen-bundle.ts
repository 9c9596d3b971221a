import { join } from "node:path";
import { bundleNotices, noticesText } from "./notices";

export const LIVE_ENGINE = "src/save/replay/live-engine.ts";

/** A module whose `load` is given these globals, and runs the bundle. */
export function loaderOf(bundle: string, globals: readonly string[]): string {
  return `export function load({${globals.join(",")}}){const module={exports:{}},exports=module.exports;\n${bundle}return module.exports}\n`;
}

/** The digests wait for WebAssembly as they load, and a frozen engine must load at once. So it is handed the live ones. */
const handedDigests: Bun.BunPlugin = {
  name: "digests as a global",
  setup(build) {
    build.onLoad({ filter: /src[\\/]data[\\/]digests\.ts$/ }, () => ({
      contents: "export const { sha256Of, xxHash64 } = DIGESTS;",
    }));
  },
};

/** The engine of the checkout in this folder, and the terms of the packages in it. */
export async function frozenEngineIn(folder: string): Promise<{ code: string; notices: string }> {
  const config: Bun.BuildConfig = {
    entrypoints: [join(folder, LIVE_ENGINE)],
    format: "cjs",
    minify: true,
    plugins: [handedDigests],
  };
  const [output] = (await Bun.build(config)).outputs;
  return { code: loaderOf(await output.text(), ["DIGESTS"]), notices: noticesText(await bundleNotices(config)) };
}
