import { EDITIONS, LESSON_FILES, PUZZLE_FILES } from "./files";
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

/** The names under which a profile keeps its best result, for each edition from today's back to the first. */
export function recordsOf({ id }: Puzzle): [current: string, ...earlier: string[]] {
  const name = (edition: number): string => (edition > 1 ? `${id}/${edition}` : id);
  const latest = EDITIONS[id] ?? 1;
  return [name(latest), ...Array.from({ length: latest - 1 }, (_, back) => name(latest - 1 - back))];
}

/** Nothing for the last, or for a player's own. */
export function puzzleAfter(puzzle: Puzzle): Puzzle | undefined {
  return builtInPuzzles().includes(puzzle) ? builtInPuzzles()[builtInPuzzles().indexOf(puzzle) + 1] : undefined;
}
