import { cached } from "../data/cached";
import { xxHash64 } from "../data/digests";
import { isCommand } from "../game/command";
import { Attempt } from "../puzzles/attempt";
import type { Puzzle } from "../puzzles/puzzle";
import { reasonOf } from "../save/files/errors";
import { exists, readBounded, type Storage, writeDurably } from "../save/files/storage";

/** Over a thousand turns, which are played again as the puzzle opens. */
const MOST_BYTES = 64 * 1024;

/** By all that the puzzle says, so that an attempt is never played on a file that has been edited since. */
function pathOf(puzzle: Puzzle): string {
  return `attempts/${xxHash64(JSON.stringify(puzzle)).toString(16)}.json`;
}

/** The player's go at each puzzle. With a storage, one that is unfinished outlasts quitting. */
export class Attempts {
  private readonly opened = new Map<Puzzle, Attempt>();

  constructor(private readonly storage?: Storage) {}

  of(puzzle: Puzzle): Attempt {
    return cached(this.opened, puzzle, () => {
      const attempt = new Attempt(puzzle);
      for (const command of this.stored(puzzle)) if (!isCommand(command) || !attempt.step(command).ok) break;
      return attempt;
    });
  }

  /** Gives a sentence, if any could not be written. */
  keep(): string | undefined {
    const { storage } = this;
    if (!storage) return undefined;
    try {
      for (const [puzzle, { unfinished }] of this.opened) {
        const [path, text] = [pathOf(puzzle), JSON.stringify(unfinished)];
        if (text.length > MOST_BYTES) return "The puzzle attempt was too long to keep.";
        if (unfinished.length > 0) writeDurably(storage, path, text);
        else if (exists(storage, path)) storage.remove(path);
      }
      return undefined;
    } catch (error) {
      const isLost = [...this.opened.values()].some(({ unfinished }) => unfinished.length > 0);
      return isLost ? `The puzzle attempt was not kept: ${reasonOf(error)}.` : undefined;
    }
  }

  private stored(puzzle: Puzzle): readonly unknown[] {
    try {
      const bytes = this.storage && readBounded(this.storage, pathOf(puzzle), MOST_BYTES);
      const commands: unknown = bytes && JSON.parse(new TextDecoder().decode(bytes));
      return Array.isArray(commands) ? commands : [];
    } catch {
      // A damaged attempt must not keep the player from the puzzle.
      return [];
    }
  }
}
