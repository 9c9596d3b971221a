// The notices that go with whatever bundles other people's code: the executables and the web page.

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { CHECKOUT } from "./install";

const RULE = "=".repeat(79);
const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const notice = (title: string, text: string) => `${RULE}\n${title}\n${RULE}\n\n${text.trim()}\n`;

/** Throws if the package has no licence to copy, so that nothing is shipped without one. */
export function packageNotice(folder: string): string {
  const { name, version } = manifestIn(folder);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file in ${folder}.`);
  const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8"));
  return notice(`${name} ${version}`, texts.join("\n"));
}

/** One notice for each package that this build would take code from. */
export async function bundleNotices(config: Bun.BuildConfig): Promise<string[]> {
  const { metafile } = await Bun.build({ ...config, metafile: true });
  const folders = Object.keys(metafile.inputs).flatMap((input) => PACKAGE_FOLDER.exec(resolve(input)) ?? []);
  // The game itself lies in such a folder once it is installed.
  const others = [...new Set(folders)].filter((folder) => manifestIn(folder).name !== "hollowdeep");
  return others.map(packageNotice).sort();
}

/** Bun's own packages carry no notice. Its types carry its documentation, which lists all that it links. */
export function bunNotice(): string {
  const folder = join(CHECKOUT, "node_modules/bun-types");
  const page = readFileSync(join(folder, "docs/project/license.mdx"), "utf8");
  const text = page
    .replace(/^---.*?---/s, "")
    .replace(/ {2,}/g, " ")
    .replace(/-{4,}/g, "---");
  return notice(
    `Bun ${Bun.version} (https://github.com/oven-sh/bun), as bun-types ${manifestIn(folder).version} describes it`,
    text,
  );
}

export function noticesText(notices: readonly string[]): string {
  return ["Hollowdeep includes the following software, each on its own terms.\n", ...notices].join("\n");
}
