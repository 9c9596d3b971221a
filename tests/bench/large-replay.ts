// The memory that verifying a replay near the size limit takes: bun tests/bench/large-replay.ts

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Game } from "../../src/game/game";
import { heading, LIMITS, packBlock } from "../../src/save/files/blocks";
import { ReplayEncoder } from "../../src/save/replay/encode";
import { CHECKOUT } from "../support/install";
import { entriesOf, Rig, WAIT } from "../unit/save/rig";

// A real run's frames, over and over, in a block for each key as play writes them.
const frames = entriesOf(join(CHECKOUT, "tests/compat/v1/won.replay")).filter(({ type }) => type === "frame");
const game = new Game({ seed: "large", wizard: true, noMonsters: true });
const blocks = [heading("replay", 1), ...new ReplayEncoder(game.snapshot(), false).takeBlocks()];
for (let [turn, bytes] = [0, 0]; bytes < 0.99 * LIMITS.replay.stored; turn++) {
  game.step(WAIT);
  const entries = [
    { type: "commands", turn, commands: [WAIT] },
    { type: "hash", turn: turn + 1, hash: game.hash() },
    { ...frames[turn % frames.length], turn: turn + 1 },
  ];
  const block = packBlock(entries.map((entry) => JSON.stringify(entry)).join("\n"));
  blocks.push(block);
  bytes += block.length;
}

using rig = new Rig();
mkdirSync(rig.dir);
writeFileSync(rig.path("large.replay"), Buffer.concat(blocks));
const command = [process.execPath, join(CHECKOUT, "src/main.ts"), "replay", rig.path("large.replay"), "--verify"];
const { resourceUsage } = Bun.spawnSync(command, { stdout: "inherit", stderr: "inherit" });
console.log(`At its peak: ${Math.round(resourceUsage.maxRSS / 2 ** 20)} MB`);
