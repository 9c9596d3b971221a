// All that replays and codes ask of an engine. `bun run freeze` bundles this file, as a release had it.

import type { Origin } from "../../game/timeline";
import { readPuzzle } from "../../puzzles/read";
import { setUp } from "../../puzzles/set-up";

export { Game } from "../../game/game";
export { upgradeRun } from "../../game/upgrade";

/** A puzzle's rules come from its file, so the reader is frozen with them. */
export function puzzleOrigin(id: string, text: string): Origin {
  return setUp(readPuzzle(id, text)).timeline.origin;
}
