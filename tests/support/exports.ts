// A release's exports.txt has a line for each module that other programs may import: its path, then its values, their
// methods and its types.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "./install";

export const COMPAT = join(CHECKOUT, "tests/compat");

/** The lines of every release's list, each as a path under `src/` and names. */
export function releasedExports(): string[][] {
  const lists = [...new Bun.Glob("v*/exports.txt").scanSync(COMPAT)].sort();
  const lines = lists.flatMap((list) => readFileSync(join(COMPAT, list), "utf8").trim().split("\n"));
  return lines.map((line) => line.split(" "));
}

/** Privacy is gone once the code runs, so it is read from the source. */
function methodsOf(name: string, value, source: string): string[] {
  if (typeof value !== "function" || !String(value).startsWith("class")) return [];
  const own = (owner) => Object.getOwnPropertyNames(owner).filter((key) => !Object.hasOwn(class {}, key));
  const isPublic = (key: string) => !new RegExp(`(private|protected) [\\w *]*\\b${key}[(<]`).test(source);
  const methods = Object.getOwnPropertyNames(value.prototype).filter((key) => key !== "constructor" && isPublic(key));
  return [...methods.map((key) => `prototype.${key}`), ...own(value).filter(isPublic)].map((key) => `${name}.${key}`);
}

function typesIn(source: string): string[] {
  const declared = source.matchAll(/^export (?:type|interface) (\w+)/gm).map(([, name]) => name);
  const passedOn = source
    .matchAll(/^export (type )?\{([^}]*)\}/gm)
    .flatMap(([, areTypes, list]) => list.split(",").filter((entry) => areTypes || /\btype /.test(entry)))
    .flatMap((entry) => /\w+(?=\s*$)/.exec(entry) ?? []);
  return [...declared, ...passedOn];
}

/** Today's list: the entry point, and the modules that a release has already opened to deep imports. */
export async function exportsText(): Promise<string> {
  const sources = await Promise.all(
    [...new Bun.Glob("src/**/*.ts").scanSync({ cwd: CHECKOUT, absolute: true })].map((path) => Bun.file(path).text()),
  );
  const classSource = (name: string) => sources.find((text) => new RegExp(`class ${name}\\b`).test(text)) ?? "";
  const lines: string[] = [];
  for (const path of new Set(["index.ts", ...releasedExports().map(([path]) => path)])) {
    const file = join(CHECKOUT, "src", path);
    const isInternal = path.startsWith("systems/") && path !== "systems/stage.ts";
    const values = Object.entries(isInternal ? {} : await import(file));
    const methods = values.flatMap(([name, value]) => methodsOf(name, value, classSource(name)));
    const types = typesIn(readFileSync(file, "utf8")).map((name) => `type:${name}`);
    lines.push([path, ...values.map(([name]) => name), ...methods, ...types].join(" "));
  }
  return `${lines.sort().join("\n")}\n`;
}
