// What a release exported stays importable. A thing that moves leaves a re-export behind.

import { expect, test } from "bun:test";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { releasedExports } from "../support/exports";
import { CHECKOUT } from "../support/install";

const modules = releasedExports().map(([path, ...names]) => {
  const types = names.filter((name) => name.startsWith("type:")).map((name) => name.slice("type:".length));
  return { path: join(CHECKOUT, "src", path), values: names.filter((name) => !name.startsWith("type:")), types };
});

function has(owner, [name, ...rest]: string[]): boolean {
  return name in owner && (rest.length === 0 || has(owner[name], rest));
}

test("every class, method, function and table is still where it was", async () => {
  const missing: string[] = [];
  for (const { path, values } of modules) {
    const exported = await import(path);
    missing.push(...values.filter((name) => !has(exported, name.split("."))).map((name) => `${path}: ${name}`));
  }
  expect(missing).toEqual([]);
});

test("every type is still where it was", () => {
  // Inside the checkout, so that the compiler finds its packages.
  const folder = mkdtempSync(join(CHECKOUT, "node_modules/.types-"));
  try {
    const lines = modules.flatMap(({ path, types }, index) =>
      types.map((name) => `export type { ${name} as ${name}${index} } from ${JSON.stringify(path.slice(0, -3))};`),
    );
    writeFileSync(join(folder, "types.ts"), lines.join("\n"));
    const config = { extends: join(CHECKOUT, "tsconfig.json"), files: ["types.ts"], include: [join(CHECKOUT, "src")] };
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
    const { stdout, exitCode } = Bun.spawnSync([process.execPath, "run", "tsc", "-p", folder], { cwd: CHECKOUT });
    expect([stdout.toString(), exitCode]).toEqual(["", 0]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}, 60_000);
