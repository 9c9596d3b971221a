import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const CHECKOUT = join(import.meta.dir, "../..");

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

/** Waits for the bundle that an installed command makes on its first launch. */
export async function bundleOf(program: string): Promise<string> {
  const bundle = join(program, `../../hollowdeep/dist/bun-${Bun.version}/run.js`);
  for (let looks = 0; looks < 3000; looks++) {
    if (existsSync(bundle)) return bundle;
    await Bun.sleep(20);
  }
  throw new Error(`${bundle} was never made.`);
}
