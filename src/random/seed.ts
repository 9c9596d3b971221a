export const MAX_SEED_LENGTH = 200;

/** The one spelling of a seed: letter case, outer spaces and the way accents are composed don't count. */
export function normaliseSeed(text: string): string {
  return text.trim().toLowerCase().normalize("NFC");
}

/** Why this text cannot be a seed, if it cannot. */
export function seedProblem(text: string): string | undefined {
  const length = [...text.trim()].length;
  if (length === 0) return "The seed is empty. Give any text, such as --seed bells.";
  if (length > MAX_SEED_LENGTH) return `The seed has ${length} characters. Give one of at most ${MAX_SEED_LENGTH}.`;
  return undefined;
}
