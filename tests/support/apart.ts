import { spyOn } from "bun:test";
import { patched } from "../../src/content/ruleset";
import { Game } from "../../src/game/game";
import * as shaft from "../../src/game/shaft";
import type { Puzzle } from "../../src/puzzles/puzzle";
import { setUp } from "../../src/puzzles/set-up";
import { type Search, solve } from "../../src/puzzles/solve";

/**
 * Searches a puzzle whose floors cannot act on each other. The player still takes stairs, jumps and climbs, but hurts
 * nothing by landing on it, and whatever else leaves a floor is gone: a monster counts as killed.
 */
export function solveApart(puzzle: Puzzle, effort?: number): Search {
  const spies = (["send", "sendUp"] as const).map((send) =>
    spyOn(shaft, send).mockImplementation((world, thing) => world.on(thing.floor).destroy(thing)),
  );
  try {
    const game = setUp(puzzle);
    const rules = patched(game.rules, { modifiers: [{ of: "damage", when: { attack: ["stamp"] }, add: "none" }] });
    return solve(new Game(game.snapshot(), rules), effort);
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
