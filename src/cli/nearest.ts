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

/** How many letters must be added, dropped, changed, or swapped with a neighbour. */
function editDistance(a: string, b: string): number {
  const table: number[] = [];
  const at = (i: number, j: number): number => table[i * (b.length + 1) + j] ?? 0;
  for (let i = 0; i <= a.length; i++) {
    for (let j = 0; j <= b.length; j++) {
      if (i === 0 || j === 0) {
        table.push(i + j);
        continue;
      }
      const edited = Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1));
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      table.push(swapped ? Math.min(edited, at(i - 2, j - 2) + 1) : edited);
    }
  }
  return at(a.length, b.length);
}
