// Bundled as for a browser by tests/compat/portable.test.ts, so it may use nothing of Bun's or Node's.

import { Game } from "../../../src/index";
import { packBlock, unpackBlocks } from "../../../src/save/files/blocks";
import { engineFor } from "../../../src/save/replay/engines";

/** The hash that each run ends on. Without `rules`, on the live engine. */
export function play(runs): string[] {
  return runs.map(({ rules, options, commands }) => {
    const game = new (rules ? engineFor(rules).Game : Game)(options, rules);
    const [unpacked] = unpackBlocks([packBlock(JSON.stringify(commands)).subarray(8)], "replay");
    for (const command of unpacked) game.step(command);
    return game.hash();
  });
}
