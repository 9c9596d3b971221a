import { expect, test } from "bun:test";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { playGame } from "../../src/auto/bots/play";
import { readGoldens } from "../support/golden";

// Node has Chromium's engine and none of Bun's globals. `.ci/run` insists on having it.
test.if(Bun.which("node") !== null)(
  "bundled for a browser and run by Node, every engine gives Bun's hashes",
  async () => {
    const frozen = readGoldens().flatMap(({ rules, runs }) => runs.slice(0, 2).map((run) => ({ ...run, rules })));
    const live = ["casual", "random"].map((style) => {
      const { options, commands, result } = playGame({ seed: "portable", style, difficulty: 5 });
      return { options, commands, hash: result.hash };
    });
    const runs = [...frozen, ...live];
    const entrypoints = [join(import.meta.dir, "../support/portable/entry.ts")];
    const { outputs } = await Bun.build({ entrypoints, target: "browser" });
    const folder = mkdtempSync(join(tmpdir(), "hollowdeep-portable-"));
    try {
      writeFileSync(join(folder, "game.mjs"), await outputs[0].text());
      const main = `delete globalThis.Buffer; delete globalThis.process;
        // Browsers have had these since 2023, and Node 20 has not.
        Map.groupBy ??= (all, keyOf) =>
          [...all].reduce((map, each, at) => map.set(keyOf(each, at), [...(map.get(keyOf(each, at)) ?? []), each]), new Map());
        Object.groupBy ??= (all, keyOf) => Object.fromEntries(Map.groupBy(all, keyOf));
        const { play } = await import("./game.mjs");
        console.log(JSON.stringify(play(${JSON.stringify(runs)})));`;
      writeFileSync(join(folder, "main.mjs"), main);
      const { stdout, stderr } = Bun.spawnSync(["node", join(folder, "main.mjs")]);
      expect(stderr.toString().slice(-2000)).toBe("");
      expect(JSON.parse(stdout.toString())).toEqual(runs.map(({ hash }) => hash));
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
  120_000,
);
