import { parse } from "node:path";
import { puzzleFrom } from "../../app/own-puzzles";
import { nearestWord } from "../../data/nearest";
import { Mistake } from "../../data/typed-text";
import { builtInPuzzles } from "../../puzzles/library";
import { LIMITS, type Puzzle } from "../../puzzles/puzzle";
import { printable } from "../../terminal/harmless";
import { quoted, wrongCall } from "../args/flags";
import { Failure } from "../failure";
import { readBounded } from "../text-file";

function loadPuzzle(file: string): Puzzle | undefined {
  try {
    const bytes = readBounded(file, LIMITS.fileKB, "puzzle");
    return bytes && puzzleFrom(parse(file).name, bytes);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw new Failure(printable(`Puzzle in ${file}: ${error.message}`));
  }
}

/** A built-in puzzle by its id, or else the one in a file. */
export function findPuzzle(typed: string): Puzzle {
  const puzzle = builtInPuzzles().find(({ id }) => id === typed.trim().toLowerCase()) ?? loadPuzzle(typed);
  if (puzzle) return puzzle;
  if (/[./]/.test(typed)) throw new Failure(printable(`Puzzle in ${typed}: there is no such file. Check its path.`));
  const nearest = nearestWord(
    typed,
    builtInPuzzles().map(({ id }) => id),
  );
  throw wrongCall(
    `There is no puzzle or file ${quoted(typed)}. The nearest is ${nearest}; "hollowdeep puzzle" lists them all.`,
  );
}
