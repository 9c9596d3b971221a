import { SaveError } from "../files/errors";

/** A later release may raise these, and never lowers one. */
export const CODE_LIMITS = {
  /** Of a code with whatever is round it, such as the rest of a mail. */
  text: 128 * 1024,
  characters: 32_000,
  turns: 20_000,
  stretches: 64,
  /** In bytes, unpacked. */
  head: 1024 * 1024,
} as const;

/** A code cannot be made or opened. Its message is a whole sentence for the player. */
export class CodeError extends SaveError {}

export function altered(): CodeError {
  return new CodeError("This code has been altered on its way, and holds no game. Ask for it again, or as a file.");
}

export function fromNewerRelease(): CodeError {
  return new CodeError("This code comes from a newer release. Upgrade Hollowdeep to open it.");
}

export function checkLimit(amount: number, most: number, what: string): void {
  const [has, limit] = [amount, most].map((each) => each.toLocaleString("en"));
  if (amount > most) throw new CodeError(`A code may have at most ${limit} ${what}, and this has ${has}.`);
}
