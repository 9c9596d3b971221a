import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const CHECKOUT = join(import.meta.dir, "../..");
export const COMPAT = join(CHECKOUT, "tests/compat");

export function runIn(cwd: string, ...command: string[]): void {
  const { success, stderr } = Bun.spawnSync(command, { cwd });
  if (!success) throw new Error(`${command.join(" ")} failed:\n${stderr}`);
}

/** Packs this checkout, installs the tarball under a folder, and gives the path of the `hollowdeep` command. */
export function installTarball(folder: string): string {
  const prefix = join(folder, "prefix");
  mkdirSync(prefix, { recursive: true });
  runIn(CHECKOUT, process.execPath, "pm", "pack", "--destination", folder);
  const tarball = readdirSync(folder).find((name) => name.endsWith(".tgz")) ?? "";
  writeFileSync(join(prefix, "package.json"), "{}");
  runIn(prefix, process.execPath, "add", join(folder, tarball));
  return join(prefix, "node_modules/.bin/hollowdeep");
}
