import { Mistake, typedText } from "../data/typed-text";
import { LIMITS, type Puzzle } from "../puzzles/puzzle";
import { readPuzzle } from "../puzzles/read";
import { isPuzzleName, PUZZLES } from "../save/export/format";
import { reasonOf, SaveError } from "../save/files/errors";
import type { Storage } from "../save/files/storage";
import { printable } from "../terminal/harmless";

/** A puzzle from outside, with its words safe to show. Throws a `Mistake`. */
export function puzzleFrom(id: string, bytes: Uint8Array): Puzzle {
  if (bytes.length > LIMITS.fileKB * 1024)
    throw new Mistake(`the file is larger than the limit of ${LIMITS.fileKB} KB.`);
  const puzzle = readPuzzle(printable(id), typedText(bytes));
  const [name = "", author = "", about = "", moral = ""] = [puzzle.name, puzzle.author, puzzle.about, puzzle.moral].map(
    printable,
  );
  const cues = puzzle.cues.map((cue) => ({ ...cue, text: printable(cue.text) }));
  return { ...puzzle, name, author, about, moral, cues, hints: puzzle.hints.map(printable) };
}

/** The ids of the player's own puzzles, which are the files in `puzzles/`. */
export function ownPuzzles(storage: Storage): string[] {
  try {
    return storage
      .list(PUZZLES)
      .filter(isPuzzleName)
      .map((name) => name.replace(/\.txt$/, ""))
      .sort();
  } catch {
    // A folder that cannot be read must not keep the player from the other puzzles.
    return [];
  }
}

export function ownPuzzle(storage: Storage, id: string): Puzzle {
  const path = `${PUZZLES}/${id}.txt`;
  try {
    // The size is asked first, since that refuses what is no ordinary file.
    const size = storage.size(path) ?? 0;
    return puzzleFrom(id, storage.read(path, Math.max(0, size - LIMITS.fileKB * 1024 - 1)));
  } catch (error) {
    const trouble = error instanceof Mistake ? error.message : `${reasonOf(error)}.`;
    throw new SaveError(printable(`Puzzle in ${storage.locate(path)}: ${trouble}`));
  }
}
