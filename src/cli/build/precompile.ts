import { accessSync, constants } from "node:fs";

/**
 * Has an installed copy build its bundle in the background, for the next launch. A `prepack` script cannot do this:
 * npm's global install from a git URL breaks on a package that has one, and bytecode suits one version of Bun only.
 */
export function precompile(root: string, folder: string): void {
  try {
    accessSync(root, constants.W_OK);
    const command = [
      process.execPath,
      "--config=/dev/null",
      "--no-env-file",
      "src/cli/build/build.ts",
      "bundle",
      folder,
    ];
    Bun.spawn(command, { cwd: root, stdio: ["ignore", "ignore", "ignore"], detached: true }).unref();
  } catch {
    // An install that cannot be written to goes on starting from its sources.
  }
}
