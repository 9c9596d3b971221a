import { LESSON_FILES, PUZZLE_FILES } from "./files";
import type { Puzzle } from "./puzzle";
import { readPuzzle } from "./read";

let library: readonly Puzzle[] | undefined;

/** The puzzles that come with the game, the lessons first. They are read when first wanted, so that a run starts sooner. */
export function builtInPuzzles(): readonly Puzzle[] {
  library ??= Object.entries({ ...LESSON_FILES, ...PUZZLE_FILES }).map(([id, text]) => ({
    ...readPuzzle(id, text),
    isLesson: id in LESSON_FILES,
  }));
  return library;
}

export function lessons(): readonly Puzzle[] {
  return builtInPuzzles().filter(({ isLesson }) => isLesson);
}

/** Nothing for the last, or for a player's own. */
export function puzzleAfter(puzzle: Puzzle): Puzzle | undefined {
  return builtInPuzzles().includes(puzzle) ? builtInPuzzles()[builtInPuzzles().indexOf(puzzle) + 1] : undefined;
}
