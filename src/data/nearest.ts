import { distance as editDistance } from "fastest-levenshtein";

/** Typing mistakes show in a word's first letters, and an absurdly long word should not take long to judge. */
const LONGEST_WORD = 64;

/** The choice most like `word`, ignoring case; the earliest wins a tie. Undefined only if there are no choices. */
export function nearestWord<Choice extends string>(word: string, choices: readonly Choice[]): Choice | undefined {
  const typed = word.slice(0, LONGEST_WORD).toLowerCase();
  let nearest: Choice | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const choice of choices) {
    const lower = choice.toLowerCase();
    // An abbreviation counts as one slip, however much it leaves out.
    const abbreviates = typed.length > 1 && lower.startsWith(typed);
    const distance = Math.min(editDistance(typed, lower), abbreviates ? 1 : Number.POSITIVE_INFINITY);
    if (distance < least) [nearest, least] = [choice, distance];
  }
  return nearest;
}
