import { LESSON_FILES, PUZZLE_FILES } from "./files";
import type { Puzzle } from "./puzzle";
import { readPuzzle } from "./read";

/** The puzzles that come with the game, the lessons first. */
export const PUZZLES: readonly Puzzle[] = Object.entries({ ...LESSON_FILES, ...PUZZLE_FILES }).map(([id, text]) => ({
  ...readPuzzle(id, text),
  isLesson: id in LESSON_FILES,
}));

export const LESSONS: readonly Puzzle[] = PUZZLES.filter(({ isLesson }) => isLesson);

/** Nothing for the last, or for a player's own. */
export function puzzleAfter(puzzle: Puzzle): Puzzle | undefined {
  return PUZZLES.includes(puzzle) ? PUZZLES[PUZZLES.indexOf(puzzle) + 1] : undefined;
}
